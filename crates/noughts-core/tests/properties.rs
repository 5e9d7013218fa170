//! What holds for random games on random boards, and for any text.

mod common;

use common::{read, rules, seeded};
use noughts_core::{Cell, Game, Mark, Notation, Numbering, Outcome, Position, Rules, Size};
use proptest::prelude::*;
use proptest::sample::Index;

/// Mostly small boards, where games also end in draws and on the last cell.
fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![3 => 1..=6_usize, 1 => 1..=26_usize];
    let sides = (side(), side()).prop_filter("1x1 is no board", |&sides| sides != (1, 1));
    sides.prop_flat_map(|(rows, cols)| (2..=rows.max(cols)).prop_map(move |k| rules(rows, cols, k)))
}

/// A game played to its end.
fn any_game() -> impl Strategy<Value = Game> {
    let shuffled = |rules: Rules| Just(Vec::from_iter(rules.size().cells())).prop_shuffle();
    let games = any_rules().prop_flat_map(move |rules| (Just(rules), shuffled(rules), 0..2_usize));
    games.prop_map(|(rules, cells, first)| {
        let mut game = Game::new(rules, Mark::BOTH[first]);
        for cell in cells {
            if game.position().outcome().is_none() {
                game.play(cell).unwrap();
            }
        }
        game
    })
}

/// Each position of a game, from the start.
fn positions(game: &Game) -> Vec<Position> {
    let mut all = vec![game.start().clone()];
    for &cell in game.moves() {
        let mut next = all.last().unwrap().clone();
        next.play(cell).unwrap();
        all.push(next);
    }
    all
}

/// Tries every start and direction, with none of the crate's own code for lines.
fn naive_outcome(position: &Position) -> Option<Outcome> {
    let size = position.size();
    let at = |row: isize, col: isize| {
        position.mark_at(size.cell(row.try_into().ok()?, col.try_into().ok()?)?)
    };
    for cell in size.cells() {
        let (row, col) = (cell.row() as isize, cell.col() as isize);
        let Some(mark) = at(row, col) else { continue };
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let mut steps = 0..position.rules().in_a_row() as isize;
            if steps.all(|step| at(row + step * down, col + step * right) == Some(mark)) {
                return Some(Outcome::Won(mark));
            }
        }
    }
    size.cells().all(|cell| position.mark_at(cell).is_some()).then_some(Outcome::Draw)
}

/// Any text, but mostly text near enough to a form to get past a reader's first check.
fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "(?s).{0,60}",
        "[xoXO._/ …é-]{0,20}",
        "[xo.]{3}/[xo.]{3}/[xo.]{3}( [xo])?",
        "[0-9abzxX×,;. +()\u{feff}é-]{0,6}",
        "[a-z]?[0-9]{1,25}[x,]?[0-9]{0,25}",
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_result_equals_a_naive_scan(game in any_game()) {
        for position in positions(&game) {
            prop_assert_eq!(position.outcome(), naive_outcome(&position), "{}", position);
        }
    }

    #[test]
    fn undo_restores_each_position(mut game in any_game()) {
        for position in positions(&game).iter().rev() {
            prop_assert_eq!(game.position(), position);
            let last = game.moves().last().copied();
            prop_assert_eq!(game.undo(), last);
        }
        prop_assert_eq!(game.position(), game.start());
    }

    #[test]
    fn positions_survive_a_round_trip(game in any_game(), midway: Index) {
        let in_a_row = Some(game.start().rules().in_a_row());
        for position in [game.start(), midway.get(&positions(&game)), game.position()] {
            prop_assert_eq!(read(&position.to_string(), in_a_row), Ok(position.clone()));
        }
    }
}

// No reader panics, and whatever one accepts is read the same once it is written back.
proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused(text in any_text(), rules in any_rules()) {
        if let Ok(position) = read(&text, None) {
            prop_assert_eq!(read(&position.to_string(), None), Ok(position));
        }
        if let Ok(cell) = Notation::new(rules.size(), Numbering::One).unwrap().parse(&text) {
            prop_assert!(rules.size().index_of(cell).is_some());
        }
        if let Ok(cell) = text.parse::<Cell>() {
            prop_assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        if let Ok(size) = text.parse::<Size>() {
            prop_assert_eq!(size.to_string().parse(), Ok(size));
        }
        if let Ok(mark) = text.parse::<Mark>() {
            prop_assert_eq!(mark.to_string().parse(), Ok(mark));
        }
        if let Ok(numbering) = text.parse::<Numbering>() {
            prop_assert_eq!(numbering.to_string().parse(), Ok(numbering));
        }
    }
}
