//! When a run trains, when it is evaluated, and when it saves a checkpoint.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::ProgressBar;
use noughts_arena::Who;
use noughts_core::{PlayerError, StopFlag};
use noughts_learn::Learner;

use super::curve;
use super::evaluation::{self, Evaluation, Point};
use super::plan::Plan;

/// The most training that a crash or a power cut should cost.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(60);

pub(super) struct Schedule<'a> {
    plan: &'a mut Plan,
    stop: &'a StopFlag,
    began: Instant,
    /// How many episodes the agent had before this run.
    first_episode: u64,
    between_checkpoints: Duration,
    last_checkpoint: Instant,
    last_evaluation_took: Duration,
    /// For what is done after the last evaluation.
    time_kept_back: Duration,
    bar: ProgressBar,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(
        plan: &'a mut Plan,
        began: Instant,
        stop: &'a StopFlag,
        bar: ProgressBar,
    ) -> Self {
        Self {
            first_episode: plan.agent.episodes(),
            plan,
            stop,
            began,
            between_checkpoints: BETWEEN_CHECKPOINTS,
            last_checkpoint: began,
            last_evaluation_took: Duration::ZERO,
            time_kept_back: Duration::ZERO,
            bar,
        }
    }

    pub(super) fn keeping_back(self, time: Duration) -> Self {
        Self { time_kept_back: time, ..self }
    }

    /// Trains in stretches, and adds a point to the curve before and after each.
    pub(super) fn run(
        mut self,
        evaluation: Option<&Evaluation>,
        points: &mut Vec<Point>,
        mut checkpoint: impl FnMut(&Plan, &[Point]),
    ) -> anyhow::Result<()> {
        if !self.is_over() {
            self.give_trial()?;
        }
        for (number, milestone) in evaluation::milestones(self.plan).enumerate() {
            let (before, goal) = (self.played(), milestone.min(self.plan.budget.episodes));
            while self.train_until(goal)? == Halt::ForCheckpoint {
                self.bar.suspend(|| checkpoint(self.plan, points));
                self.last_checkpoint = Instant::now();
            }
            let played = self.played() - before;
            if played > 0 || number == 0 {
                self.take_stock(evaluation, points, played)?;
            }
            if self.played() < goal || milestone >= self.plan.budget.episodes {
                break;
            }
        }
        Ok(())
    }

    /// Tests an agent that has `played` so many episodes since it was last tested.
    fn take_stock(
        &mut self,
        evaluation: Option<&Evaluation>,
        points: &mut Vec<Point>,
        played: u64,
    ) -> anyhow::Result<()> {
        let trained_until = self.began.elapsed();
        // A resumed agent's first stretches are too short to be worth a trial each.
        let is_due = played >= self.plan.agent.episodes() / 20 || self.is_over();
        if played > 0 && is_due {
            self.give_trial()?;
        }
        if let Some(evaluation) = evaluation {
            let agent = self.plan.best_agent();
            points.extend(evaluation.run(&agent, points, played, trained_until, self.stop)?);
            self.bar.set_message(points.last().map(curve::in_brief).unwrap_or_default());
        }
        self.last_evaluation_took = self.began.elapsed() - trained_until;
        Ok(())
    }

    fn give_trial(&mut self) -> anyhow::Result<()> {
        let Plan { agent, champion, opponent, threads, .. } = &mut *self.plan;
        // One that learns against an opponent is meant to beat that one.
        if opponent.is_none() { champion.consider(agent, *threads) } else { Ok(()) }
    }

    fn is_over(&self) -> bool {
        self.stop.is_raised() || self.share_used(self.played()) >= 1.0
    }

    /// How much of the budget is used, where 1 is all.
    fn share_used(&self, played: u64) -> f64 {
        self.plan.budget.share_used(played, self.began.elapsed() + self.time_for_tests())
    }

    /// The last tests have to fit in the time too.
    fn time_for_tests(&self) -> Duration {
        self.last_evaluation_took + self.time_kept_back
    }

    /// How many episodes this run has played.
    fn played(&self) -> u64 {
        self.plan.agent.episodes() - self.first_episode
    }

    /// Trains until this run has played `goal` episodes, or has to stop or to save.
    fn train_until(&mut self, goal: u64) -> anyhow::Result<Halt> {
        let (first, wanted) = (self.plan.agent.episodes(), goal - self.played());
        let time_for_tests = self.time_for_tests();
        let Plan { agent, trainer, opponent, budget, .. } = &mut *self.plan;
        // A small table's episodes take about a microsecond: too often to look at the clock.
        let learners = [agent.learner(), Learner::suited_to(agent.rules())];
        let stride = if learners == [Learner::Table; 2] && opponent.is_none() { 256 } else { 1 };
        // A pause inside a round would let the clock change a seeded agent. Against an engine it
        // does that anyway, and a round may take minutes.
        let round = (!matches!(opponent, Some(Who::Engine(_)))).then(|| trainer.round_length());
        let end_of_round = |number: u64| {
            round.map_or(first, |round| {
                first.saturating_add((number - first + 1).next_multiple_of(round))
            })
        };
        let pause_at = OnceLock::new();
        let goes_on = |number: u64| {
            !number.is_multiple_of(stride) || {
                let time = self.began.elapsed() + time_for_tests;
                let used = budget.share_used(number - self.first_episode, time);
                self.bar.set_position((100.0 * used) as u64);
                if used >= 1.0 || self.stop.is_raised() {
                    return false;
                }
                if self.last_checkpoint.elapsed() >= self.between_checkpoints {
                    pause_at.get_or_init(|| end_of_round(number));
                }
                pause_at.get().is_none_or(|&pause_at| number < pause_at)
            }
        };
        trainer.train(agent, wanted, &goes_on).map_err(|why| match why {
            PlayerError::OutOfMemory => anyhow!(why).context("the agent can't learn more"),
            _ => anyhow!(why).context("the opponent failed"),
        })?;
        let is_paused = pause_at.get().is_some() && !self.stop.is_raised();
        Ok(if is_paused { Halt::ForCheckpoint } else { Halt::Done })
    }
}

#[derive(PartialEq)]
enum Halt {
    /// The goal is reached, the budget is used up or the run is stopped.
    Done,
    ForCheckpoint,
}

#[cfg(test)]
mod tests {
    use clap::{Args as _, Command, FromArgMatches};

    use super::super::Args;
    use super::*;

    /// The agent that `flags` train, and how many episodes it had at each checkpoint.
    fn trained(flags: &str, between_checkpoints: Duration) -> (Vec<u8>, Vec<u64>) {
        let line = format!("train --out unused --seed 1 --episodes 2000 {flags}");
        let matches = Args::augment_args(Command::new("train")).get_matches_from(line.split(' '));
        let mut plan = Plan::new(&Args::from_arg_matches(&matches).unwrap()).unwrap();
        let (stop, mut checkpoints) = (StopFlag::default(), Vec::new());
        Schedule {
            between_checkpoints,
            ..Schedule::new(&mut plan, Instant::now(), &stop, ProgressBar::hidden())
        }
        .run(None, &mut Vec::new(), |plan, _| checkpoints.push(plan.agent.episodes()))
        .unwrap();
        (plan.agent.to_bytes(), checkpoints)
    }

    #[test]
    fn checkpoints_are_taken_when_due_and_change_no_seeded_agent() {
        for flags in
            ["--size 3", "--size 5", "--size 5 --threads 2", "--opponent easy", "--learner network"]
        {
            let (unsaved, none) = trained(flags, Duration::MAX);
            let (saved, checkpoints) = trained(flags, Duration::ZERO);
            assert!(saved == unsaved && none.is_empty(), "{flags}");
            // Evaluations come at 1,500 and 2,000, so this checkpoint interrupted a stretch.
            assert!(checkpoints.iter().any(|episodes| (1501..2000).contains(episodes)), "{flags}");
        }
    }
}
