//! What the `noughts` program does for the package.

use std::ffi::OsString;

use noughts::embedding::{self, Training};
use noughts_core::{Limits, SavedGame};
use noughts_formats::to_toml;
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::value_error;
use crate::waiting::{Watch, watched};

/// Runs the `noughts` program, which takes over Ctrl-C for the rest of the process.
#[pyfunction]
pub(crate) fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| noughts::run(args))
}

/// Like `run`, for a game in which `choose` plays X. It is given the text of a saved game.
#[pyfunction]
pub(crate) fn play_against(py: Python<'_>, flags: Vec<String>, choose: Py<PyAny>) -> u8 {
    let ask = move |game: &noughts_core::Game| {
        let text = to_toml(&SavedGame::new(game.clone()));
        let action = Python::attach(|py| choose.call1(py, (text,))?.extract(py)).ok()?;
        game.position().size().cell_at(action)
    };
    py.detach(|| embedding::play_against(&flags, ask))
}

/// Returns the agent's file.
#[pyfunction]
pub(crate) fn train(
    py: Python<'_>,
    flags: Vec<String>,
    progress: Watch,
) -> PyResult<Bound<'_, PyBytes>> {
    let training = Training::new(flags);
    let work = |limits: &Limits| training.run(limits.stop()).map(|agent| agent.to_bytes());
    let file = watched(py, &Limits::default(), &progress, || training.share_done(), work)?;
    Ok(PyBytes::new(py, &file.map_err(|why| exception(&why, PyRuntimeError::new_err))?))
}

/// For a file that can't be read or written.
pub(crate) fn file_error(why: anyhow::Error) -> PyErr {
    exception(&why, PyOSError::new_err)
}

fn exception(why: &anyhow::Error, otherwise: fn(String) -> PyErr) -> PyErr {
    let words = format!("{why:#}");
    if embedding::is_bad_input(why) { value_error(words) } else { otherwise(words) }
}
