//! From a word on the command line to a player.

use std::fmt;
use std::str::FromStr;

use noughts_core::{Player, Rules};
use noughts_engine::Level;

/// A computer player, as it is named on the command line and in saved games.
///
/// ```
/// use noughts_arena::Who;
///
/// let who: Who = "Best".parse()?;
/// assert_eq!(who.to_string(), "best");
/// # Ok::<(), noughts_arena::WhoError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Who {
    /// One of the built-in levels.
    Level(Level),
}

/// Why a player can't be seated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WhoError {
    /// No player has this name.
    #[error(
        "\"{0}\" is not a player; the computer's levels are random, easy, medium, hard and best"
    )]
    Unknown(String),
    /// The player can't play by these rules.
    #[error("{0} plays only on 3x3 and smaller boards; on {size}, use random", size = .1.size())]
    WrongRules(Who, Rules),
}

impl Who {
    /// Makes the player, ready for a game by these rules.
    pub fn player(&self, rules: Rules, seed: u64) -> Result<Box<dyn Player>, WhoError> {
        match self {
            Self::Level(level) if level.plays(rules) => Ok(level.player(seed)),
            Self::Level(_) => Err(WhoError::WrongRules(self.clone(), rules)),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
        }
    }
}

impl FromStr for Who {
    type Err = WhoError;

    fn from_str(text: &str) -> Result<Self, WhoError> {
        let text = text.trim();
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
        level.copied().map(Self::Level).ok_or_else(|| WhoError::Unknown(text.to_owned()))
    }
}
