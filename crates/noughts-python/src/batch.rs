//! Many games of self-play. `noughts.Batch` wraps this, and checks the indices that it is given.

use std::collections::BTreeSet;

use noughts_core::{Mark, Rules};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray4};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::value_error;
use crate::arrays::{self, Masks, Observations};
use crate::game::Game;

#[pyclass(module = "noughts._native")]
pub(crate) struct SelfPlay {
    batch: noughts_learn::Batch,
    /// The games that X started. The batch itself knows only the mover and the other side.
    #[pyo3(get, set)]
    started_by_x: BTreeSet<usize>,
}

pub(crate) type Boards<'py> = (Observations<'py>, Masks<'py>);
pub(crate) type Step<'py> =
    (Observations<'py>, Masks<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

#[pymethods]
impl SelfPlay {
    /// `board` has the rules.
    #[new]
    fn new(games: usize, board: PyRef<'_, Game>) -> PyResult<Self> {
        let rules = board.rules();
        check_memory(games, rules)?;
        Ok(Self { batch: noughts_learn::Batch::new(rules, games), started_by_x: BTreeSet::new() })
    }

    fn reset(&mut self) {
        self.batch.reset();
        self.started_by_x.clear();
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Boards<'py>> {
        check_memory(self.batch.games(), self.batch.rules())?;
        let (planes, masks) = py.detach(|| (self.batch.observations(), self.batch.masks()));
        Ok(arrays::boards(py, self.batch.rules().size(), planes, masks))
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        check_memory(self.batch.games(), self.batch.rules())?;
        let actions = arrays::actions(actions, self.batch.games(), self.batch.rules().size())?;
        let step = py.detach(|| self.batch.step(&actions)).map_err(value_error)?;
        self.started_by_x.retain(|&game| !step.is_done[game]);
        let (observations, masks) = self.observe(py)?;
        Ok((observations, masks, step.rewards.into_pyarray(py), step.is_done.into_pyarray(py)))
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let first = if self.started_by_x.contains(&index) { Mark::X } else { Mark::O };
        let position =
            arrays::position_of(&self.batch.observation(index), self.batch.rules(), first)?;
        Ok(noughts_core::Game::from(position).into())
    }

    fn set_game(&mut self, index: usize, game: PyRef<'_, Game>) {
        let position = game.game.position();
        self.batch
            .restore_game(index, &Vec::from_iter(arrays::planes(position, position.to_move())));
        match position.first_mover() {
            Mark::X => self.started_by_x.insert(index),
            Mark::O => self.started_by_x.remove(&index),
        };
    }

    fn set_boards(
        &mut self,
        indices: PyReadonlyArray1<'_, usize>,
        observations: PyReadonlyArray4<'_, i8>,
    ) -> PyResult<()> {
        let size = self.batch.rules().size();
        let boards = arrays::checked_planes(&observations, size)?.chunks_exact(size.area());
        if let Some(ended) = boards.clone().position(|board| self.batch.has_ended(board)) {
            return Err(value_error(format!("obs[{ended}] is a game that is over")));
        }
        for (&index, board) in indices.as_slice()?.iter().zip(boards) {
            self.batch.restore_game(index, board);
            self.started_by_x.remove(&index);
        }
        Ok(())
    }

    /// The state has a byte for each cell: 1 for the mover's mark, and 2 for the other's.
    fn restore(&mut self, cells: &[u8]) -> PyResult<()> {
        let planes =
            Vec::from_iter(cells.iter().map(|&cell| [1, 2].map(|mark| i8::from(cell == mark))));
        self.batch.restore(&planes).map_err(value_error)
    }
}

/// Rust ends the whole process if memory runs out, so a large batch tries for it first.
fn check_memory(games: usize, rules: Rules) -> PyResult<()> {
    // A byte for the cell and three for its arrays, and then a game's action, reward and flags.
    check_room(games, 4 * rules.size().area() + 24)
}

pub(crate) fn check_room(games: usize, bytes_for_each: usize) -> PyResult<()> {
    let bytes = games.saturating_mul(bytes_for_each);
    if bytes > 1 << 26 && Vec::<u8>::new().try_reserve_exact(bytes).is_err() {
        return Err(PyMemoryError::new_err(format!("{games} games don't fit in memory")));
    }
    Ok(())
}
