//! The ways in which a game can end that its board doesn't show.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{excerpt, unwrap_entry};
use crate::{Mark, Outcome};

/// A result that was reached off the board, and why.
///
/// ```
/// use noughts_core::{Ending, Game, Mark, Outcome, Rules};
///
/// let mut game = Game::new(Rules::default(), Mark::O);
/// assert!(game.end(Ending::resignation(Mark::O)));
/// assert_eq!(game.outcome(), Some(Outcome::Won(Mark::X)));
/// assert!(game.play("b2".parse()?).is_err());
/// # Ok::<(), noughts_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ending {
    /// The result.
    pub outcome: Outcome,
    /// What brought it about.
    pub cause: Cause,
}

impl Ending {
    /// Both sides settle for a draw.
    pub const AGREED_DRAW: Self = Self { outcome: Outcome::Draw, cause: Cause::Agreement };

    /// `loser` gives up.
    pub const fn resignation(loser: Mark) -> Self {
        Self { outcome: Outcome::Won(loser.other()), cause: Cause::Resignation }
    }

    /// `loser` fails to make a legal move in time.
    pub const fn forfeit(loser: Mark) -> Self {
        Self { outcome: Outcome::Won(loser.other()), cause: Cause::Forfeit }
    }
}

/// Why a game ended before its board did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Cause {
    /// The loser gave up.
    Resignation,
    /// The loser made no legal move in time.
    Forfeit,
    /// Both sides settled on the result.
    Agreement,
}

impl Cause {
    const fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Forfeit => "forfeit",
            Self::Agreement => "agreement",
        }
    }
}

impl FromStr for Cause {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        [Self::Resignation, Self::Forfeit, Self::Agreement]
            .into_iter()
            .find(|cause| cause.name().eq_ignore_ascii_case(unwrap_entry(text)))
            .ok_or_else(|| {
                format!(
                    "\"{}\" is not a cause; use resignation, forfeit or agreement",
                    excerpt(text)
                )
            })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Outcome {
    /// `o`, `x` or `draw`, as in files and JSON.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Won(Mark::O) => "o",
            Self::Won(Mark::X) => "x",
            Self::Draw => "draw",
        }
    }
}

impl FromStr for Outcome {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if unwrap_entry(text).eq_ignore_ascii_case("draw") {
            return Ok(Self::Draw);
        }
        Mark::from_str(text)
            .map(Self::Won)
            .map_err(|_| format!("\"{}\" is not a result; use o, x or draw", excerpt(text)))
    }
}
