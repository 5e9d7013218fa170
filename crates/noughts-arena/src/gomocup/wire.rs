//! The pieces of a line, which both ends read and write alike.

use std::fmt;

use noughts_core::{Cell, Size};

/// A line's first word in capitals, and the rest of it.
pub(super) fn keyword(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

/// Reads exactly `N` whole numbers with commas between them.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let fields = text.splitn(N, ',').map(|field| field.trim().parse().ok());
    fields.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A column and a row, from 0 at the top left. It need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i64,
    pub(super) y: i64,
}

impl Point {
    pub(super) fn parse(text: &str) -> Option<Self> {
        numbers(text).map(|[x, y]| Self { x, y })
    }

    pub(super) fn cell(self, size: Size) -> Option<Cell> {
        size.cell(self.y.try_into().ok()?, self.x.try_into().ok()?)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.col() as i64, y: cell.row() as i64 }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Takes from each list in turn, which is an order that the stones could have been played in.
pub(super) fn in_turns<'a>(first: &'a [Cell], second: &'a [Cell]) -> impl Iterator<Item = Cell> {
    let rounds = 0..first.len().max(second.len());
    rounds.flat_map(|round| [first.get(round), second.get(round)]).flatten().copied()
}
