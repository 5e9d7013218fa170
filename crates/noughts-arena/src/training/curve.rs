//! The learning curve: who each test is against, and what it found.

use std::time::Duration;

use noughts_core::{Limits, Position, StopFlag};
use noughts_learn::{Agent, Learner};

use super::error::TrainingError;
use super::test_games::{LEVELS, TEST_NODES, TestGames};
use crate::deadline::with_deadline;
use crate::{Audit, Tally, Who};

/// On a larger board, one audit takes longer than most runs.
const MOST_CELLS_TO_AUDIT: usize = 12;
const EPISODES_PER_GAME: u64 = 10;

/// Against a level that it scores this well against, a better agent would look no different.
const SCORE_TO_MOVE_UP: f64 = 0.7;
const GAMES_TO_MOVE_UP: usize = 6;

/// A point on the learning curve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    /// How many games the agent had learned from, in its whole life.
    pub episodes: u64,
    /// How long the run had taken.
    pub time: Duration,
    /// Who the test games were against.
    pub opponent: Who,
    /// How they went for the agent. There is at least one.
    pub tally: Tally,
    /// In how many positions the agent might give away value, if it was audited.
    pub mistakes: Option<usize>,
}

pub(super) struct Curve {
    pub(super) points: Vec<Point>,
    /// With none, the tests move up through the levels.
    fixed_opponent: Option<Who>,
    audit: Option<Audit>,
}

impl Curve {
    pub(super) fn new(agent: &Agent, fixed_opponent: Option<Who>, counts_mistakes: bool) -> Self {
        let is_audited = counts_mistakes && agent.rules().size().area() <= MOST_CELLS_TO_AUDIT;
        let audit = is_audited.then(|| Audit::new(agent.rules()).ok()).flatten();
        Self { points: Vec::new(), fixed_opponent, audit }
    }

    /// Tests an agent that has had `new_episodes` since the last test. Returns the new point, unless
    /// no game could be played.
    pub(super) fn add_point(
        &mut self,
        agent: &Agent,
        new_episodes: u64,
        time: Duration,
        tests: TestGames,
        stop: &StopFlag,
    ) -> Result<Option<&Point>, TrainingError> {
        // A test game against the top levels, or by a network, costs many episodes.
        let is_costly = self.fixed_opponent.is_none() || agent.learner() == Learner::Network;
        let fewest = if tests.are_quick { 100 } else { 10 };
        let most = if is_costly { 30 } else { 200 };
        let games = (new_episodes / EPISODES_PER_GAME).clamp(fewest, most) as usize;
        let opponent = self.fixed_opponent.clone().unwrap_or_else(|| self.next_level());
        let tally = tests.play(agent, &opponent, games, stop)?;
        if tally.games() == 0 {
            return Ok(None);
        }
        let count =
            |audit| with_deadline(tests.end, stop, |stop| count_mistakes(audit, agent, stop));
        let mistakes = self.audit.as_ref().map(count).transpose()?.flatten();
        self.points.push(Point { episodes: agent.episodes(), time, opponent, tally, mistakes });
        Ok(self.points.last())
    }

    /// The last point's level, or the next if that one no longer tells agents apart.
    fn next_level(&self) -> Who {
        let levels = LEVELS.map(Who::Level);
        let opponent = self.points.last().map_or(&levels[0], |last| &last.opponent);
        let mut earlier = self.points.iter().rev().take_while(|it| it.opponent == *opponent);
        let mut recent = Tally::default();
        while recent.games() < GAMES_TO_MOVE_UP {
            let Some(point) = earlier.next() else { return opponent.clone() };
            recent += point.tally;
        }
        // Where the first player can force a win, even a perfect agent may score no more than half.
        let holds_its_own = |it: &Point| it.opponent == *opponent && it.tally.score() >= Some(0.5);
        let has_stalled =
            self.points.last_chunk::<3>().is_some_and(|it| it.iter().all(holds_its_own));
        let is_outgrown =
            has_stalled || recent.losses == 0 || recent.score() >= Some(SCORE_TO_MOVE_UP);
        let higher = levels.iter().skip_while(|&level| level != opponent).nth(1);
        higher.filter(|_| is_outgrown).unwrap_or(opponent).clone()
    }
}

/// `None` if the audit is stopped. That of a network can take minutes.
fn count_mistakes(
    audit: &Audit,
    agent: &Agent,
    stop: &StopFlag,
) -> Result<Option<usize>, TrainingError> {
    let limits = Limits::default().with_nodes(TEST_NODES);
    let choices = |position: &Position| agent.best_moves(position, &limits).unwrap_or_default();
    // A position that is left without an answer ends the audit.
    let report = audit
        .run(|batch| Ok(batch.iter().take_while(|_| !stop.is_raised()).map(choices).collect()));
    match report {
        Err(_) if stop.is_raised() => Ok(None),
        report => report.map(|report| Some(report.mistakes)),
    }
}
