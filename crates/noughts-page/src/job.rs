//! Thinking that can be done anywhere.

use std::time::Duration;

use noughts_core::{ByMark, StopFlag};
use noughts_engine::{Coach, is_tiny};
use noughts_session::{Answer, Question, Task, Thinker};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::Agents;
use crate::opponent::Opponent;

/// What one job's tables may take. A browser really takes all that is reserved, and a server runs
/// several jobs at once.
const MEMORY: usize = 48 << 20;

/// A question, and the seed that settles its answer. Nothing is kept from one job to the next, so
/// a worker can be ended in the middle of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// What to think about.
    pub question: Question,
    /// The source of all chance.
    pub seed: u64,
}

/// What a job is likely to cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// A few milliseconds.
    Slight,
    /// Up to about a tenth of a second.
    Moderate,
    /// A search that may use all this time, and still has an answer if it is given less.
    Timed(Duration),
    /// Usually milliseconds, but sometimes seconds. If it is cut short, its answer may be wrong.
    Unpredictable,
}

impl Job {
    /// What it is likely to cost.
    pub fn cost(&self, agents: &Agents) -> Cost {
        let is_small = is_tiny(self.question.game.position());
        let search = self.question.time_to_search().map_or(Cost::Unpredictable, Cost::Timed);
        match &self.question.task {
            Task::Move(_) if self.question.game.demand().is_some() && !is_small => search,
            Task::Move(name) => match Opponent::named(name, agents) {
                // It is trained afresh for each move.
                Some(Opponent::Taught(_)) => Cost::Moderate,
                Some(opponent) if opponent.searches(is_small) => search,
                _ => Cost::Slight,
            },
            _ if is_small => Cost::Slight,
            Task::Puzzle(_) | Task::Defend(_) => Cost::Unpredictable,
            Task::Hint | Task::Values | Task::Review | Task::Analysis => search,
        }
    }

    /// Blocks until the question's limit or `stop`. A review or an analysis comes in several answers.
    pub fn run(&self, agents: &Agents, stop: StopFlag, reply: impl FnMut(Answer)) {
        let Self { question, seed } = self;
        let mut players = ByMark::default();
        if let Task::Move(name) = &question.task {
            let player =
                Opponent::named(name, agents).map(|opponent| opponent.player(*seed, MEMORY));
            players[question.game.seat_to_act()] = player;
        }
        let rng = Xoshiro256PlusPlus::seed_from_u64(*seed);
        Thinker::new(players, Coach::with_memory(*seed, MEMORY), rng).answer(question, stop, reply);
    }
}

#[cfg(test)]
mod tests {
    use noughts_session::Command;

    use super::*;
    use crate::{Ask, Request, Thinking, Visit};

    const SECOND: Duration = Duration::from_secs(1);

    /// The job that comes of opening the game at `query`, and then giving any `command`.
    fn job(query: &str, command: Option<Command>) -> Job {
        let mut visit = Visit::new(0, Agents::default());
        let mut reaction = visit.receive(Request { id: 1, ask: Ask::Start(query.to_owned()) });
        if let Some(command) = command {
            reaction = visit.receive(Request { id: 2, ask: Ask::Command(command) });
        }
        let Thinking::Start(job) = reaction.thinking else { panic!("no job: {reaction:?}") };
        *job
    }

    fn cost(query: &str, command: Option<Command>) -> Cost {
        job(query, command).cost(&Agents::default())
    }

    #[test]
    fn nothing_on_3x3_counts_as_a_search() {
        assert_eq!(cost("o=best", None), Cost::Slight);
        assert_eq!(cost("puzzle=any", None), Cost::Slight);
        for command in [Command::Hint, Command::Values(true), Command::Analyse] {
            assert_eq!(cost("", Some(command)), Cost::Slight);
        }
        assert_eq!(cost("moves=a1b1a2b2a3", Some(Command::Review)), Cost::Slight);
        assert_eq!(cost("o=agent:pupil-1-100.agent", None), Cost::Moderate);
    }

    #[test]
    fn on_a_large_board_the_cost_depends_on_the_task() {
        assert_eq!(cost("size=15&o=hard", None), Cost::Slight);
        assert_eq!(cost("size=15&o=best", None), Cost::Timed(SECOND));
        assert_eq!(cost("size=15", Some(Command::Hint)), Cost::Timed(SECOND));
        assert_eq!(cost("size=15", Some(Command::Analyse)), Cost::Timed(10 * SECOND));
        assert_eq!(cost("size=15&puzzle=any", None), Cost::Unpredictable);
    }

    #[test]
    fn on_a_game_clock_the_time_for_a_move_counts_what_a_hard_one_may_take() {
        let mut job = job("size=15&o=best", None);
        job.question.limits = job.question.limits.with_share_of_clock(2 * SECOND, 60 * SECOND);
        assert_eq!(job.cost(&Agents::default()), Cost::Timed(6 * SECOND));
        for time in [3 * SECOND, SECOND] {
            job.question.set_time_to_search(time);
            assert_eq!(job.cost(&Agents::default()), Cost::Timed(time));
        }
    }

    #[test]
    fn the_time_for_a_review_is_for_all_its_moves() {
        let mut review = job("size=15&moves=a1b1a2b2a3b3a4b4c9b5", Some(Command::Review));
        assert_eq!(review.cost(&Agents::default()), Cost::Timed(10 * SECOND));
        review.question.set_time_to_search(SECOND);
        assert_eq!(review.cost(&Agents::default()), Cost::Timed(SECOND));
    }
}
