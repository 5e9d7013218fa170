//! How a trained agent does against each level.

use std::time::{Duration, Instant};

use noughts_core::StopFlag;
use noughts_engine::Level;
use noughts_learn::Agent;

use super::test_games::{LEVELS, TestGames};
use crate::{Tally, Who, WhoError};

/// Fewer games than this against a level say too little.
pub const GAMES_TO_RATE: usize = 6;

/// An agent's results against each level but `random`, weakest first.
pub type Standing = [(Level, Tally); LEVELS.len()];

/// What a run that may take so long leaves for the games.
pub(super) fn time_needed(whole_run: Duration) -> Duration {
    (whole_run / 6).min(Duration::from_secs(12))
}

pub(super) fn play_levels(
    agent: &Agent,
    tests: TestGames,
    time: Duration,
    stop: &StopFlag,
) -> Result<Standing, WhoError> {
    let (began, games) = (Instant::now(), if tests.are_quick { 100 } else { 20 });
    // These games have the time that the run kept back from the other tests.
    let end = tests.end.and_then(|end| end.checked_add(time));
    let mut standing = LEVELS.map(|level| (level, Tally::default()));
    // Every level gets the few games that a rating needs, before any gets more.
    for (goal, shares) in [(GAMES_TO_RATE, 2), (games, 2 * LEVELS.len() as u32)] {
        for (level, tally) in &mut standing {
            let Some(left) = time.checked_sub(began.elapsed()) else { break };
            // Another seed keeps these games from repeating those that have been played.
            let seed = tests.seed.wrapping_add((tally.games() as u64) << 32);
            let tests = TestGames { seed, time: left / shares, end, ..tests };
            *tally += tests.play(agent, &Who::Level(*level), goal - tally.games(), stop)?;
        }
    }
    Ok(standing)
}
