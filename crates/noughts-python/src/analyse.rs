//! The best few moves.

use noughts_engine::{Candidate, Coach, Value};
use pyo3::prelude::*;

use crate::arguments::{self, numbers, positive};
use crate::game::Game;
use crate::waiting::{Watch, watched};

/// The value, the depth, the nodes and the lines.
type Answer = (&'static str, u32, u64, Vec<Line>);
/// The moves, the chance, the value, and the most moves that the winner needs.
type Line = (Vec<usize>, f32, &'static str, Option<usize>);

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
    let most_nodes = limits.nodes.map_or(f64::INFINITY, |nodes| nodes as f64);
    let analysis = watched(py, &limits, &progress, |limits, report| {
        Coach::new(0).analyse(&game, lines, limits, |it| report(it.nodes as f64 / most_nodes))
    })?;
    let line = |it: &Candidate| {
        (numbers(game.position().size(), &it.moves), it.chance, Value::word(it.value), it.win_in)
    };
    Ok((
        Value::word(analysis.value),
        analysis.depth,
        analysis.nodes,
        analysis.lines.iter().map(line).collect(),
    ))
}
