//! Thinking that can be done anywhere.

use std::time::Duration;

use noughts_core::{ByMark, StopFlag};
use noughts_engine::Coach;
use noughts_session::{Answer, Question, Task, Thinker, usual_limits};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::Agents;
use crate::opponent::Opponent;

/// What one job's tables may take. A browser really takes all that is reserved, and a server runs
/// several jobs at once.
const MEMORY: usize = 48 << 20;

/// The engine settles any position on a board with no more cells than this in milliseconds.
const SMALL_BOARD: usize = 9;

/// A question, and the seed that settles its answer. Nothing is kept from one job to the next, so
/// a worker can be ended in the middle of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// What to think about.
    pub question: Question,
    /// The source of all chance.
    pub seed: u64,
}

impl Job {
    /// How long it is likely to take.
    pub fn likely_time(&self, agents: &Agents) -> Duration {
        let is_small = self.question.game.start().size().area() <= SMALL_BOARD;
        let searches = match &self.question.task {
            Task::Move(name) => {
                Opponent::named(name, agents).is_some_and(|it| it.searches(is_small))
            }
            // A puzzle that a board doesn't have is looked for at length, however small the board.
            Task::Puzzle(_) => true,
            _ => !is_small,
        };
        // The one search with no clock is the defence of a puzzle, which took no longer to find.
        let time = self.question.time_to_search().or(usual_limits().time);
        time.filter(|_| searches).unwrap_or_default()
    }

    /// Blocks until the question's limit or `stop`. A review or an analysis comes in several answers.
    pub fn run(&self, agents: &Agents, stop: StopFlag, reply: impl FnMut(Answer)) {
        let Self { question, seed } = self;
        let mut players = ByMark::default();
        if let Task::Move(name) = &question.task {
            let player =
                Opponent::named(name, agents).map(|opponent| opponent.player(*seed, MEMORY));
            players[question.game.position().to_move()] = player;
        }
        let rng = Xoshiro256PlusPlus::seed_from_u64(*seed);
        Thinker::new(players, Coach::with_memory(*seed, MEMORY), rng).answer(question, stop, reply);
    }
}
