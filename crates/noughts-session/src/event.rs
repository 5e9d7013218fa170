//! What a session has to tell its host.

use noughts_core::{Cell, Mark, SavedGame};
use serde::{Deserialize, Serialize};

use crate::{Question, Score};

/// Work for a host, or news for a face that tells a game as it goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Keep this game, in place of any earlier record with its id.
    Save(Box<Record>),
    /// Forget this game, which has become the one it came from again.
    Discard(GameId),
    /// Find the answer to this, and to no earlier question.
    Think(Box<Question>),
    /// No answer is wanted any more.
    StopThinking,
    /// A new game has branched from the one before, which stays whole.
    Branched,
    /// A rematch has begun.
    Rematched,
    /// A move was made.
    Played {
        /// Who moved.
        mark: Mark,
        /// Where.
        cell: Cell,
    },
    /// Something else happened.
    Told {
        /// What, in sentences.
        words: String,
        /// Where on the board to look.
        cell: Option<Cell>,
    },
}

/// Tells one session's games apart, so that a later one never replaces an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub(crate) u32);

/// How a session came by a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// It was in the set-up.
    Setup,
    /// It followed a finished game.
    Rematch,
    /// It branched from a move of another game.
    Retry,
    /// The end of the game with this id was taken back.
    Undo(GameId),
}

/// All that is needed to go on with a game later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Which game this is.
    pub id: GameId,
    /// Where it came from.
    pub origin: Origin,
    /// The game and its players.
    pub saved: SavedGame,
    /// How the games before it ended.
    pub score: Score,
}
