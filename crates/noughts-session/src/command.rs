//! What a face asks of a session, and why it may be refused.

use noughts_core::{Cell, Mark};
use serde::{Deserialize, Serialize};

use crate::SidelineKind;
use crate::text::sentence;

/// Something that a person asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Puts the mover's mark in a cell.
    Play(Cell),
    /// Takes back a resignation, or else a person's last move and any reply to it.
    Undo,
    /// Puts back what the last undo took.
    Redo,
    /// Gives up, for the person to move or the only person playing.
    Resign,
    /// Ends the game as a draw.
    Draw,
    /// Starts again once the game is over, with the other side first. In a puzzle, at any time, it
    /// sets the next.
    Rematch,
    /// Agrees to the other side's [`Offer`].
    Accept,
    /// Turns down the other side's offer, or withdraws one's own.
    Decline,
    /// Asks for a good move, and the reason for it.
    Hint,
    /// Shows or hides what each move is worth.
    Values(bool),
    /// Tells what each side threatens.
    Threats,
    /// Opens the review, where the game turned.
    Review,
    /// Opens the review at the move with this number.
    Show(usize),
    /// Goes so many moves on in the review or its sideline, or back if negative.
    Step(isize),
    /// Steps into a line of the fault on show. Showing any move leaves it.
    Follow(SidelineKind),
    /// Goes to the review's next fault.
    NextFault,
    /// Goes to the review's previous fault.
    PreviousFault,
    /// Closes the review.
    LeaveReview,
    /// Starts a new game from just before the move with this number.
    Retry(usize),
    /// Opens the analysis board at the position on show. While it is open, the commands that play,
    /// undo, redo, step and show act on it, and the game waits.
    Analyse,
    /// Says whether the analysis board is in view. The engine rests while it is not.
    Watch(bool),
    /// Closes the analysis board.
    LeaveAnalysis,
}

impl Command {
    /// Whether it only looks at a review or an analysis, and so changes nothing for anyone else.
    pub const fn only_looks(self, is_analysing: bool) -> bool {
        match self {
            Self::Review | Self::Show(_) | Self::Step(_) | Self::LeaveReview => true,
            Self::NextFault | Self::PreviousFault | Self::Follow(_) => true,
            Self::Analyse | Self::Watch(_) | Self::LeaveAnalysis => true,
            Self::Play(_) | Self::Undo | Self::Redo => is_analysing,
            _ => false,
        }
    }
}

/// Who gives a command, or looks at a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Giver {
    /// All the people playing, who share a screen and so have agreed already.
    Everyone,
    /// One person, whose opponent is far away. What needs both of them becomes an [`Offer`].
    Side(Mark),
    /// Someone with no seat.
    Watcher,
}

/// A command that waits for the other side to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// [`Command::Undo`].
    Undo,
    /// [`Command::Draw`].
    Draw,
    /// [`Command::Rematch`].
    Rematch,
}

/// Why a command changed nothing, in a sentence or two that are safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// Makes a sentence of `clause`.
    pub fn because(clause: impl std::fmt::Display) -> Self {
        Self(sentence(clause))
    }

    /// The same as a clause, for an error's message.
    pub fn clause(&self) -> String {
        let mut clause = self.0.trim_end_matches('.').to_owned();
        clause.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        clause
    }
}
