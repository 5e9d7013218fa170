//! Many games against an opponent. `noughts.Batch` and the vector environment wrap this, and check
//! the indices that they are given.

use noughts_arena::Bout;
use noughts_core::{Cell, Mark};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray4};
use pyo3::prelude::*;

use crate::arguments::value_error;
use crate::arrays;
use crate::batch::{Boards, Step, check_room};
use crate::game::Game;
use crate::policy::Policy;

#[pyclass(module = "noughts._native")]
pub(crate) struct Sparring {
    games: noughts_arena::Sparring,
    opponent: Policy,
}

type Results<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

#[pymethods]
impl Sparring {
    /// `board` has the rules.
    #[new]
    fn new(games: usize, board: PyRef<'_, Game>, opponent: Policy) -> PyResult<Self> {
        let rules = board.game.position().rules();
        check_room(games, 8 * rules.size().area() + 256)?;
        Ok(Self { games: noughts_arena::Sparring::new(rules, games), opponent })
    }

    /// Starts a game at each index, with the learner first or not.
    fn restart(
        &mut self,
        py: Python<'_>,
        indices: PyReadonlyArray1<'_, usize>,
        are_first: PyReadonlyArray1<'_, bool>,
        seed: u64,
    ) -> PyResult<()> {
        let places = indices.as_slice()?.iter().copied().zip(are_first.as_slice()?.iter().copied());
        self.games.restart(&Vec::from_iter(places), &mut |games| {
            self.opponent.legal_moves(py, games, seed)
        })
    }

    fn observe<'py>(&self, py: Python<'py>) -> Boards<'py> {
        let seen = self.games.bouts().iter().map(|it| (it.game.position(), it.learner));
        arrays::boards_of(py, self.games.rules().size(), seen)
    }

    /// An illegal action is refused, and a game that ends starts again with the seats changed.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
        seed: u64,
    ) -> PyResult<Step<'py>> {
        let moves = self.moves(actions)?;
        if let Some((game, why)) = self.games.first_illegal(&moves) {
            return Err(value_error(format!("in game {game}, {why}")));
        }
        let moved =
            self.games.step(&moves, &mut |games| self.opponent.legal_moves(py, games, seed))?;
        let (rewards, are_done) = self.results(py);
        let ended = self.games.bouts().iter().enumerate().filter(|(_, it)| it.is_over());
        let places = Vec::from_iter(ended.map(|(index, it)| (index, !it.is_learner_first())));
        self.games.restart_after(&moved, &places, &mut |games| {
            self.opponent.legal_moves(py, games, !seed)
        })?;
        let (observations, masks) = self.observe(py);
        Ok((observations, masks, rewards, are_done))
    }

    /// An illegal action loses. A game that was over takes no move, and starts again with the
    /// learner first or not, as it has in `are_first`.
    fn step_or_restart<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
        are_first: PyReadonlyArray1<'_, bool>,
        seed: u64,
    ) -> PyResult<Results<'py>> {
        let seats = self.games.bouts().iter().zip(are_first.as_slice()?).enumerate();
        let places = Vec::from_iter(
            seats
                .filter(|(_, (it, _))| it.is_over())
                .map(|(index, (_, &is_first))| (index, is_first)),
        );
        let moved = self
            .games
            .step(&self.moves(actions)?, &mut |games| self.opponent.legal_moves(py, games, seed))?;
        self.games.restart_after(&moved, &places, &mut |games| {
            self.opponent.legal_moves(py, games, !seed)
        })?;
        Ok(self.results(py))
    }

    fn game(&self, index: usize) -> Game {
        self.games.bouts()[index].game.clone().into()
    }

    fn set_game(&mut self, index: usize, game: PyRef<'_, Game>) {
        self.games.set(index, game.game.clone());
    }

    fn set_boards(
        &mut self,
        indices: PyReadonlyArray1<'_, usize>,
        observations: PyReadonlyArray4<'_, i8>,
    ) -> PyResult<()> {
        let rules = self.games.rules();
        let boards =
            arrays::checked_planes(&observations, rules.size())?.chunks_exact(rules.size().area());
        let positions = boards
            .map(|board| arrays::position_of(board, rules, Mark::O))
            .collect::<PyResult<Vec<_>>>()?;
        if let Some(ended) = positions.iter().position(|it| it.outcome().is_some()) {
            return Err(value_error(format!("obs[{ended}] is a game that is over")));
        }
        for (&index, position) in indices.as_slice()?.iter().zip(positions) {
            self.games.set(index, position.into());
        }
        Ok(())
    }
}

impl Sparring {
    fn moves(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
        let size = self.games.rules().size();
        let actions = arrays::actions(actions, self.games.bouts().len(), size)?;
        Ok(actions.into_iter().filter_map(|action| size.cell_at(action)).collect())
    }

    fn results<'py>(&self, py: Python<'py>) -> Results<'py> {
        let bouts = self.games.bouts().iter();
        let (rewards, are_done) = (bouts.clone().map(Bout::reward), bouts.map(Bout::is_over));
        (Vec::from_iter(rewards).into_pyarray(py), Vec::from_iter(are_done).into_pyarray(py))
    }
}
