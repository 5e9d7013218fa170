//! The board in words.

use anyhow::Context;
use noughts_core::{Cell, Mark, Position, Size};

use crate::text::{counted, listed};

pub(super) fn bounds(size: Size) -> String {
    let last = last_column(size);
    format!(
        "Columns run from a to {last}, and rows from 1 at the top to {}. Type board to hear the marks.",
        size.rows()
    )
}

pub(super) fn board(position: &Position) -> Vec<String> {
    let free = position.size().area() - position.mark_count();
    vec![
        marks("The board", position, position.size().cells()),
        format!("Free: {}.", counted(free, "cell")),
    ]
}

pub(super) fn row(position: &Position, text: &str) -> anyhow::Result<String> {
    let rows = position.size().rows();
    let number = text.parse().ok().filter(|number| (1..=rows).contains(number));
    let number: usize =
        number.with_context(|| format!("name a row from 1 to {rows}, like: row 1"))?;
    let cells = position.size().cells().filter(|cell| cell.row() + 1 == number);
    Ok(marks(&format!("Row {number}"), position, cells))
}

pub(super) fn column(position: &Position, text: &str) -> anyhow::Result<String> {
    let size = position.size();
    let is_named = |cell: &Cell| text.eq_ignore_ascii_case(&cell.col_letter().to_string());
    let last = last_column(size);
    let top = size
        .cells()
        .find(is_named)
        .with_context(|| format!("name a column from a to {last}, like: column a"))?;
    Ok(marks(&format!("Column {}", top.col_letter()), position, size.cells().filter(is_named)))
}

/// A cell and those that touch it.
pub(super) fn around(position: &Position, centre: Cell) -> String {
    let touches =
        |cell: &Cell| cell.row().abs_diff(centre.row()).max(cell.col().abs_diff(centre.col())) == 1;
    let held =
        position.mark_at(centre).map_or_else(|| "is free".to_owned(), |mark| format!("has {mark}"));
    let neighbours =
        marks(&format!("Around {centre}"), position, position.size().cells().filter(touches));
    format!("{centre} {held}. {neighbours}")
}

fn last_column(size: Size) -> char {
    size.cells().last().map_or('a', Cell::col_letter)
}

/// `Row 2: O at a2 and c2. X at b2.`
fn marks(heading: &str, position: &Position, cells: impl Iterator<Item = Cell> + Clone) -> String {
    let sentences = Mark::BOTH.into_iter().filter_map(|mark| {
        let held: Vec<Cell> =
            cells.clone().filter(|&cell| position.mark_at(cell) == Some(mark)).collect();
        (!held.is_empty()).then(|| format!(" {mark} at {}.", listed(held, "and")))
    });
    let sentences: String = sentences.collect();
    format!("{heading}:{}", if sentences.is_empty() { " no marks." } else { &sentences })
}
