//! The points of the learning curve.

use std::time::Duration;

use noughts_arena::{Audit, Tally, Who};
use noughts_core::{Limits, StopFlag};
use noughts_learn::{Agent, Learner};

use super::games::{TestGames, add_games};
use super::plan::{Plan, TEST_NODES};
use super::standing::LEVELS;

/// On a larger board, one audit takes longer than most runs.
const MOST_CELLS_TO_AUDIT: usize = 12;
const HURRY: Duration = Duration::from_secs(5);
const EPISODES_PER_GAME: u64 = 10;

/// Against a level that it scores this well against, a better agent would look no different.
const SCORE_TO_MOVE_UP: f64 = 0.7;
const GAMES_TO_MOVE_UP: usize = 6;

/// A point on the learning curve.
pub(super) struct Point {
    pub(super) episodes: u64,
    pub(super) time: Duration,
    pub(super) opponent: Who,
    tally: Tally,
    pub(super) mistakes: Option<usize>,
}

impl Point {
    /// The shares of the test games that were won, drawn and lost.
    pub(super) fn rates(&self) -> [f64; 3] {
        let Tally { wins, draws, losses, .. } = self.tally;
        [wins, draws, losses].map(|count| count as f64 / self.tally.games() as f64)
    }
}

/// The last point's opponent, or the next level if that one no longer tells agents apart.
fn next_opponent(points: &[Point]) -> Option<Who> {
    let Point { opponent, .. } = points.last()?;
    let (mut recent, mut earlier) =
        (Tally::default(), points.iter().rev().take_while(|it| it.opponent == *opponent));
    while recent.games() < GAMES_TO_MOVE_UP {
        let Some(point) = earlier.next() else { return Some(opponent.clone()) };
        add_games(&mut recent, &point.tally);
    }
    // Where the first player can force a win, even a perfect agent may score no more than half.
    let holds_its_own = |it: &Point| it.opponent == *opponent && it.tally.score() >= Some(0.5);
    let has_stalled = points.last_chunk::<3>().is_some_and(|last| last.iter().all(holds_its_own));
    let is_outgrown = has_stalled || recent.losses == 0 || recent.score() >= Some(SCORE_TO_MOVE_UP);
    let higher = LEVELS.map(Who::Level).into_iter().skip_while(|level| level != opponent).nth(1);
    Some(higher.filter(|_| is_outgrown).unwrap_or_else(|| opponent.clone()))
}

pub(super) struct Evaluation {
    fixed_opponent: Option<Who>,
    fewest_games: u64,
    most_games: u64,
    tests: TestGames,
    audit: Option<Audit>,
}

/// Whether a hundred test games take no time to speak of.
pub(super) fn has_quick_games(plan: &Plan) -> bool {
    let is_against_easy =
        plan.opponent.is_none() && plan.test_opponent == Some(Who::Level(LEVELS[0]));
    plan.agent.learner() != Learner::Network
        && plan.agent.rules().size().area() <= if is_against_easy { 16 } else { 9 }
}

/// After how many of a run's episodes there is an evaluation. Learning slows down, and so do these.
pub(super) fn milestones(plan: &Plan) -> impl Iterator<Item = u64> + use<> {
    let first = if has_quick_games(plan) { 0 } else { 1 };
    let decades = (first..17).map(|power| 10_u64.pow(power));
    let round_numbers = decades.flat_map(|decade| [10, 15, 20, 30, 50, 70].map(|n| n * decade));
    // A slow evaluation before any training could use up the whole of a short time.
    let is_hurried = plan.budget.time < HURRY && !has_quick_games(plan);
    (!is_hurried).then_some(0).into_iter().chain(round_numbers)
}

impl Evaluation {
    pub(super) fn new(plan: &Plan, counts_mistakes: bool) -> Self {
        let rules = plan.agent.rules();
        let is_audited = counts_mistakes && rules.size().area() <= MOST_CELLS_TO_AUDIT;
        Self {
            fixed_opponent: plan.test_opponent.clone(),
            fewest_games: if has_quick_games(plan) { 100 } else { 10 },
            // A test game against the top levels, or by a network, costs many episodes.
            most_games: if plan.test_opponent.is_none() || plan.agent.learner() == Learner::Network
            {
                30
            } else {
                200
            },
            tests: TestGames::new(plan, plan.budget.time / 150),
            audit: is_audited.then(|| Audit::new(rules).ok()).flatten(),
        }
    }

    /// Tests an agent that has had `new_episodes` since the last of the `earlier` points, if the games can be played.
    pub(super) fn run(
        &self,
        agent: &Agent,
        earlier: &[Point],
        new_episodes: u64,
        time: Duration,
        stop: &StopFlag,
    ) -> anyhow::Result<Option<Point>> {
        let opponent = self.fixed_opponent.clone().or_else(|| next_opponent(earlier));
        let opponent = opponent.unwrap_or(Who::Level(LEVELS[0]));
        let games = (new_episodes / EPISODES_PER_GAME).clamp(self.fewest_games, self.most_games);
        let Some(tally) = self.tests.play(agent, &opponent, games as usize, stop)? else {
            return Ok(None);
        };
        let mistakes = self.audit.as_ref().map(|audit| count_mistakes(audit, agent)).transpose()?;
        Ok(Some(Point { episodes: agent.episodes(), time, opponent, tally, mistakes }))
    }
}

fn count_mistakes(audit: &Audit, agent: &Agent) -> anyhow::Result<usize> {
    let limits = Limits::default().with_nodes(TEST_NODES);
    let choices = |position| anyhow::Ok(agent.best_moves_within(&position, &limits)?);
    Ok(audit.run(|batch| batch.iter().cloned().map(choices).collect())?.mistakes)
}
