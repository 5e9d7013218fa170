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
            Refusal::ListInAnalysis => phrase!("refusal-list-in-analysis"),
            Refusal::ListNeedsTwoPeople => phrase!("refusal-list-needs-two-people"),
            Refusal::GameOver => phrase!("refusal-game-over"),
            Refusal::GameNotOver => phrase!("refusal-game-not-over"),
            Refusal::OutOfTurn(mark) => phrase!("refusal-out-of-turn", player = self.player(mark)),
            Refusal::NothingToUndo => phrase!("refusal-nothing-to-undo"),
            Refusal::NothingToRedo => phrase!("refusal-nothing-to-redo"),
            Refusal::NoPersonPlays => phrase!("refusal-no-person-plays"),
            Refusal::ComputerPlaysOn => phrase!("refusal-computer-plays-on"),
            Refusal::NoOfferToAccept => phrase!("refusal-no-offer-to-accept"),
            Refusal::NoOfferToDecline => phrase!("refusal-no-offer-to-decline"),
            Refusal::NoMoveYet => phrase!("refusal-no-move-yet"),
            Refusal::NoSuchMove(first, last) => phrase!("refusal-no-such-move", first, last),
            Refusal::NothingToReview => phrase!("review-nothing-to-review"),
            Refusal::NoReviewOpen => phrase!("refusal-no-review-open"),
            Refusal::NoSuchSideline => phrase!("refusal-no-such-sideline"),
            Refusal::AnalysisIsOpen => phrase!("refusal-analysis-is-open"),
            Refusal::LineIsOver => phrase!("refusal-line-is-over"),
            Refusal::NoSuchMoveInLine => phrase!("refusal-no-such-move-in-line"),
            Refusal::NoEarlierMove => phrase!("refusal-no-earlier-move"),
            Refusal::NoLaterMove => phrase!("refusal-no-later-move"),
            Refusal::NotAPuzzle => phrase!("refusal-not-a-puzzle"),
            Refusal::NoRematchInPuzzles => phrase!("refusal-no-rematch-in-puzzles"),
            Refusal::PuzzleOnItsWay => phrase!("refusal-puzzle-on-its-way"),
            Refusal::EndsPuzzleBadly(it) => phrase!("refusal-ends-puzzle", cell = self.cell(it)),
            Refusal::Watching => phrase!("refusal-watching"),
            Refusal::OnlyOnOneDevice => phrase!("refusal-only-on-one-device"),
            Refusal::CoachIsOff => phrase!("refusal-coach-is-off"),
            Refusal::RulesChanged => phrase!("refusal-rules-changed"),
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
