//! The best that a run's patterns have been. Self-play can lead them into habits that a stronger
//! player punishes, and they can't look ahead to notice. So more training is kept only if it helps.

use noughts_core::StopFlag;
use noughts_engine::Level;
use noughts_learn::{Agent, Learner};

use super::test_games::TestGames;
use crate::{Who, WhoError};

/// Until then patterns learn so fast that the latest are the best.
const EPISODES_BEFORE_TRIALS: u64 = 20_000;
const MOST_GAMES: usize = 400;
/// The games of a trial, times the cells of the board.
const MOST_CELLS: usize = 40_000;

#[derive(Default)]
pub(super) struct Champion {
    /// There is none before the first trial.
    pub(super) agent: Option<Agent>,
    score: f64,
}

impl Champion {
    /// Gives an agent that has trained against itself a trial against `hard`, and keeps it if it does
    /// no worse than any before. Every trial has the same seed, so that a seeded run repeats.
    pub(super) fn consider(&mut self, agent: &Agent, tests: TestGames) -> Result<(), WhoError> {
        if agent.learner() != Learner::Patterns || agent.episodes() < EPISODES_BEFORE_TRIALS {
            return Ok(());
        }
        let mut trial = tests.match_between(agent, &Who::Level(Level::Hard));
        trial.games =
            (MOST_CELLS / agent.rules().size().area()).min(MOST_GAMES).next_multiple_of(2);
        // Even after Ctrl-C it is played out, since what was learned would otherwise be lost.
        let score = trial.play(&StopFlag::default(), |_, _| {})?.score().unwrap_or_default();
        if score >= self.score {
            *self = Self { agent: Some(agent.clone()), score };
        }
        Ok(())
    }
}
