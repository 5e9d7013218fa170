//! Which way rows are counted in what a person types and reads.

use crate::{Cell, Size, named};

/// The edge at which row 1 is. A [`Cell`] itself always counts from the top.
///
/// ```
/// use noughts_core::{Cell, RowsFrom, Size};
///
/// let top_left: Cell = "a1".parse()?;
/// assert_eq!(RowsFrom::Bottom.convert(top_left, Size::default()).to_string(), "a3");
/// # Ok::<(), noughts_core::CellError>(())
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

named!(RowsFrom, "an edge to count rows from");
