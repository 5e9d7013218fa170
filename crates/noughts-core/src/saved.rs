//! A game together with how it was being played.

use serde::{Deserialize, Serialize};

use crate::{Game, Numbering};

/// All that is kept of a game. `noughts-formats` reads and writes it as a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SavedGame {
    /// The game so far.
    pub game: Game,
    /// What a bare number meant.
    pub numbering: Option<Numbering>,
    /// What to call O and X.
    pub names: Option<[String; 2]>,
    /// Who played O and X, as on the command line. This crate gives the words no meaning.
    pub players: [Option<String>; 2],
}

impl SavedGame {
    /// A game with nothing said about how it is played.
    pub const fn new(game: Game) -> Self {
        Self { game, numbering: None, names: None, players: [None, None] }
    }
}
