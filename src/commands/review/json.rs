//! A review as `--json` prints it.

use noughts_core::{Cell, Game};
use noughts_engine::{ReviewedMove, Value};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report {
    /// Which game of its file it is, under `--all`.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    result: &'static str,
    moves: Vec<Move>,
}

impl Report {
    pub(super) fn on(game: &Game, index: Option<usize>, moves: &[ReviewedMove]) -> Self {
        Self { index, result: game.result_word(), moves: moves.iter().map(Move::from).collect() }
    }
}

#[derive(Serialize)]
struct Move {
    mark: char,
    cell: String,
    before: &'static str,
    after: &'static str,
    better: Vec<String>,
    punishment: Vec<String>,
    /// These three are not proved.
    chance: f32,
    opinion: Option<String>,
    expected: Vec<Cell>,
}

impl From<&ReviewedMove> for Move {
    fn from(reviewed: &ReviewedMove) -> Self {
        Self {
            mark: reviewed.mark.letter(),
            cell: reviewed.cell.to_string(),
            before: Value::word(reviewed.before),
            after: Value::word(reviewed.after),
            better: reviewed.better.iter().map(Cell::to_string).collect(),
            punishment: reviewed.punishment.iter().map(Cell::to_string).collect(),
            chance: reviewed.chance(),
            opinion: reviewed.preferred.map(|cell| cell.to_string()),
            expected: match reviewed.lesson.fault.is_some() && reviewed.punishment.is_empty() {
                true => reviewed.lesson.then.moves.clone(),
                false => Vec::new(),
            },
        }
    }
}
