//! A match's result as an Elo difference.

use noughts_arena::Tally;
use pyo3::prelude::*;

/// The Elo difference and its interval, from a match's results and its pairs' half points.
#[pyfunction]
pub(crate) fn rating(results: [usize; 3], pairs: [usize; 5]) -> (Option<f64>, [Option<f64>; 2]) {
    let mut tally = Tally::default();
    ([tally.wins, tally.draws, tally.losses], tally.pairs) = (results, pairs);
    (tally.elo(), tally.elo_interval())
}
