//! Whoever moves in many games at once: one of our players, or a Python function of arrays.

use noughts_core::{Cell, Game, MoveError, Position, Rules};
use pyo3::prelude::*;

use crate::arguments::{number, value_error};
use crate::arrays;
use crate::player::Player;

#[derive(FromPyObject)]
pub(crate) enum Policy {
    Player(Py<Player>),
    Function(Py<PyAny>),
}

impl Policy {
    /// A cell of the board for each game, which may not be a legal move. The games go on, and have
    /// the same rules.
    pub(crate) fn moves(&self, py: Python<'_>, games: &[&Game], seed: u64) -> PyResult<Vec<Cell>> {
        match self {
            Self::Player(player) => player.get().moves(py, games, seed),
            Self::Function(function) => {
                ask(function.bind(py), games.iter().map(|it| it.position()))
            }
        }
    }

    /// Like [`moves`](Self::moves), but an illegal one is an exception.
    pub(crate) fn legal_moves(
        &self,
        py: Python<'_>,
        games: &[&Game],
        seed: u64,
    ) -> PyResult<Vec<Cell>> {
        let moves = self.moves(py, games, seed)?;
        games.iter().zip(moves).map(|(game, cell)| legal(game.position(), cell)).collect()
    }

    /// Every move that it might make in each position. A function is taken never to vary.
    pub(crate) fn choices(
        &self,
        py: Python<'_>,
        rules: Rules,
        positions: &[Position],
    ) -> PyResult<Vec<Vec<Cell>>> {
        match self {
            Self::Player(player) => {
                player.get().ask(py, rules, positions, 0, |player, position, limits| {
                    player.choices(position, limits)
                })
            }
            Self::Function(function) => {
                let moves = positions.iter().zip(ask(function.bind(py), positions.iter())?);
                moves.map(|(position, cell)| Ok(vec![legal(position, cell)?])).collect()
            }
        }
    }
}

fn ask<'a>(
    function: &Bound<'_, PyAny>,
    positions: impl ExactSizeIterator<Item = &'a Position> + Clone,
) -> PyResult<Vec<Cell>> {
    let (py, Some(first)) = (function.py(), positions.clone().next()) else {
        return Ok(Vec::new());
    };
    py.check_signals()?;
    let (count, seen) = (positions.len(), positions.map(|it| (it, it.to_move())));
    let actions = function.call1(arrays::boards_of(py, first.size(), seen))?;
    arrays::moves(&actions, count, first.size())
}

fn legal(position: &Position, cell: Cell) -> PyResult<Cell> {
    let fault = match position.refusal(cell) {
        None => return Ok(cell),
        Some(MoveError::Forbidden(..)) => "forbidden",
        Some(_) => "taken",
    };
    let action = number(position.size(), cell);
    Err(value_error(format!("the policy chose {action}, which is {fault} in {position}")))
}

/// The action of a function of arrays in one game, legal or not.
#[pyfunction]
pub(crate) fn choose(
    function: &Bound<'_, PyAny>,
    game: PyRef<'_, crate::game::Game>,
) -> PyResult<usize> {
    Ok(number(game.rules().size(), ask(function, [game.game.position()].into_iter())?[0]))
}
