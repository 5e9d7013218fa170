//! The settings of a training run.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::Learner;

/// How to train. Start from [`Method::usual`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Method {
    /// The chance that a move explores, from 0 to 1.
    pub epsilon: f32,
    /// How far a value moves towards its target, from 0 to 1. For patterns it is divided by the
    /// number of cells, and shrinks as training goes on. For a network it is Adam's first rate.
    pub step_size: f32,
    /// What a draw is worth, where a loss is -1 and a win is 1.
    pub draw_value: f32,
    /// Whether to learn from the move that was played, rather than from the best on offer.
    pub learns_from_exploration: bool,
    /// The source of all chance.
    pub seed: u64,
}

/// A setting that is out of its range.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{name} can't be {value}; choose from {} to {}", range.start(), range.end())]
pub struct MethodError {
    name: &'static str,
    value: f32,
    range: RangeInclusive<f32>,
}

/// A stretch of an agent's training in which nothing was changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stage {
    /// How many games it took.
    pub episodes: u64,
    /// The name of the other player, or `None` if the agent played itself.
    pub opponent: Option<String>,
    /// The settings.
    #[serde(flatten)]
    pub method: Method,
}

impl Method {
    /// What works best when a learner plays itself.
    pub const fn usual(learner: Learner) -> Self {
        let (epsilon, step_size) = match learner {
            // A table learns from the best move on offer, not the one played, so exploring costs it
            // nothing. And a move always has the same effect, so one sight of it is enough.
            Learner::Table => (0.9, 1.0),
            Learner::Patterns => (0.15, 0.5),
            Learner::Network => (0.03, 0.01),
        };
        Self { epsilon, step_size, draw_value: 0.0, learns_from_exploration: false, seed: 0 }
    }

    /// The step size that suits the other settings.
    pub fn suitable_step_size(&self, learner: Learner, has_opponent: bool) -> f32 {
        // Where what follows an afterstate varies from game to game, it has to be averaged.
        let is_left_to_chance = !self.is_zero_sum(has_opponent) || self.learns_from_exploration;
        match learner {
            Learner::Table if is_left_to_chance => 0.1,
            _ => Self::usual(learner).step_size,
        }
    }

    /// Whether the agent is both sides, and what one of them gains the other loses.
    pub(crate) fn is_zero_sum(&self, has_opponent: bool) -> bool {
        !has_opponent && self.draw_value == 0.0
    }

    pub(crate) fn check(&self) -> Result<(), MethodError> {
        let settings = [
            ("epsilon", self.epsilon, 0.0..=1.0),
            ("the step size", self.step_size, 0.0..=1.0),
            ("the draw value", self.draw_value, -1.0..=1.0),
        ];
        let wrong = settings.into_iter().find(|(_, value, range)| !range.contains(value));
        wrong.map_or(Ok(()), |(name, value, range)| Err(MethodError { name, value, range }))
    }
}
