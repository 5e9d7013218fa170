//! Shorthand for setting up games.

use noughts_core::{Game, Limits, Mark, Rule, Rules};

pub(crate) fn rules(size: &str, in_a_row: usize) -> Rules {
    Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap()
}

pub(crate) fn nodes(count: u64) -> Limits {
    Limits::default().with_nodes(count)
}

/// O moves first.
pub(crate) fn game_after(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Mark::O);
    moves.split(' ').for_each(|name| game.play(name.parse().unwrap()).unwrap());
    game
}
