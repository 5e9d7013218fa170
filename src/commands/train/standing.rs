//! Which levels a trained agent beats.

use std::time::{Duration, Instant};

use indicatif::HumanCount;
use noughts_arena::{Tally, Who};
use noughts_core::StopFlag;
use noughts_engine::Level;

use super::evaluation::has_quick_games;
use super::games::{TestGames, add_games};
use super::plan::{Plan, TEST_NODES};
use crate::text::{joined, listed};

pub(super) const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

/// A score further than this from a half is a win or a loss of the match.
const MARGIN: f64 = 0.1;

/// Fewer than this say too little.
const FEWEST_GAMES: usize = 6;

/// What a timed run leaves for the games.
pub(super) fn time_needed(plan: &Plan) -> Duration {
    (plan.budget.time / 6).min(Duration::from_secs(12))
}

/// Plays each level, and says how that went. It says nothing if it is stopped.
pub(super) fn in_words(plan: &Plan, stop: &StopFlag) -> anyhow::Result<Vec<String>> {
    let (began, games) = (Instant::now(), if has_quick_games(plan) { 100 } else { 20 });
    let (agent, mut results) = (plan.best_agent(), LEVELS.map(|level| (level, Tally::default())));
    // Every level gets the few games that a verdict needs, before any gets more.
    for (goal, shares) in [(FEWEST_GAMES, 2), (games, 2 * LEVELS.len() as u32)] {
        for (level, tally) in &mut results {
            let Some(left) = time_needed(plan).checked_sub(began.elapsed()) else { break };
            let tests = TestGames::new(plan, left / shares).afresh(tally.games());
            let more = tests.play(&agent, &Who::Level(*level), goal - tally.games(), stop)?;
            add_games(tally, &more.unwrap_or_default());
        }
    }
    if stop.is_raised() {
        return Ok(Vec::new());
    }
    let mut lines = vec![format!(
        "Quick games, at {} nodes a move and taking turns to start:",
        HumanCount(TEST_NODES)
    )];
    lines.extend(results.iter().map(|(level, Tally { wins, draws, losses, .. })| {
        format!("  {:<7}{wins:>3} won, {draws:>3} drawn, {losses:>3} lost", level.name())
    }));
    lines.extend([verdict(&results), String::new()]);
    Ok(lines)
}

fn verdict(results: &[(Level, Tally)]) -> String {
    let finding = |tally: &Tally| match tally.score().filter(|_| tally.games() >= FEWEST_GAMES) {
        Some(score) if score > 0.5 + MARGIN => "It beats",
        Some(score) if score < 0.5 - MARGIN => "It loses to",
        Some(_) => "It is about even with",
        None => "A longer --time would leave room to rate it against",
    };
    let alike = results.chunk_by(|a, b| finding(&a.1) == finding(&b.1));
    let sentences = alike
        .map(|it| format!("{} {}.", finding(&it[0].1), listed(it.iter().map(|it| it.0), "and")));
    joined(sentences, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_is_beaten_even_or_lost_to() {
        let said = |scores: [(usize, usize); 4]| {
            let tallies = scores.map(|(wins, losses)| {
                let mut tally = Tally::default();
                (tally.wins, tally.losses) = (wins, losses);
                tally
            });
            verdict(&Vec::from_iter(LEVELS.into_iter().zip(tallies)))
        };
        assert_eq!(
            said([(20, 0), (13, 7), (11, 9), (2, 18)]),
            "It beats easy and medium. It is about even with hard. It loses to best."
        );
        assert!(
            said([(6, 0), (6, 0), (2, 0), (0, 0)]).ends_with("to rate it against hard and best.")
        );
    }
}
