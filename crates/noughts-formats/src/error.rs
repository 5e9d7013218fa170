//! The one error that reading gives.

use std::fmt;

use noughts_core::{Rule, joined};

/// Why a text can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}{}{}", if fitting.is_empty() { "" } else { "; it would fit --rule " }, joined(fitting, " or --rule "))]
pub struct ReadError {
    /// The cause, as a clause.
    pub why: String,
    /// The rules under which it could be, if it names none itself.
    pub fitting: Vec<Rule>,
}

impl ReadError {
    /// An error that no choice of rule would avoid.
    pub fn because(why: impl fmt::Display) -> Self {
        Self { why: why.to_string(), fitting: Vec::new() }
    }

    /// A line, counted from 1, can't be read.
    pub(crate) fn damaged_line(line: usize, why: impl fmt::Display) -> Self {
        Self::because(format!("line {line} is damaged or cut off: {why}"))
    }

    /// A file has fewer games than the number of the one that is `wanted`.
    pub(crate) fn no_such_game(wanted: usize, games: usize) -> Self {
        match games {
            1 => Self::because("it holds only one game"),
            _ => Self::because(format!("it has no game {wanted}; its last is game {games}")),
        }
    }
}
