//! The best few moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use noughts_engine::{Analyser, Candidate};
use pyo3::prelude::*;

use crate::arguments::{self, number, positive};
use crate::game::Game;
use crate::solve::word;
use crate::waiting::{Watch, watched};

/// The value, the depth, the nodes and the lines.
type Answer = (String, u32, u64, Vec<Line>);
/// The moves, the chance, the value, and the most moves that the winner needs.
type Line = (Vec<usize>, f32, String, Option<usize>);

#[pyfunction]
pub(crate) fn analyse(
    py: Python<'_>,
    game: &Bound<'_, Game>,
    lines: &Bound<'_, PyAny>,
    time: Option<f64>,
    nodes: Option<&Bound<'_, PyAny>>,
    threads: Option<&Bound<'_, PyAny>>,
    progress: Watch,
) -> PyResult<Answer> {
    let (game, lines) = (game.try_borrow()?.game.clone(), positive("lines", lines)?);
    let limits = arguments::limits(time, nodes)?.with_threads(arguments::threads(threads)?);
    let (began, searched) = (Instant::now(), AtomicU64::new(0));
    let share_done = || {
        let by_nodes = limits.nodes().map(|most| searched.load(Relaxed) as f64 / most as f64);
        let by_time = limits.time().map(|most| began.elapsed().div_duration_f64(most));
        by_nodes.into_iter().chain(by_time).fold(0.0, f64::max)
    };
    let analysis = watched(py, &limits, &progress, share_done, |limits| {
        Analyser::default().analyse(&game, lines, limits, |it| searched.store(it.nodes, Relaxed))
    })?;
    let line = |it: &Candidate| {
        let moves = it.moves.iter().map(|&cell| number(game.position().size(), cell));
        (moves.collect(), it.chance, word(it.value), it.win_in)
    };
    Ok((
        word(analysis.value),
        analysis.depth,
        analysis.nodes,
        analysis.lines.iter().map(line).collect(),
    ))
}
