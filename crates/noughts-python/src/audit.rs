//! The audit of a policy.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use noughts_arena::{Audit, AuditError, Mistake, Sample, SeatVerdict};
use noughts_core::{Cell, Game, Limits, Position, Rules};
use pyo3::prelude::*;

use crate::arguments::{self, count, number, value_error};
use crate::policy::{self, Policy};
use crate::waiting::{Watch, abandonably, tell, watched};

/// The value, the worst result, and the game that shows it.
type Seat = (String, String, Option<Vec<usize>>);

/// The position, the move, and better ones.
type Example = (String, usize, Vec<usize>);

/// How many positions of a sample a policy is asked about at once.
const BATCH: usize = 4096;

/// An exception from the policy, or one about it.
struct Failure(PyErr);

impl From<AuditError> for Failure {
    fn from(why: AuditError) -> Self {
        Self(value_error(why))
    }
}

/// Returns the two seats, the mistakes and the positions.
#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    policy: Policy,
    size: Option<&Bound<'_, PyAny>>,
    k: Option<&Bound<'_, PyAny>>,
    rule: &str,
    progress: Watch,
) -> PyResult<(Seat, Seat, usize, usize)> {
    let rules = arguments::rules(size, k, rule)?;
    let size = rules.size();
    let audit = abandonably(py, move || Audit::new(rules))?
        .map_err(|why| value_error(format!("{why}; try sample=1000")))?;
    let mut asked = 0;
    let ask = |batch: &[Position]| {
        Python::attach(|py| {
            tell(py, &progress, asked as f64 / audit.positions() as f64)?;
            asked += batch.len();
            choices(py, &policy, rules, batch)
        })
        .map_err(Failure)
    };
    let verdict = py.detach(|| audit.run(ask));
    let verdict = verdict.map_err(|Failure(why)| why)?;
    let seat = |seat: SeatVerdict| {
        let line =
            seat.line.map(|cells| cells.into_iter().map(|cell| number(size, cell)).collect());
        (seat.value.to_string(), seat.worst.to_string(), line)
    };
    Ok((seat(verdict.first), seat(verdict.second), verdict.mistakes, audit.positions()))
}

fn choices(
    py: Python<'_>,
    policy: &Policy,
    rules: Rules,
    batch: &[Position],
) -> PyResult<Vec<Vec<Cell>>> {
    let function = match policy {
        Policy::Player(player) => return player.get().choices(py, rules, batch),
        Policy::Function(function) => function.bind(py),
    };
    let moves = policy::ask(function, &Vec::from_iter(batch))?;
    batch
        .iter()
        .zip(moves)
        .map(|(position, cell)| policy::check(position, cell).map(|()| vec![cell]))
        .collect()
}

/// Returns the positions, the mistakes, the unproved moves and an example.
#[pyfunction]
pub(crate) fn audit_sample(
    py: Python<'_>,
    policy: Policy,
    board: PyRef<'_, crate::game::Game>,
    sample: &Bound<'_, PyAny>,
    seed: u64,
    progress: Watch,
) -> PyResult<(usize, usize, usize, Option<Example>)> {
    let (rules, wanted) = (board.game.position().rules(), count("sample", sample)?);
    if !(1..=Sample::LARGEST).contains(&wanted) {
        return Err(value_error(format!("sample must be from 1 to {}", Sample::LARGEST)));
    }
    let (threads, found) = (arguments::threads(None)?, AtomicUsize::new(0));
    let share_done = || found.load(Relaxed) as f64 / wanted as f64;
    let sample = watched(py, &Limits::default(), &progress, share_done, |limits| {
        Sample::find(rules, wanted, seed, threads, limits.stop(), |count| {
            found.store(count, Relaxed)
        })
    })?;
    let (games, mut moves) =
        (Vec::from_iter(sample.positions().cloned().map(Game::from)), Vec::new());
    for batch in games.chunks(BATCH) {
        moves.extend(policy.legal_moves(py, &Vec::from_iter(batch), seed)?);
    }
    let verdict = abandonably(py, move || sample.judge(moves))?.map_err(value_error)?;
    let example = verdict.example().map(|Mistake { position, cell, better, .. }| {
        let number = |&cell: &Cell| number(rules.size(), cell);
        (position.to_string(), number(cell), better.iter().map(number).collect())
    });
    Ok((games.len(), verdict.mistakes.len(), verdict.unproved, example))
}
