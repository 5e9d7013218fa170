//! Test games. The agent learns nothing from them.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use noughts_arena::{AgentFile, Match, Tally, Who};
use noughts_core::StopFlag;
use noughts_learn::Agent;

use super::plan::{Plan, limits_for};

/// A test that has had three times its time, and this much more, gives up the games still going.
/// Those on a large board with long lines would take minutes.
const GRACE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(20);

pub(super) struct TestGames {
    seed: u64,
    threads: NonZeroUsize,
    /// After this long, a test makes do with the games that it has.
    longest: Duration,
}

impl TestGames {
    pub(super) const fn new(plan: &Plan, longest: Duration) -> Self {
        Self { seed: plan.evaluation_seed, threads: plan.threads, longest }
    }

    /// Other games than those that have been played.
    pub(super) const fn afresh(self, played: usize) -> Self {
        Self { seed: self.seed.wrapping_add((played as u64) << 32), ..self }
    }

    /// `None` if it is stopped, or no game ends in time, or the opponent fails, since a win by
    /// forfeit says nothing of the agent.
    pub(super) fn play(
        &self,
        agent: &Agent,
        opponent: &Who,
        games: usize,
        stop: &StopFlag,
    ) -> anyhow::Result<Option<Tally>> {
        let contest = test_match(agent, opponent, self.threads);
        // An engine is slow on any board, and its curve would have no points.
        let is_engine = matches!(opponent, Who::Engine(_));
        let (began, give_up) = (Instant::now(), &StopFlag::default());
        let tally = thread::scope(|scope| {
            let (_playing, done) = mpsc::channel::<()>();
            let deadline = if is_engine {
                Duration::MAX
            } else {
                self.longest.saturating_mul(3).saturating_add(GRACE)
            };
            let watch = move || {
                while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if stop.is_raised() || began.elapsed() > deadline {
                        give_up.raise();
                    }
                }
            };
            // With no thread to watch the clock, only the caller can stop a game.
            let is_watched = thread::Builder::new().spawn_scoped(scope, watch).is_ok();
            self.in_rounds(contest, games, began, if is_watched { give_up } else { stop })
        })?;
        Ok(tally.filter(|it| it.games() > 0 && !stop.is_raised()))
    }

    fn in_rounds(
        &self,
        mut contest: Match,
        games: usize,
        began: Instant,
        stop: &StopFlag,
    ) -> anyhow::Result<Option<Tally>> {
        let mut all = Tally::default();
        while all.games() < games && (all.games() == 0 || began.elapsed() < self.longest) {
            // Rounds grow, and are even, so that each side starts as often.
            contest.games = (all.games() + 2).min(games - all.games()).next_multiple_of(2);
            contest.seed = self.seed ^ all.games() as u64;
            let round = contest.play(stop, |_, _| {})?;
            if round.forfeits[1] > 0 {
                return Ok(None);
            }
            if stop.is_raised() {
                break;
            }
            add_games(&mut all, &round);
        }
        Ok(Some(all))
    }
}

/// A match that repeats exactly, unless the opponent is an engine.
pub(super) fn test_match(agent: &Agent, opponent: &Who, threads: NonZeroUsize) -> Match {
    let learner = Who::Agent(AgentFile::holding(agent.clone()));
    let mut contest = Match::new([learner, opponent.clone()], agent.rules());
    contest.limits = contest.players.each_ref().map(limits_for);
    contest.threads = threads;
    contest
}

pub(super) const fn add_games(all: &mut Tally, more: &Tally) {
    all.wins += more.wins;
    all.draws += more.draws;
    all.losses += more.losses;
}
