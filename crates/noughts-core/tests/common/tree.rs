//! Counts of whole game trees, for the test of small boards and the benchmark of large ones.

use std::collections::HashMap;

use noughts_core::{Mark, Outcome, Position, Rule, Rules, Size};

/// The rows of the table with more positions than this are left to the benchmark.
const MOST_POSITIONS_IN_A_TEST: u64 = 200_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) positions: u64,
    pub(crate) games: u64,
    first_wins: u64,
    second_wins: u64,
    draws: u64,
}

impl Counts {
    pub(crate) const fn is_small(&self) -> bool {
        self.positions <= MOST_POSITIONS_IN_A_TEST
    }
}

/// The rows of `game-counts.tsv`.
pub(crate) fn expected() -> impl Iterator<Item = (Rules, Counts)> {
    include_str!("../data/game-counts.tsv").lines().skip(1).map(|row| {
        let fields: Vec<u64> = row.split('\t').map(|field| field.parse().unwrap()).collect();
        let [rows, cols, k, positions, games, first_wins, second_wins, draws] =
            fields.try_into().unwrap();
        let size = Size::new(rows as usize, cols as usize).unwrap();
        let rules = Rules::new(size, Some(k as usize), Rule::Freestyle).unwrap();
        (rules, Counts { positions, games, first_wins, second_wins, draws })
    })
}

/// Walks the tree a move at a time. Each position carries the number of games that lead to it,
/// as there are far too many games to play one by one.
pub(crate) fn count(rules: Rules) -> Counts {
    let mut counts = Counts::default();
    let mut layer = HashMap::from([(Position::new(rules, Mark::O), 1)]);
    while !layer.is_empty() {
        for (position, games) in std::mem::take(&mut layer) {
            counts.positions += 1;
            match position.outcome() {
                Some(Outcome::Won(Mark::O)) => counts.first_wins += games,
                Some(Outcome::Won(Mark::X)) => counts.second_wins += games,
                Some(Outcome::Draw) => counts.draws += games,
                None => {}
            }
            for cell in position.legal_moves() {
                let mut child = position.clone();
                child.play(cell).unwrap();
                *layer.entry(child).or_insert(0) += games;
            }
        }
    }
    counts.games = counts.first_wins + counts.second_wins + counts.draws;
    counts
}
