//! Helpers that several test files share.
#![allow(dead_code, reason = "each test file is its own crate, and uses only some of these")]

use noughts_core::{Cell, Position, PositionError, Rule, Rules, Setup, Size};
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
