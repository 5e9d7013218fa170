//! Cells as people type them.

use std::str::FromStr;

use crate::text::{excerpt, unwrap_entry};
use crate::{Cell, RowsFrom, Size, named};

/// What a bare number means.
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Numbering {
    /// From 0, row by row.
    #[default]
    Zero,
    /// From 1, row by row.
    One,
    /// As on a numeric keypad, with 7 8 9 on top. Only on 3x3.
    Numpad,
    /// As in the magic square 8 3 4 / 1 5 9 / 6 7 2, whose lines sum to 15. Only on 3x3.
    Magic,
}

named!(Numbering, "a numbering");

/// A numbering doesn't cover a board of this size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {0} numbering is only for 3x3; on {1}, use zero or one")]
pub struct NumberingError(Numbering, Size);

/// Why an entry names no cell. Each kind starts with what was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// The board has no cell with this number. Its first number and its last follow.
    #[error("{0} is off the board: numbers run from {1} to {2}")]
    NoSuchNumber(String, usize, usize),
    /// A board of this size has no such row and column.
    #[error("{0} is off the board: rows run from 1 to {rows}, columns from 1 to {cols}", rows = .1.rows(), cols = .1.cols())]
    NoSuchPlace(String, Size),
    /// The board has no cell of this name. Its last cell follows.
    #[error("{0} is off the board: names run from a1 to {1}")]
    NoSuchName(String, Cell),
    /// The entry has none of the forms of a cell. One that would do follows.
    #[error("\"{0}\" is not understood; write a cell like {1}")]
    NotUnderstood(String, Cell),
}

/// Reads the cells of one board as a number, a row and a column from 1, or a name.
///
/// ```
/// use noughts_core::{Notation, Numbering, Size};
///
/// let notation = Notation::new(Size::default(), Numbering::Zero)?;
/// for entry in ["1", "1, 2", "b1", "(1B)"] {
///     assert_eq!(notation.parse(entry)?.to_string(), "b1");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    size: Size,
    numbering: Numbering,
    rows_from: RowsFrom,
}

impl Notation {
    /// Fails if the numbering doesn't cover the board.
    pub fn new(size: Size, numbering: Numbering) -> Result<Self, NumberingError> {
        if matches!(numbering, Numbering::Numpad | Numbering::Magic) && size != Size::default() {
            return Err(NumberingError(numbering, size));
        }
        Ok(Self { size, numbering, rows_from: RowsFrom::Top })
    }

    /// The same, but with rows counted from this edge. Bare numbers stay where they are.
    #[must_use]
    pub const fn counting(self, rows_from: RowsFrom) -> Self {
        Self { rows_from, ..self }
    }

    /// The edge at which row 1 is.
    pub const fn rows_from(self) -> RowsFrom {
        self.rows_from
    }

    /// The cell that prints as the name of `cell`.
    pub fn name(self, cell: Cell) -> Cell {
        self.rows_from.convert(cell, self.size)
    }

    /// What a bare number means.
    pub const fn numbering(self) -> Numbering {
        self.numbering
    }

    /// The number of a cell, if the board has it.
    pub fn number(self, cell: Cell) -> Option<usize> {
        let index = self.size.index_of(cell)?;
        Some(match self.numbering {
            Numbering::Zero => index,
            Numbering::One => index + 1,
            Numbering::Numpad => [7, 8, 9, 4, 5, 6, 1, 2, 3][index],
            Numbering::Magic => [8, 3, 4, 1, 5, 9, 6, 7, 2][index],
        })
    }

    /// Reads a cell in any of its forms.
    pub fn parse(self, text: &str) -> Result<Cell, CellError> {
        let (size, typed) = (self.size, || excerpt(unwrap_entry(text)));
        let named = |row, col| Some(self.name(cell_from_one(size, row, col)?));
        match Entry::parse(text) {
            Some(Entry::Number(number)) => {
                let first = usize::from(self.numbering != Numbering::Zero);
                (size.cells().find(|&cell| self.number(cell) == Some(number)))
                    .ok_or_else(|| CellError::NoSuchNumber(typed(), first, first + size.area() - 1))
            }
            Some(Entry::RowAndColumn(row, col)) => {
                named(row, col).ok_or_else(|| CellError::NoSuchPlace(typed(), size))
            }
            Some(Entry::Name { row, col }) => {
                named(row, col).ok_or_else(|| CellError::NoSuchName(typed(), size.last_cell()))
            }
            None => {
                let example = size.cell_at(1).expect("every board has two cells");
                Err(CellError::NotUnderstood(excerpt(text), example))
            }
        }
    }
}

impl FromStr for Cell {
    type Err = CellError;

    /// Reads a name, such as `b2`. The other forms depend on the board: see [`Notation`].
    fn from_str(text: &str) -> Result<Self, CellError> {
        match Entry::parse(text) {
            Some(Entry::Name { .. }) => Notation {
                size: Size::LARGEST,
                numbering: Numbering::Zero,
                rows_from: RowsFrom::Top,
            }
            .parse(text),
            _ => Err(CellError::NotUnderstood(excerpt(text), "b2".parse()?)),
        }
    }
}

fn cell_from_one(size: Size, row: usize, col: usize) -> Option<Cell> {
    size.cell(row.checked_sub(1)?, col.checked_sub(1)?)
}

/// The form of an entry, before it is held against a board. Rows and columns count from 1.
enum Entry {
    Number(usize),
    RowAndColumn(usize, usize),
    Name { row: usize, col: usize },
}

impl Entry {
    fn parse(text: &str) -> Option<Self> {
        let text = unwrap_entry(text);
        let is_letter = |c: char| c.is_ascii_alphabetic();
        if let Some(letter) = text.chars().find(|&c| is_letter(c)) {
            let row = text.strip_prefix(letter).or_else(|| text.strip_suffix(letter))?;
            let col = usize::from(letter.to_ascii_lowercase() as u8 - b'a') + 1;
            return Some(Self::Name { row: whole_number(row.trim_matches([',', ';']))?, col });
        }
        match text.split_once([',', ';']).or_else(|| text.split_once(char::is_whitespace)) {
            Some((row, col)) => Some(Self::RowAndColumn(whole_number(row)?, whole_number(col)?)),
            None => whole_number(text).map(Self::Number),
        }
    }
}

/// Reads `4`, `4.` or `4.0`. A negative or huge number becomes one that is off every board.
fn whole_number(text: &str) -> Option<usize> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    let is_whole = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    is_whole.then(|| whole.parse().unwrap_or(usize::MAX))
}
