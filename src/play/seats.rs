//! Who sits on each side, and what they are called.

use std::fmt;
use std::str::FromStr;

use noughts_arena::{Who, WhoError};
use noughts_core::Mark;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Computer(Who),
}

impl Seat {
    pub(crate) const fn computer(&self) -> Option<&Who> {
        match self {
            Self::Person => None,
            Self::Computer(who) => Some(who),
        }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::Person);
        }
        text.parse().map(Self::Computer).map_err(|why| match why {
            WhoError::Unknown(_) => format!("{why}, or human for a person"),
            _ => why.to_string(),
        })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("human"),
            Self::Computer(who) => who.fmt(f),
        }
    }
}

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum First {
    O,
    X,
    Random,
}

/// What to call O and X, as given. Escape them before they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names([String; 2]);

impl Names {
    /// A side's name, unless it was left blank.
    pub(crate) fn of(&self, mark: Mark) -> Option<&str> {
        Some(self.0[mark.index()].trim()).filter(|name| !name.is_empty())
    }
}

impl From<[String; 2]> for Names {
    fn from(names: [String; 2]) -> Self {
        Self(names)
    }
}

impl From<Names> for [String; 2] {
    fn from(names: Names) -> Self {
        names.0
    }
}

impl FromStr for Names {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        names.try_into().map(Self).map_err(|_| "give two names, O's and then X's, such as Ann,Ben")
    }
}
