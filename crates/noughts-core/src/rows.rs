//! Which way rows are counted in what a person types and reads.

use std::fmt;
use std::str::FromStr;

use crate::text::{excerpt, unwrap_entry};
use crate::{Cell, Size};

/// The edge at which row 1 is. A [`Cell`] itself always counts from the top.
///
/// ```
/// use noughts_core::{Cell, RowsFrom, Size};
///
/// let top_left: Cell = "a1".parse()?;
/// assert_eq!(RowsFrom::Bottom.convert(top_left, Size::default()).to_string(), "a3");
/// # Ok::<(), noughts_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum RowsFrom {
    /// As in a spreadsheet.
    #[default]
    Top,
    /// As in Gomoku's books and sites.
    Bottom,
}

impl RowsFrom {
    /// The cell that prints as a person calls `cell`, or the other way round: the cell that a
    /// person means by it. One that is off the board stays as it is.
    pub fn convert(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = || size.cell(size.rows().checked_sub(cell.row() + 1)?, cell.col());
        if self == Self::Top { cell } else { from_bottom().unwrap_or(cell) }
    }
}

impl fmt::Display for RowsFrom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Top { "top" } else { "bottom" })
    }
}

impl FromStr for RowsFrom {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |edge: &Self| edge.to_string().eq_ignore_ascii_case(unwrap_entry(text));
        let edge = [Self::Top, Self::Bottom].into_iter().find(is_named);
        edge.ok_or_else(|| {
            format!("rows can't count from \"{}\"; use top or bottom", excerpt(text))
        })
    }
}
