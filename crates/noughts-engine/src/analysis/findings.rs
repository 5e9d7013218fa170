//! What an analysis has found, with proof kept apart from opinion.

use std::cmp::Ordering;

use noughts_core::Cell;

use crate::Value;
use crate::search::{Opinion, RatedLine};

/// No opinion is a certainty.
const LEAST_CHANCE: f32 = 0.001;

/// The best few moves of a position, from the side of the player to move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The position's value, if that is proved.
    pub value: Option<Value>,
    /// How many moves ahead the search has looked, apart from forced ones.
    pub depth: u32,
    /// How many positions the search and the solver have visited.
    pub nodes: u64,
    /// Best first. There are none if the game is over.
    pub lines: Vec<Candidate>,
}

/// A move, and what is known and thought of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move, and then legal play after it. That is only what is expected, unless there is a `win_in`.
    pub moves: Vec<Cell>,
    /// The mover's expected score, from 0 to 1. It is an opinion, unless there is a `value`.
    pub chance: f32,
    /// The move's value, if that is proved.
    pub value: Option<Value>,
    /// The most moves that the winner is proved to need, with this one if it is the winner's.
    pub win_in: Option<usize>,
}

impl Analysis {
    /// The search's view alone.
    pub(crate) fn of(opinion: &Opinion, nodes: u64) -> Self {
        let lines = opinion.lines.iter().map(Candidate::from).collect();
        Self { value: None, depth: opinion.depth, nodes, lines }
    }

    /// A move that is proved to keep the position's `value`.
    pub(crate) fn of_proof(cell: Cell, value: Value, depth: u32, nodes: u64) -> Self {
        let mut line = Candidate::new(cell);
        line.prove(value);
        Self { value: Some(value), depth, nodes, lines: vec![line] }
    }

    /// Brings the proofs of the position and of its moves into line, and puts the best first.
    pub(super) fn reconcile(&mut self) {
        if self.lines.iter().any(|line| line.value == Some(Value::Win)) {
            self.value = Some(Value::Win);
        }
        for line in &mut self.lines {
            match self.value {
                Some(Value::Loss) => line.prove(Value::Loss),
                Some(Value::Draw) if line.value.is_none() => {
                    line.chance = line.chance.min(0.5 - LEAST_CHANCE)
                }
                _ => {}
            }
        }
        self.lines.sort_by(Candidate::best_first);
    }
}

impl Candidate {
    /// A move of which nothing is known yet.
    pub(super) fn new(cell: Cell) -> Self {
        Self { moves: vec![cell], chance: 0.5, value: None, win_in: None }
    }

    pub(super) const fn prove(&mut self, value: Value) {
        self.value = Some(value);
        self.chance = value.chance();
    }

    fn best_first(&self, other: &Self) -> Ordering {
        let length = |line: &Self| line.win_in.unwrap_or(usize::MAX);
        let sooner = length(self).cmp(&length(other));
        let timing = if self.value == Some(Value::Loss) { sooner.reverse() } else { sooner };
        other.chance.total_cmp(&self.chance).then(timing)
    }
}

impl From<&RatedLine> for Candidate {
    fn from(line: &RatedLine) -> Self {
        let chance = line.score.chance().clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        Self { moves: line.moves.clone(), chance, value: None, win_in: None }
    }
}
