//! A run with no files and no curve, for another program to watch.

use indicatif::ProgressBar;
use noughts_core::StopFlag;
use noughts_learn::Agent;
use std::time::Instant;

use super::plan::Plan;
use super::schedule::Schedule;
use crate::embedding;

/// What `noughts train` would do.
#[derive(Clone)]
pub struct Training {
    flags: Vec<String>,
    bar: ProgressBar,
}

impl Training {
    /// `flags` are the command's, but for those that name files to write.
    pub fn new(mut flags: Vec<String>) -> Self {
        flags.push("--out=unused".to_owned());
        Self { flags, bar: ProgressBar::hidden() }
    }

    /// How much of the run is done, from 0 to 1. Another thread may ask.
    pub fn share_done(&self) -> f64 {
        self.bar.position() as f64 / 100.0
    }

    /// Trains until the budget is used up, or `stop`.
    pub fn run(&self, stop: &StopFlag) -> anyhow::Result<Agent> {
        let began = Instant::now();
        let mut plan = Plan::new(&embedding::parse(&self.flags)?)?;
        Schedule::new(&mut plan, began, stop, self.bar.clone()).run(
            None,
            &mut Vec::new(),
            |_, _| {},
        )?;
        Ok(plan.best_agent())
    }
}
