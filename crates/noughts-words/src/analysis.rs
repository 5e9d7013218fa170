//! What moves are worth. A percentage is always an opinion, and "wins" is always a proof.

use noughts_core::{Cell, Outcome};
use noughts_engine::Value;
use noughts_session::{AnalysisView, RatedMove, Standing};

use crate::{Narrator, Phrase, game, phrase};

/// More of a line than this would not fit on 80 columns.
const MOVES_SHOWN: usize = 11;
/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 9;

/// `wins in 3`, `draws` or `62%`.
pub fn candidate_rating(candidate: &RatedMove) -> Phrase {
    match candidate.percent {
        Some(percent) => phrase!("coach-percent", percent),
        None => {
            let moves = candidate.win_in.unwrap_or(0);
            phrase!("coach-rating", value = Value::word(candidate.value), moves)
        }
    }
}

impl Narrator {
    /// `h8: 62%, then i9 j7`.
    pub fn candidate(&self, candidate: &RatedMove) -> Phrase {
        let (cell, rating) = (self.cell(candidate.cell), candidate_rating(candidate));
        let play = Phrase::spaced(self.cells(&candidate.then).into_iter().take(MOVES_SHOWN));
        match candidate.then.len() {
            0 => phrase!("coach-candidate", cell, rating),
            1..=MOVES_SHOWN => phrase!("coach-candidate-and-play", cell, rating, play),
            _ => phrase!("coach-candidate-and-some-play", cell, rating, play),
        }
    }

    /// Where the analysis board stands.
    pub fn analysis_status(&self, analysis: &AnalysisView) -> Phrase {
        match analysis.mover {
            Some(mover) => phrase!("coach-analysing", number = analysis.number + 1, mover),
            None => phrase!("coach-end-of-line"),
        }
    }

    /// What is proved or thought of the position there.
    pub fn standing(&self, analysis: &AnalysisView) -> Phrase {
        match analysis.standing {
            Standing::Thinking => phrase!("coach-thinking"),
            Standing::Over(outcome) => game::result(outcome, analysis.number),
            Standing::Proved(Outcome::Won(side)) => phrase!("coach-proved-win", side),
            Standing::Proved(Outcome::Draw) => phrase!("coach-proved-draw"),
            Standing::CanDraw(side) => phrase!("coach-can-draw", side),
            Standing::BestMovesLose(_) => phrase!("coach-best-moves-lose"),
            Standing::Opinion(o) => phrase!("coach-opinion", o, x = 100 - o),
            Standing::Unknown => phrase!("coach-nothing-proved"),
        }
    }

    /// Each value and the moves that have it, for those who can't see the board. Cells are named
    /// where they are few or are the ones to choose from, and otherwise counted.
    pub fn values(&self, values: &[(Cell, Option<Value>)]) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        for wanted in [Some(Value::Win), Some(Value::Draw), None, Some(Value::Loss)] {
            let cells = Vec::from_iter(values.iter().filter(|it| it.1 == wanted).map(|it| it.0));
            let is_best_proved = sentences.is_empty() && wanted > Some(Value::Loss);
            let cells = match cells.len() {
                0 => continue,
                1..=MOST_NAMED => Phrase::all_of(self.cells(&cells)),
                count if is_best_proved => {
                    let some = Phrase::series(self.cells(&cells[..MOST_NAMED]));
                    phrase!("coach-cells-and-more", some, count = count - MOST_NAMED)
                }
                count => phrase!("coach-cell-count", count),
            };
            sentences.push(phrase!("coach-cells-with-value", value = Value::word(wanted), cells));
        }
        sentences
    }
}
