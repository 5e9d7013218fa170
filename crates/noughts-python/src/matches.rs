//! A match between two policies.

use noughts_arena::{Tally, play_in_batches};
use pyo3::prelude::*;

use crate::arguments::number;
use crate::game::Game;
use crate::policy::Policy;
use crate::waiting::{Watch, tell};

/// The wins, draws and losses, the forfeits, the Elo difference and its interval, and for each
/// policy the first illegal action that it chose and the position.
type Answer = ([usize; 3], [usize; 2], [Option<f64>; 3], [Option<(usize, String)>; 2]);

/// `board` has the rules, and `next_seed` is called before each policy's turn.
#[pyfunction]
pub(crate) fn play_match(
    policies: [Policy; 2],
    board: PyRef<'_, Game>,
    games: usize,
    next_seed: &Bound<'_, PyAny>,
    progress: Watch,
) -> PyResult<Answer> {
    let (py, rules, mut first_illegal) = (board.py(), board.rules(), [None, None]);
    let choose = |seat: usize, games: &[&noughts_core::Game]| {
        let moves = policies[seat].moves(py, games, next_seed.call0()?.extract()?)?;
        for (position, &cell) in games.iter().map(|game| game.position()).zip(&moves) {
            if first_illegal[seat].is_none() && position.refusal(cell).is_some() {
                first_illegal[seat] = Some((number(rules.size(), cell), position.to_string()));
            }
        }
        Ok(moves)
    };
    let on_round = |tally: &Tally| tell(py, &progress, tally.games() as f64 / games as f64);
    let tally = play_in_batches(rules, games, choose, on_round)?;
    let (Tally { wins, draws, losses, forfeits, .. }, [low, high]) = (tally, tally.elo_interval());
    Ok(([wins, draws, losses], forfeits, [tally.elo(), low, high], first_illegal))
}
