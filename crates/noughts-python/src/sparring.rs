//! Many games of a learner against an opponent, stepped together. `noughts.Batch` and the vector
//! environment wrap this, and check the indices that they are given.

use noughts_core::{Cell, Ending, Mark, Outcome, Rules};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray4};
use pyo3::prelude::*;

use crate::arguments::value_error;
use crate::arrays;
use crate::batch::{Boards, Step, check_room};
use crate::game::Game;
use crate::policy::Policy;

/// Each game has the learner to move, unless it is over. If the opponent fails, no game changes.
#[pyclass(module = "noughts._native")]
pub(crate) struct Sparring {
    rules: Rules,
    games: Vec<noughts_core::Game>,
    /// The learner's side in each game.
    sides: Vec<Mark>,
    opponent: Policy,
}

type Results<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

#[pymethods]
impl Sparring {
    /// `board` has the rules.
    #[new]
    fn new(games: usize, board: PyRef<'_, Game>, opponent: Policy) -> PyResult<Self> {
        let (rules, empty) = (board.rules(), noughts_core::Game::new(board.rules(), Mark::O));
        check_room(games, 8 * rules.size().area() + 256)?;
        Ok(Self { rules, games: vec![empty; games], sides: vec![Mark::O; games], opponent })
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
        self.start_games(py, &Vec::from_iter(places), seed)
    }

    fn observe<'py>(&self, py: Python<'py>) -> Boards<'py> {
        let seen = self.games.iter().map(|game| game.position()).zip(self.sides.iter().copied());
        arrays::boards_of(py, self.rules.size(), seen)
    }

    /// An illegal action is refused, and a game that ends starts again with the seats changed.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>, seed: u64) -> PyResult<Step<'py>> {
        let (py, open) = (actions.py(), self.open_games());
        let moves = arrays::moves(actions, self.games.len(), self.rules.size())?;
        for &index in &open {
            if let Some(why) = self.games[index].position().refusal(moves[index]) {
                return Err(value_error(format!("in game {index}, {why}")));
            }
        }
        self.play(py, &open, &moves, seed)?;
        let (rewards, are_done) = self.results(py);
        let was_second =
            |index: usize| self.sides[index] != self.games[index].start().first_mover();
        let places = Vec::from_iter(self.ended_games().map(|index| (index, was_second(index))));
        self.start_games(py, &places, !seed).inspect_err(|_| self.take_back(&open))?;
        let (observations, masks) = self.observe(py);
        Ok((observations, masks, rewards, are_done))
    }

    /// An illegal action loses. A game that was over takes no move, and starts again with the
    /// learner first or not, as it has in `are_first`.
    fn step_or_restart<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        are_first: PyReadonlyArray1<'_, bool>,
        seed: u64,
    ) -> PyResult<Results<'py>> {
        let (py, open, are_first) = (actions.py(), self.open_games(), are_first.as_slice()?);
        let places = Vec::from_iter(self.ended_games().map(|index| (index, are_first[index])));
        self.play(py, &open, &arrays::moves(actions, self.games.len(), self.rules.size())?, seed)?;
        self.start_games(py, &places, !seed).inspect_err(|_| self.take_back(&open))?;
        Ok(self.results(py))
    }

    fn game(&self, index: usize) -> Game {
        self.games[index].clone().into()
    }

    /// The learner takes the side to move.
    fn set_game(&mut self, index: usize, game: &Game) {
        (self.games[index], self.sides[index]) =
            (game.game.clone(), game.game.position().to_move());
    }

    fn set_boards(
        &mut self,
        indices: PyReadonlyArray1<'_, usize>,
        observations: PyReadonlyArray4<'_, i8>,
    ) -> PyResult<()> {
        let size = self.rules.size();
        let boards = arrays::checked_planes(&observations, size)?.chunks_exact(size.area());
        let positions = boards.map(|board| arrays::position_of(board, self.rules, Mark::O));
        let positions = positions.collect::<PyResult<Vec<_>>>()?;
        if let Some(ended) = positions.iter().position(|it| it.outcome().is_some()) {
            return Err(value_error(format!("obs[{ended}] is a game that is over")));
        }
        for (&index, position) in indices.as_slice()?.iter().zip(positions) {
            (self.sides[index], self.games[index]) = (position.to_move(), position.into());
        }
        Ok(())
    }
}

impl Sparring {
    fn open_games(&self) -> Vec<usize> {
        (0..self.games.len()).filter(|&index| self.games[index].outcome().is_none()).collect()
    }

    fn ended_games(&self) -> impl Iterator<Item = usize> {
        (0..self.games.len()).filter(|&index| self.games[index].outcome().is_some())
    }

    /// Plays the learner's move and then the reply, in each of the `open` games.
    fn play(&mut self, py: Python<'_>, open: &[usize], moves: &[Cell], seed: u64) -> PyResult<()> {
        for &index in open {
            if self.games[index].play(moves[index]).is_err() {
                self.games[index].end(Ending::forfeit(self.sides[index]));
            }
        }
        let waiting = Vec::from_iter(self.games.iter().filter(|game| game.outcome().is_none()));
        let replies =
            self.opponent.legal_moves(py, &waiting, seed).inspect_err(|_| self.take_back(open))?;
        let waiting = self.games.iter_mut().filter(|game| game.outcome().is_none());
        waiting.zip(replies).try_for_each(|(game, reply)| game.play(reply)).map_err(value_error)
    }

    /// Undoes what [`play`](Self::play) did in the games that were `open`.
    fn take_back(&mut self, open: &[usize]) {
        for &index in open {
            let game = &mut self.games[index];
            if game.reopen().is_none() {
                while game.undo().is_some() && game.position().to_move() != self.sides[index] {}
            }
        }
    }

    /// Each place is an index, and whether the learner is first in the new game there.
    fn start_games(&mut self, py: Python<'_>, places: &[(usize, bool)], seed: u64) -> PyResult<()> {
        let empty = noughts_core::Game::new(self.rules, Mark::O);
        let opened = places.iter().filter(|&&(_, is_first)| !is_first).count();
        let mut openings = self.opponent.legal_moves(py, &vec![&empty; opened], seed)?.into_iter();
        for &(index, is_first) in places {
            let game = &mut self.games[index];
            // Most games began on the empty board, and going back to it needs no new memory.
            while game.undo().is_some() {}
            if *game != empty {
                game.clone_from(&empty);
            }
            if !is_first && let Some(opening) = openings.next() {
                game.play(opening).map_err(value_error)?;
            }
            self.sides[index] = game.position().to_move();
        }
        Ok(())
    }

    /// Each game's reward for the learner, and whether it is over.
    fn results<'py>(&self, py: Python<'py>) -> Results<'py> {
        let outcomes = self.games.iter().map(|game| game.outcome());
        let rewards = outcomes.clone().zip(&self.sides).map(|(outcome, &side)| match outcome {
            Some(Outcome::Won(winner)) if winner == side => 1.0,
            Some(Outcome::Won(_)) => -1.0,
            _ => 0.0,
        });
        let are_done = outcomes.map(|outcome| outcome.is_some());
        (Vec::from_iter(rewards).into_pyarray(py), Vec::from_iter(are_done).into_pyarray(py))
    }
}
