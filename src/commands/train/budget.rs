//! How long a run goes on.

use std::num::NonZeroUsize;
use std::time::Duration;

use noughts_learn::{Agent, Learner};

use super::Args;

/// Some opponents would take hours over the usual number of episodes.
const TIME_AGAINST_AN_OPPONENT: Duration = Duration::from_secs(60);

/// A run ends when either is used up.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) episodes: u64,
    pub(super) time: Duration,
    /// How long it should take, if no flag set it.
    expected: Option<Duration>,
}

impl Budget {
    pub(super) fn new(
        args: &Args,
        agent: &Agent,
        has_opponent: bool,
        threads: NonZeroUsize,
    ) -> Self {
        if args.episodes.is_some() || args.time.is_some() {
            let episodes = args.episodes.unwrap_or(u64::MAX);
            return Self { episodes, time: args.time.unwrap_or(Duration::MAX), expected: None };
        }
        let each = episode_time(agent);
        let (episodes, time) = match agent.learner() {
            Learner::Network => {
                let time = network_time(agent.rules().size().area());
                // A count lets a seed settle the result. Two threads should finish it in the time.
                let count = time.div_duration_f64(each) * 1.5;
                (if args.seed.is_some() { count as u64 } else { u64::MAX }, time)
            }
            _ => {
                let time = if has_opponent { TIME_AGAINST_AN_OPPONENT } else { Duration::MAX };
                (usual_episodes(agent.rules().size().area()), time)
            }
        };
        let seconds = each.as_secs_f64() * episodes as f64 / threads.get() as f64;
        let expected =
            if has_opponent { time } else { time.min(Duration::from_secs(seconds as u64)) };
        Self { episodes, time, expected: Some(expected) }
    }

    /// How much of it is used, where 1 is all.
    pub(super) fn share_used(self, episodes: u64, time: Duration) -> f64 {
        if time >= self.time {
            return 1.0;
        }
        (episodes as f64 / self.episodes as f64).max(time.div_duration_f64(self.time))
    }

    /// What to expect of a run whose length nobody chose.
    pub(super) fn forecast(self) -> Option<String> {
        let expected = self.expected?;
        let about =
            if expected == self.time && self.episodes < u64::MAX { "at most" } else { "about" };
        Some(match expected.as_secs() {
            ..=1 => "This should take about a second.".to_owned(),
            seconds @ ..120 => {
                format!("This should take {about} {seconds} seconds. {HOW_TO_CHANGE}")
            }
            seconds => {
                format!("This should take {about} {} minutes. {HOW_TO_CHANGE}", (seconds + 30) / 60)
            }
        })
    }
}

const HOW_TO_CHANGE: &str = "--time changes that, and Ctrl-C stops and saves.";

/// Enough for a table to be perfect, and otherwise about two minutes at the most. It is a count
/// and not a time, so that a seed settles the result.
const fn usual_episodes(cells: usize) -> u64 {
    match cells {
        ..=9 => 50_000,
        10..=12 => 500_000,
        13..=16 => 4_000_000,
        17..=225 => 200_000,
        _ => 50_000,
    }
}

const fn network_time(cells: usize) -> Duration {
    Duration::from_secs(match cells {
        ..=16 => 10,
        17..=36 => 30,
        37..=81 => 110,
        _ => 300,
    })
}

/// Roughly what one thread takes, as fitted on the machine of the benchmarks.
fn episode_time(agent: &Agent) -> Duration {
    let (cells, in_a_row) = (agent.rules().size().area() as f64, agent.rules().in_a_row() as f64);
    // Long lines are seldom made, so those games fill the board.
    let moves = if in_a_row > 5.0 { cells } else { cells.min(1.6 * in_a_row * in_a_row) };
    let microseconds_per_move = match agent.learner() {
        Learner::Table => cells / 100.0,
        Learner::Patterns => cells / 25.0,
        _ => 200.0 + 7.0 * cells,
    };
    Duration::from_secs_f64(moves * microseconds_per_move / 1e6)
}
