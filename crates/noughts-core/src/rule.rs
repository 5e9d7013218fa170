//! The rules that a game can be played by, and what sets each apart from the others.

use crate::{Size, named};

/// What K in a row does.
///
/// ```
/// use noughts_core::Rule;
///
/// assert_eq!("Standard".parse(), Ok(Rule::Exact));
/// assert_eq!(Rule::from_gomocup(4), Some(Rule::Renju));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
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

named!(Rule, "a rule", "standard" => Exact, "misère" => Misere, "mise\u{300}re" => Misere);

impl Rule {
    /// Whether K in a row end the game, given whether their side moved first, whether its marks
    /// make the run longer, and whether the other side's touch both its ends.
    #[inline]
    pub const fn line_counts(self, has_started: bool, is_longer: bool, is_enclosed: bool) -> bool {
        match self {
            Self::Freestyle | Self::Misere => true,
            Self::Exact => !is_longer,
            Self::Caro => is_longer || !is_enclosed,
            Self::ExactCaro => !is_longer && !is_enclosed,
            Self::Renju => !is_longer || !has_started,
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
