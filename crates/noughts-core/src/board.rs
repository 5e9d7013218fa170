//! The geometry of a board: its size, its cells and the ways across it.

use std::fmt;
use std::str::FromStr;

use crate::text::{excerpt, unwrap_entry};

/// A place on a board. Cells sort row by row, and show as their names.
///
/// ```
/// use noughts_core::Cell;
///
/// let cell: Cell = "c1".parse()?;
/// assert_eq!((cell.row(), cell.col()), (0, 2));
/// assert_eq!(cell.to_string(), "c1");
/// # Ok::<(), noughts_core::CellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The letter that names the column.
    pub const fn col_letter(self) -> char {
        (b'a' + self.col) as char
    }

    /// How many steps it is to another cell, across, down or diagonally.
    pub fn distance_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.col().abs_diff(other.col()))
    }

    /// Like [`Size::step`], but for a cell that is only to be looked up, which checks it anyway.
    /// Going past the top or the left wraps round to beyond every board.
    #[inline]
    pub(crate) const fn shifted(self, direction: Direction, distance: i8) -> Self {
        let (down, right) = direction.row_and_col_step();
        Self {
            row: self.row.wrapping_add_signed(down as i8 * distance),
            col: self.col.wrapping_add_signed(right as i8 * distance),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.col_letter(), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the four ways in which a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row, to the right.
    Across,
    /// Down a column.
    Down,
    /// Down and to the right.
    DownRight,
    /// Down and to the left.
    DownLeft,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::DownRight, Self::DownLeft];

    const fn row_and_col_step(self) -> (isize, isize) {
        match self {
            Self::Across => (0, 1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
        }
    }
}

/// The rows and columns of a board. The default is 3x3.
///
/// ```
/// use noughts_core::Size;
///
/// let size: Size = "3x4".parse()?;
/// let cell = size.cell(1, 2).unwrap();
/// assert_eq!(size.index_of(cell), Some(6));
/// assert_eq!(size.cell(3, 0), None);
/// # Ok::<(), noughts_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Size {
    rows: u8,
    cols: u8,
}

/// A size that no board has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// The text is neither `N` nor `ROWSxCOLS`.
    #[error("\"{0}\" is not a board size; use a number such as 4, or rows and columns such as 3x4")]
    NotUnderstood(String),
    /// The board is too small or too large.
    #[error("there is no {0} board; each side runs from 1 to 26, and 1x1 is too small")]
    OutOfRange(String),
}

impl Size {
    /// No board has a longer side, since each column needs a letter of the alphabet.
    pub const LARGEST: Self = Self { rows: 26, cols: 26 };

    /// 15x15, the usual board for five in a row.
    pub const GOMOKU: Self = Self { rows: 15, cols: 15 };

    /// A board with sides from 1 to 26, other than 1x1.
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let sides = 1..=Self::LARGEST.cols();
        if sides.contains(&rows) && sides.contains(&cols) && rows * cols > 1 {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        } else {
            Err(SizeError::OutOfRange(format!("{rows}x{cols}")))
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// The cell at a row and column, both from 0, if the board has it.
    pub fn cell(self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows() && col < self.cols()).then_some(Cell { row: row as u8, col: col as u8 })
    }

    /// The cell with this index, counting row by row from 0, if the board has it.
    pub fn cell_at(self, index: usize) -> Option<Cell> {
        self.cell(index / self.cols(), index % self.cols())
    }

    /// The index of a cell, counting row by row from 0, if the board has it.
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols)
            .then(|| cell.row() * self.cols() + cell.col())
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The cell `distance` steps from `from`, backwards if negative, unless that leaves the board.
    pub fn step(self, from: Cell, direction: Direction, distance: isize) -> Option<Cell> {
        let (down, right) = direction.row_and_col_step();
        let row = from.row().checked_add_signed(down.checked_mul(distance)?)?;
        let col = from.col().checked_add_signed(right.checked_mul(distance)?)?;
        self.cell(row, col)
    }

    /// The reflections and rotations that map the board onto itself: eight if it is square, and
    /// otherwise four. Each gives the index that every index goes to. The first changes nothing.
    pub fn symmetries(self) -> Vec<Vec<usize>> {
        let (rows, cols) = (self.rows(), self.cols());
        let image = |symmetry: usize, cell: Cell| {
            let row = if symmetry & 1 == 0 { cell.row() } else { rows - 1 - cell.row() };
            let col = if symmetry & 2 == 0 { cell.col() } else { cols - 1 - cell.col() };
            if symmetry & 4 == 0 { row * cols + col } else { col * cols + row }
        };
        let count = if rows == cols { 8 } else { 4 };
        (0..count)
            .map(|symmetry| self.cells().map(|cell| image(symmetry, cell)).collect())
            .collect()
    }

    /// The cell in the middle. Where a side has two, it is the lower one or the one on the right.
    pub const fn middle(self) -> Cell {
        Cell { row: self.rows / 2, col: self.cols / 2 }
    }

    /// The cell at the end of the last row.
    pub const fn last_cell(self) -> Cell {
        Cell { row: self.rows - 1, col: self.cols - 1 }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 3, cols: 3 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let entry = unwrap_entry(text);
        let (rows, cols) = entry.split_once(['x', 'X', '×']).unwrap_or((entry, entry));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(SizeError::NotUnderstood(excerpt(text))),
        }
    }
}
