//! The rules' names. What each one means is in [`Rules`](crate::Rules).

use std::fmt;
use std::str::FromStr;

use crate::Size;
use crate::text::{excerpt, unwrap_entry};

/// What K in a row does.
///
/// ```
/// use noughts_core::Rule;
///
/// assert_eq!("Standard".parse(), Ok(Rule::Exact));
/// assert_eq!(Rule::from_gomocup(4), Some(Rule::Renju));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Rule {
    /// K or more in a row win.
    #[default]
    Freestyle,
    /// Exactly K win. A longer line is legal, and counts for nothing.
    Exact,
    /// More than K win, and so do exactly K, unless the other side's marks touch both ends.
    Caro,
    /// Exactly K win, unless the other side's marks touch both ends.
    ExactCaro,
    /// The first mover needs exactly five, and may make no [`Foul`](crate::Foul). The other side
    /// wins with five or more.
    Renju,
    /// K or more in a row lose.
    Misere,
}

/// A word that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a rule; use freestyle, exact, caro, exact-caro, renju or misere")]
pub struct RuleError(String);

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Exact, Self::Caro, Self::ExactCaro, Self::Renju, Self::Misere];

    /// The word for it in flags and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Caro => "caro",
            Self::ExactCaro => "exact-caro",
            Self::Renju => "renju",
            Self::Misere => "misere",
        }
    }

    /// Its number in the Gomocup protocol, if it has one.
    pub const fn gomocup(self) -> Option<u8> {
        match self {
            Self::Freestyle => Some(0),
            Self::Exact => Some(1),
            Self::Renju => Some(4),
            Self::Caro => Some(8),
            Self::ExactCaro => Some(9),
            Self::Misere => None,
        }
    }

    /// The rule with this number in the Gomocup protocol.
    pub fn from_gomocup(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.gomocup() == Some(number))
    }

    /// The board that it is played on if none is named.
    pub fn usual_size(self) -> Size {
        match self {
            Self::Freestyle | Self::Exact | Self::Misere => Size::default(),
            Self::Caro | Self::ExactCaro | Self::Renju => Size::GOMOKU,
        }
    }

    /// `None` for freestyle, which files and links leave out.
    pub fn unless_usual(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match unwrap_entry(text).to_lowercase().replace(['_', ' '], "-").as_str() {
            "standard" => Ok(Self::Exact),
            "misère" | "mise\u{300}re" => Ok(Self::Misere),
            name => {
                let rule = Self::ALL.iter().find(|rule| rule.name() == name);
                rule.copied().ok_or_else(|| RuleError(excerpt(text)))
            }
        }
    }
}
