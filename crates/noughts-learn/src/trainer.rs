//! Many episodes, on one thread or several.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;
use std::{fmt, panic, thread};

use noughts_core::{Limits, Player, PlayerError, Rules};

use crate::agent::Knowledge;
use crate::episode::{Episodes, Opponent};
use crate::patterns::Patterns;
use crate::values::Values;
use crate::{Agent, Method, MethodError, Stage};

/// How many episodes each thread plays before they share what they have learned.
const ROUND: u64 = 100;

/// Trains agents. With one thread, the same method always gives the same agent, however the
/// episodes are shared out between calls.
pub struct Trainer {
    method: Method,
    opponent_name: Option<String>,
    /// One for each thread, and never empty. `None` is self-play.
    opponents: Vec<Option<Opponent>>,
}

/// How many episodes were played, and why no more were if the opponent failed.
type Played = (u64, Result<(), PlayerError>);

impl Trainer {
    /// A trainer whose agents play themselves. A table gains nothing by threads, and uses one.
    pub fn new(method: Method, threads: NonZeroUsize) -> Result<Self, MethodError> {
        method.check()?;
        Ok(Self {
            method,
            opponent_name: None,
            opponents: (0..threads.get()).map(|_| None).collect(),
        })
    }

    /// Has agents play an opponent instead, taking turns to start. `seat` makes one for each thread.
    pub fn against<E>(
        mut self,
        name: String,
        limits: &Limits,
        mut seat: impl FnMut() -> Result<Box<dyn Player>, E>,
    ) -> Result<Self, E> {
        for opponent in &mut self.opponents {
            *opponent = Some((seat()?, limits.clone()));
        }
        Ok(Self { opponent_name: Some(name), ..self })
    }

    /// Plays and learns from so many episodes. Before each, `goes_on` is asked with its number,
    /// counted from 0 over the agent's life. If the opponent fails, what was learned is kept.
    pub fn train(
        &mut self,
        agent: &mut Agent,
        episodes: u64,
        goes_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<(), PlayerError> {
        let numbers = agent.episodes()..agent.episodes().saturating_add(episodes);
        let run = Run { rules: agent.rules, method: &self.method, goes_on };
        let (played, result) = match (Arc::make_mut(&mut agent.knowledge), &mut self.opponents[..])
        {
            (Knowledge::Table(table), all) => run.in_turn(table, &mut all[0], numbers),
            (Knowledge::Patterns(patterns), [one]) => run.in_turn(patterns, one, numbers),
            (Knowledge::Patterns(patterns), all) => run.in_rounds(patterns, all, numbers),
        };
        match agent.stages.last_mut() {
            Some(last) if last.method == self.method && last.opponent == self.opponent_name => {
                last.episodes += played;
            }
            _ if played == 0 => {}
            _ => agent.stages.push(Stage {
                episodes: played,
                opponent: self.opponent_name.clone(),
                method: self.method.clone(),
            }),
        }
        result
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Trainer");
        fields.field("method", &self.method).field("opponent", &self.opponent_name);
        fields.finish_non_exhaustive()
    }
}

/// What all the threads of one call to [`Trainer::train`] share.
struct Run<'a> {
    rules: Rules,
    method: &'a Method,
    goes_on: &'a (dyn Fn(u64) -> bool + Sync),
}

impl Run<'_> {
    /// Plays one episode after another, on this thread.
    fn in_turn(
        &self,
        values: &mut impl Values,
        opponent: &mut Option<Opponent>,
        numbers: Range<u64>,
    ) -> Played {
        let mut episodes = Episodes::new(self.rules, self.method, opponent.as_mut());
        let mut played = 0;
        let mut numbers = numbers.take_while(|&number| (self.goes_on)(number));
        let result =
            numbers.try_for_each(|number| episodes.run(values, number).map(|()| played += 1));
        (played, result)
    }

    /// In each round, every thread trains a copy, and then the copies are merged.
    fn in_rounds(
        &self,
        patterns: &mut Patterns,
        opponents: &mut [Option<Opponent>],
        numbers: Range<u64>,
    ) -> Played {
        let mut next = numbers.start;
        loop {
            let share = ROUND.min((numbers.end - next).div_ceil(opponents.len() as u64));
            let mut copies = vec![patterns.clone(); opponents.len()];
            let mut planned = next;
            let reports: Vec<Played> = thread::scope(|scope| {
                let threads = copies.iter_mut().zip(&mut *opponents).map(|(copy, opponent)| {
                    let own = planned..numbers.end.min(planned.saturating_add(share));
                    planned = own.end;
                    scope.spawn(|| self.in_turn(copy, opponent, own))
                });
                let joined = threads.collect::<Vec<_>>().into_iter().map(|thread| thread.join());
                joined
                    .map(|report| report.unwrap_or_else(|why| panic::resume_unwind(why)))
                    .collect()
            });
            patterns.merge(&copies);
            next += reports.iter().map(|report| report.0).sum::<u64>();
            let result: Result<(), _> = reports.into_iter().try_for_each(|report| report.1);
            // A thread falls short of its share only if it is stopped or its opponent fails.
            if next < planned || next == numbers.end {
                return (next - numbers.start, result);
            }
        }
    }
}
