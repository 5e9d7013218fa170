//! Which lines win.

use std::fmt;

use crate::{Cell, Direction, Size};

/// A board, and how many marks in a row win on it. The default is three in a row on 3x3.
///
/// ```
/// use noughts_core::{Rules, Size};
///
/// assert_eq!(Rules::default().lines().count(), 8);
/// let gomoku = Rules::new(Size::new(15, 15)?, None)?;
/// assert_eq!(gomoku.in_a_row(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    in_a_row: u8,
}

/// A line length that the board can't be played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{in_a_row} in a row can't be played on {size}; choose from 2 to {}", longer_side(*size))]
pub struct RulesError {
    size: Size,
    in_a_row: usize,
}

fn longer_side(size: Size) -> usize {
    size.rows().max(size.cols())
}

impl Rules {
    /// Rules for a board. `in_a_row` runs from 2 to the longer side. It defaults to the shorter
    /// side, kept between 3 and 5 and never above the longer side.
    pub fn new(size: Size, in_a_row: Option<usize>) -> Result<Self, RulesError> {
        let usual = size.rows().min(size.cols()).clamp(3, 5).min(longer_side(size));
        let in_a_row = in_a_row.unwrap_or(usual);
        if (2..=longer_side(size)).contains(&in_a_row) {
            Ok(Self { size, in_a_row: in_a_row as u8 })
        } else {
            Err(RulesError { size, in_a_row })
        }
    }

    /// The size of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win. More win too.
    pub const fn in_a_row(self) -> usize {
        self.in_a_row as usize
    }

    /// Every line of exactly [`in_a_row`](Self::in_a_row) cells. Whoever fills one has won.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let starts = self.size.cells().flat_map(|start| Direction::ALL.map(|way| (start, way)));
        starts.filter_map(move |(start, direction)| {
            self.size.step(start, direction, self.in_a_row() as isize - 1)?;
            Some(Line::new(start, direction, self.in_a_row()))
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::default(), in_a_row: 3 }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {} in a row", self.size, self.in_a_row)
    }
}

/// Neighbouring cells in a row, a column or a diagonal.
///
/// ```
/// let top_row = noughts_core::Rules::default().lines().next().unwrap();
/// let names: Vec<String> = top_row.cells().map(|cell| cell.to_string()).collect();
/// assert_eq!(names, ["a1", "b1", "c1"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Cell,
    direction: Direction,
    length: u8,
}

impl Line {
    pub(crate) const fn new(start: Cell, direction: Direction, length: usize) -> Self {
        Self { start, direction, length: length as u8 }
    }

    /// The way the line runs.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The cells, from one end to the other.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length as isize)
            .map_while(move |distance| Size::LARGEST.step(self.start, self.direction, distance))
    }
}
