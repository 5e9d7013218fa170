//! Helpers that several test files share.
#![allow(dead_code, reason = "each test file is its own crate, and uses only some of these")]

use std::collections::HashSet;

use noughts_core::{Cell, Mark, Position, PositionError, Rule, Rules, Setup, Size};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn rules(rows: usize, cols: usize, in_a_row: usize) -> Rules {
    Rules::new(Size::new(rows, cols).unwrap(), Some(in_a_row), Rule::Freestyle).unwrap()
}

pub(crate) fn read(text: &str, in_a_row: Option<usize>) -> Result<Position, PositionError> {
    let setup: Setup = text.parse()?;
    let rules = Rules::new(setup.size(), in_a_row, Rule::Freestyle).unwrap();
    setup.position(rules)
}

/// The positions one move on.
pub(crate) fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|cell| {
        let mut child = position.clone();
        child.play(cell).unwrap();
        child
    })
}

/// Every position that a game reaches, whichever side starts.
pub(crate) fn reachable(rules: Rules) -> HashSet<Position> {
    let mut seen = HashSet::new();
    let mut pending = Vec::from(Mark::BOTH.map(|first| Position::new(rules, first)));
    while let Some(position) = pending.pop() {
        if !seen.contains(&position) {
            pending.extend(children(&position));
            seen.insert(position);
        }
    }
    seen
}
