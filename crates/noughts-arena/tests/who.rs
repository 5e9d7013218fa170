//! From a name to a player.

use noughts_arena::{Who, WhoError};
use noughts_core::{Rules, Size};
use noughts_engine::Level;

#[test]
fn every_level_is_found_by_its_name_in_any_case() {
    for &level in Level::ALL {
        let who = Who::Level(level);
        assert_eq!(who.to_string().parse(), Ok(who.clone()));
        assert_eq!(format!(" {} ", level.name().to_uppercase()).parse(), Ok(who));
    }
}

#[test]
fn an_unknown_name_is_refused_with_the_names_that_work() {
    let message = "expert".parse::<Who>().unwrap_err().to_string();
    assert!(message.starts_with("\"expert\" is not a player"));
    assert!(Level::ALL.iter().all(|level| message.contains(level.name())));
}

#[test]
fn only_random_is_seated_on_a_large_board() {
    let gomoku = Rules::new(Size::new(15, 15).unwrap(), None).unwrap();
    for &level in Level::ALL {
        let who = Who::Level(level);
        assert!(who.player(Rules::default(), 0).is_ok());
        let refusal = (level != Level::Random).then(|| WhoError::WrongRules(who.clone(), gomoku));
        assert_eq!(who.player(gomoku, 0).err(), refusal);
    }
}
