//! A training run.

use std::path::PathBuf;
use std::time::Instant;

use noughts_arena::training::{Opponent, Run, Settings};
use noughts_arena::{AgentFile, Who};
use noughts_core::Limits;
use noughts_learn::Agent;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::arguments::{self, count, positive, value_error};
use crate::waiting::{Watch, watched};

/// As for `noughts train`.
const MOST_THREADS: usize = 1024;

/// Returns the agent's file.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are those of `noughts.train`")]
pub(crate) fn train(
    py: Python<'_>,
    size: Option<&Bound<'_, PyAny>>,
    k: Option<&Bound<'_, PyAny>>,
    rule: Option<&str>,
    episodes: Option<&Bound<'_, PyAny>>,
    time: Option<f64>,
    seed: Option<&Bound<'_, PyAny>>,
    learner: Option<&str>,
    opponent: Option<&str>,
    threads: Option<&Bound<'_, PyAny>>,
    resume: Option<PathBuf>,
    progress: Watch,
) -> PyResult<Vec<u8>> {
    let (began, board) = (Instant::now(), arguments::reader(size, k, rule)?);
    // A seed of 32 bits is short enough to type again, and any reader of JSON holds it.
    let spare_seed = SysRng.try_next_u32().map_err(value_error)?;
    let mut settings = Settings {
        episodes: episodes.map(|it| count("episodes", it)).transpose()?.map(|it| it as u64),
        time: arguments::limits(time, None)?.time,
        seed: seed.map_or(Ok(spare_seed as usize), |seed| count("seed", seed))? as u64,
        must_repeat: seed.is_some(),
        threads: threads.map(|threads| positive("threads", threads)).transpose()?,
        learner: learner.map(str::parse).transpose().map_err(value_error)?,
        opponent: opponent.map(str::parse).transpose().map_err(value_error)?,
        ..Settings::default()
    };
    if settings.threads.is_some_and(|threads| threads.get() > MOST_THREADS) {
        return Err(value_error(format!("threads must be from 1 to {MOST_THREADS}")));
    }
    watched(py, &Limits::default(), &progress, |limits, mut report| {
        let resume = resume.map(|path| AgentFile::new(path).agent());
        settings.resume = resume.transpose().map_err(value_error)?;
        let opponent = settings.opponent.as_ref().and_then(Opponent::who);
        let opponents_rules = opponent.map_or(Ok(None), Who::own_rules).map_err(value_error)?;
        let agents_rules = settings.resume.as_ref().map(Agent::rules).or(opponents_rules);
        settings.rules = arguments::rules(board, agents_rules)?;
        let mut run = Run::new(settings, began).map_err(value_error)?;
        let trained = run.train(&limits.stop, &mut report);
        trained.map_err(|why| PyRuntimeError::new_err(why.to_string()))?;
        Ok(run.best_agent().to_bytes())
    })?
}
