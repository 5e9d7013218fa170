//! Two people who don't share a screen.

use noughts_core::{Mark, Outcome};
use noughts_session::{Command, Refusal, Role, Turn};

use crate::support::{Host, O_WINS};

const O: Role = Role::Side(Mark::O);
const X: Role = Role::Side(Mark::X);

#[test]
fn only_the_side_to_move_plays_and_nobody_is_coached() {
    let mut host = Host::for_two();
    let centre = Command::Play("b2".parse().unwrap());
    for (role, command, refusal) in [
        (X, centre, Refusal::OutOfTurn(Mark::O)),
        (Role::Watcher, centre, Refusal::Watching),
        (O, Command::Hint, Refusal::CoachIsOff),
    ] {
        assert_eq!(host.try_as(role, command).unwrap_err(), refusal);
    }
    host.try_as(O, centre).unwrap();
}

#[test]
fn an_undo_needs_the_other_side_and_takes_back_the_askers_move() {
    let mut host = Host::for_two();
    host.play("b2 a1").try_as(O, Command::Undo).unwrap();
    assert!(host.try_as(O, Command::Accept).is_err());
    host.try_as(X, Command::Decline).unwrap();
    assert_eq!(host.view().moves.len(), 2);
    host.try_as(O, Command::Undo).unwrap();
    host.try_as(X, Command::Accept).unwrap();
    assert_eq!(host.view().moves.len(), 0);
}

#[test]
fn an_offer_lapses_with_the_next_move_and_two_alike_agree() {
    let mut host = Host::for_two();
    host.try_as(X, Command::Draw).unwrap();
    assert!(host.play("b2").try_as(O, Command::Accept).is_err());
    [O, X].into_iter().for_each(|role| host.try_as(role, Command::Draw).unwrap());
    assert_eq!(host.view().turn, Turn::Over(Outcome::Draw));
}

#[test]
fn anyone_sees_the_threats_and_studies_the_game_once_it_is_over() {
    for role in [O, Role::Watcher] {
        let mut host = Host::for_two();
        let open = host.play(&O_WINS[..11]).session.view(role).open;
        assert_eq!((open.threats, open.review, open.analyse), (true, false, false));
        let open = host.play(&O_WINS[12..]).session.view(role).open;
        assert_eq!((open.threats, open.review, open.analyse), (false, true, true));

        assert!(!host.session.is_private(Command::Undo));
        host.try_as(role, Command::Analyse).unwrap();
        assert!(host.session.is_private(Command::Undo));
        host.try_as(role, Command::Undo).unwrap();
        assert_eq!((host.view().offer, host.view().mark_count), (None, 5));
    }
}
