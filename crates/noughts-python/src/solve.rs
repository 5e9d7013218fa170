//! Exact values.

use std::time::Instant;

use noughts_engine::{Solver, Value};
use noughts_learn::all_cores;
use pyo3::prelude::*;

use crate::arguments::{self, number};
use crate::waiting::interruptibly;

/// As for `noughts solve`. It is touched only as it is needed.
const MEMORY: usize = 1 << 30;

/// The value, the best moves, each move's value, the nodes, and the line.
type Answer = (&'static str, Vec<usize>, Vec<(usize, &'static str)>, u64, Option<Line>);
/// The moves, the most that the winner needs, and whether no fewer will do.
type Line = (Vec<usize>, Option<usize>, bool);

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are those of `noughts.solve`")]
pub(crate) fn solve(
    py: Python<'_>,
    position: &str,
    k: Option<&Bound<'_, PyAny>>,
    rule: Option<&str>,
    size: Option<&Bound<'_, PyAny>>,
    moves: bool,
    line: bool,
    time: Option<f64>,
    diagram: bool,
) -> PyResult<Answer> {
    let position = arguments::position(arguments::reader(size, k, rule)?, position, diagram)?;
    let solve = if moves { Solver::solve_moves } else { Solver::solve };
    let (solution, line, nodes) = interruptibly(py, &arguments::limits(time, None)?, |limits| {
        let (mut solver, start) = (Solver::new(MEMORY, all_cores()), Instant::now());
        let mut solution = solve(&mut solver, &position, limits);
        let mut nodes = solution.nodes;
        let line = line.then(|| {
            let line = solver.line(&position, &mut solution, &limits.after(start.elapsed()));
            nodes += solver.progress().nodes();
            line
        });
        (solution, line.flatten(), nodes)
    })?;
    let number = |&cell: &_| number(position.size(), cell);
    let moves =
        solution.moves.iter().map(|(cell, value)| (number(cell), Value::word(*value))).collect();
    Ok((
        Value::word(solution.value),
        solution.best.iter().map(number).collect(),
        moves,
        nodes,
        line.map(|it| (it.moves.iter().map(number).collect(), it.win_in, it.is_quickest())),
    ))
}
