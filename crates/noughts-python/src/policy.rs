//! Whoever moves in many games at once: one of our players, or a Python function of arrays.

use noughts_core::{Cell, MoveError, Position};
use pyo3::prelude::*;

use crate::arguments::{number, value_error};
use crate::arrays;
use crate::game::Game;
use crate::player::Player;

#[derive(FromPyObject)]
pub(crate) enum Policy {
    Player(Py<Player>),
    Function(Py<PyAny>),
}

impl Policy {
    /// A cell of the board for each game, which may not be a legal move. The games go on, and have
    /// the same rules.
    pub(crate) fn moves(
        &self,
        py: Python<'_>,
        games: &[&noughts_core::Game],
        seed: u64,
    ) -> PyResult<Vec<Cell>> {
        match self {
            Self::Player(player) => player.get().moves(py, games, seed),
            Self::Function(function) => {
                ask(function.bind(py), &Vec::from_iter(games.iter().map(|it| it.position())))
            }
        }
    }

    /// Like [`moves`](Self::moves), but an illegal one is an exception.
    pub(crate) fn legal_moves(
        &self,
        py: Python<'_>,
        games: &[&noughts_core::Game],
        seed: u64,
    ) -> PyResult<Vec<Cell>> {
        let moves = self.moves(py, games, seed)?;
        games.iter().zip(&moves).try_for_each(|(game, &cell)| check(game.position(), cell))?;
        Ok(moves)
    }
}

pub(crate) fn ask(function: &Bound<'_, PyAny>, positions: &[&Position]) -> PyResult<Vec<Cell>> {
    let (py, Some(first)) = (function.py(), positions.first()) else { return Ok(Vec::new()) };
    py.check_signals()?;
    let seen = positions.iter().map(|&position| (position, position.to_move()));
    let actions = function.call1(arrays::boards_of(py, first.size(), seen))?;
    let actions = arrays::actions(&actions, positions.len(), first.size())?;
    Ok(actions.into_iter().filter_map(|action| first.size().cell_at(action)).collect())
}

pub(crate) fn check(position: &Position, cell: Cell) -> PyResult<()> {
    let fault = match position.refusal(cell) {
        None => return Ok(()),
        Some(MoveError::Forbidden(..)) => "forbidden",
        Some(_) => "taken",
    };
    let action = number(position.size(), cell);
    Err(value_error(format!("the policy chose {action}, which is {fault} in {position}")))
}

/// The action of `policy` in each game, legal or not.
#[pyfunction]
pub(crate) fn choose_many(
    py: Python<'_>,
    policy: Policy,
    games: Vec<PyRef<'_, Game>>,
    seed: u64,
) -> PyResult<Vec<usize>> {
    let games = Vec::from_iter(games.iter().map(|it| &it.game));
    let moves = policy.moves(py, &games, seed)?;
    Ok(games.iter().zip(moves).map(|(game, cell)| number(game.position().size(), cell)).collect())
}
