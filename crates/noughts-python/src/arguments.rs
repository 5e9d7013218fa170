//! From Python's values to checked types, or to an exception that names the cause.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::time::Duration;

use noughts_core::{Cell, Limits, Position, Rules, Setup, Size};
use noughts_formats::Reader;
use noughts_learn::all_cores;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

pub(crate) fn value_error(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// A whole number from 0 up. Anything with `__index__` will do, such as numpy's integers.
pub(crate) fn count(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    value.extract().map_err(|why: PyErr| match why.is_instance_of::<PyOverflowError>(value.py()) {
        true => value_error(format!("{name} can't be {value}")),
        false => PyTypeError::new_err(format!("{name} must be an integer, not {value:?}")),
    })
}

pub(crate) fn positive(name: &str, value: &Bound<'_, PyAny>) -> PyResult<NonZeroUsize> {
    NonZeroUsize::new(count(name, value)?).ok_or_else(|| value_error(format!("{name} can't be 0")))
}

/// Every core, or at most `threads`.
pub(crate) fn threads(threads: Option<&Bound<'_, PyAny>>) -> PyResult<NonZeroUsize> {
    Ok(threads.map_or(Ok(all_cores()), |threads| positive("threads", threads))?.min(all_cores()))
}

/// A position's text, from itself or from a list of rows, each of which is text or a list of cells.
pub(crate) fn position_text(position: &Bound<'_, PyAny>) -> PyResult<String> {
    let cell = |text: &String| if text.trim().is_empty() { ".".to_owned() } else { text.clone() };
    let row = |row: &Bound<'_, PyAny>| {
        row.extract::<String>()
            .or_else(|_| row.extract::<Vec<String>>().map(|it| it.iter().map(cell).collect()))
    };
    let rows = || position.try_iter()?.map(|it| row(&it?)).collect::<PyResult<Vec<_>>>();
    position.extract().or_else(|_: PyErr| rows().map(|rows| rows.join("/"))).map_err(|_| {
        PyTypeError::new_err(format!(
            "position must be text like \"xo./.x./... o\" or a list of rows, not {position:?}"
        ))
    })
}

/// Reads a position's text, which may have any counts of marks if it `is_diagram`.
pub(crate) fn position(reader: Reader, text: &str, is_diagram: bool) -> PyResult<Position> {
    reader.position(text, is_diagram).map_err(|why| {
        match !is_diagram && text.parse().is_ok_and(|it: Setup| it.is_uneven()) {
            true => {
                value_error(format!("{why}; for a diagram, give diagram=True and the side to move"))
            }
            false => value_error(why),
        }
    })
}

/// What to take for whatever a position or a file leaves unsaid.
pub(crate) fn reader(
    size: Option<&Bound<'_, PyAny>>,
    k: Option<&Bound<'_, PyAny>>,
    rule: Option<&str>,
) -> PyResult<Reader> {
    Ok(Reader {
        size: size.map(board_size).transpose()?,
        in_a_row: k.map(|k| count("k", k)).transpose()?,
        rule: rule.map(str::parse).transpose().map_err(value_error)?,
        ..Reader::default()
    })
}

/// What is not `given` is as in the rules of an `agent`, or with none is as usual.
pub(crate) fn rules(given: Reader, agent: Option<Rules>) -> PyResult<Rules> {
    let rule = given.rule.or(agent.map(Rules::rule)).unwrap_or_default();
    let size = given.size.or(agent.map(Rules::size)).unwrap_or(rule.usual_size());
    Rules::new(size, given.in_a_row.or(agent.map(Rules::in_a_row)), rule).map_err(value_error)
}

/// `size` is N or (rows, cols).
pub(crate) fn board_size(size: &Bound<'_, PyAny>) -> PyResult<Size> {
    let is_pair = size.is_instance_of::<PyTuple>() || size.is_instance_of::<PyList>();
    let [rows, cols] = match size.len() {
        Ok(2) if is_pair => {
            [count("rows", &size.get_item(0)?)?, count("cols", &size.get_item(1)?)?]
        }
        Ok(_) => return Err(value_error(format!("size must be N or (rows, cols), not {size:?}"))),
        Err(_) => [count("size", size)?; 2],
    };
    Size::new(rows, cols).map_err(value_error)
}

/// The cell with this number.
pub(crate) fn action(size: Size, action: &Bound<'_, PyAny>) -> PyResult<Cell> {
    match count("an action", action) {
        Err(why) if why.is_instance_of::<PyTypeError>(action.py()) => Err(why),
        index => {
            index.ok().and_then(|index| size.cell_at(index)).ok_or_else(|| off_board(size, action))
        }
    }
}

pub(crate) fn off_board(size: Size, action: impl Display) -> PyErr {
    value_error(format!(
        "action {action} is off the board, which runs from 0 to {}",
        size.area() - 1
    ))
}

/// The number of a cell on the board.
pub(crate) fn number(size: Size, cell: Cell) -> usize {
    size.index_of(cell).expect("the cell is on the board")
}

pub(crate) fn numbers(size: Size, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| number(size, cell)).collect()
}

pub(crate) fn limits(seconds: Option<f64>, nodes: Option<&Bound<'_, PyAny>>) -> PyResult<Limits> {
    let refusal = |seconds| value_error(format!("time can't be {seconds} seconds"));
    let time = |seconds| Duration::try_from_secs_f64(seconds).map_err(|_| refusal(seconds));
    let mut limits = Limits::default();
    limits.time = seconds.map(time).transpose()?;
    limits.nodes = nodes.map(|nodes| count("nodes", nodes)).transpose()?.map(|it| it as u64);
    Ok(limits)
}
