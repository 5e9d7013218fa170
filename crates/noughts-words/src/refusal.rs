//! Why a command or an entry changed nothing.

use noughts_core::{CellError, MoveError};
use noughts_session::Refusal;

use crate::{Narrator, Phrase, phrase};

impl Narrator {
    /// Why the session refused a command.
    pub fn refusal(&self, refusal: &Refusal) -> Phrase {
        match *refusal {
            Refusal::IllegalMove(ref why) => self.illegal_move(why),
            Refusal::IllegalMoveInList(number, ref why) => {
                phrase!("refusal-illegal-move-in-list", number, why = self.illegal_move(why))
            }
            Refusal::OutOfTurn(mark) => phrase!("refusal-out-of-turn", player = self.player(mark)),
            Refusal::NoMoveYet(marks) => phrase!("refusal-no-move-yet", marks),
            Refusal::NoSuchMove(first, last) => phrase!("refusal-no-such-move", first, last),
            Refusal::EndsPuzzleBadly(it) => {
                phrase!("refusal-ends-puzzle-badly", cell = self.cell(it))
            }
            _ => Phrase::message(refusal.into(), Vec::new()),
        }
    }

    fn illegal_move(&self, why: &MoveError) -> Phrase {
        match *why {
            MoveError::Taken(cell, mark) => phrase!("refusal-taken", cell = self.cell(cell), mark),
            MoveError::OffBoard(cell, size) => {
                let last = Phrase::text(size.last_cell());
                phrase!("refusal-off-the-board", cell = self.cell(cell), last)
            }
            MoveError::GameOver(cell) => phrase!("refusal-too-late", cell = self.cell(cell)),
            MoveError::Forbidden(cell, foul) => {
                phrase!("refusal-forbidden", cell = self.cell(cell), foul = Phrase::choice(foul))
            }
        }
    }
}

/// Why what was typed names no cell.
pub fn cell_error(error: CellError) -> Phrase {
    match error {
        CellError::NoSuchNumber(entry, first, last) => {
            phrase!("refusal-no-such-number", entry, first, last)
        }
        CellError::NoSuchPlace(entry, size) => {
            phrase!("refusal-no-such-place", entry, rows = size.rows(), columns = size.cols())
        }
        CellError::NoSuchName(entry, last) => {
            phrase!("refusal-no-such-name", entry, last = Phrase::text(last))
        }
        CellError::NotUnderstood(entry, example) => {
            phrase!("refusal-not-a-cell", entry, example = Phrase::text(example))
        }
    }
}
