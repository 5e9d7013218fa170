//! The ways in which a game can end that its board doesn't show.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Mark, Outcome, UnknownName, find_named, named};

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

    /// The game is given up with no result. It is over as a draw is, but counts for nothing.
    pub const CALLED_OFF: Self = Self { outcome: Outcome::Draw, cause: Cause::Abandonment };

    /// `loser` gives up.
    pub const fn resignation(loser: Mark) -> Self {
        Self { outcome: Outcome::Won(loser.other()), cause: Cause::Resignation }
    }

    /// `loser` fails to make a legal move in time.
    pub const fn forfeit(loser: Mark) -> Self {
        Self { outcome: Outcome::Won(loser.other()), cause: Cause::Forfeit }
    }

    /// `loser`'s clock runs out.
    pub const fn loss_on_time(loser: Mark) -> Self {
        Self { outcome: Outcome::Won(loser.other()), cause: Cause::Time }
    }
}

/// Why a game ended before its board did.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Cause {
    /// The loser gave up.
    Resignation,
    /// The loser made no legal move in time.
    Forfeit,
    /// Both sides settled on the result.
    Agreement,
    /// One side went away.
    Abandonment,
    /// The loser's clock ran out.
    Time,
}

named!(Cause, "a cause");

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
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let all = [Self::Won(Mark::O), Self::Won(Mark::X), Self::Draw];
        find_named(text, "a result", all.into_iter().map(|it| (it.word(), it)), &[])
    }
}
