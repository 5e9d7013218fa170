//! The two sides.

use std::fmt;
use std::str::FromStr;

use crate::text::{excerpt, unwrap_entry};

/// A nought or a cross, and so the side that plays it.
///
/// ```
/// use noughts_core::Mark;
///
/// assert_eq!("x".parse(), Ok(Mark::O.other()));
/// assert_eq!(Mark::X.to_string(), "X");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Noughts.
    O,
    /// Crosses.
    X,
}

impl Mark {
    /// Both marks, in the order of [`Mark::index`].
    pub const BOTH: [Self; 2] = [Self::O, Self::X];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }

    /// 0 for O and 1 for X, for arrays that hold something for each side.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The lower-case letter that positions and files use.
    pub const fn letter(self) -> char {
        match self {
            Self::O => 'o',
            Self::X => 'x',
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().to_ascii_uppercase().fmt(f)
    }
}

/// Text that names neither side.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a side; use o or x")]
pub struct MarkError(String);

impl FromStr for Mark {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        match unwrap_entry(text) {
            "o" | "O" => Ok(Self::O),
            "x" | "X" => Ok(Self::X),
            _ => Err(MarkError(excerpt(text))),
        }
    }
}
