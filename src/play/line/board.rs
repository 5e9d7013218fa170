//! The board of a turn, with the guide to its cells.

use noughts_session::View;

use crate::picture::{Picture, rows};
use crate::text::joined;
use crate::words::say;

pub(super) fn draw(view: &View) -> Vec<String> {
    let mut lines = Picture::coached(view).lines();
    if view.numbers.is_some() && !view.is_over() {
        add_guide(&mut lines, view);
    }
    lines
}

/// Puts each row's numbers beside it, and the free ones below.
fn add_guide(boxed: &mut Vec<String>, view: &View) {
    let number = |cell| view.number(cell).unwrap_or_default();
    let width = view.board.size.cells().map(|cell| number(cell).to_string().len()).max();
    let width = width.unwrap_or_default();
    for (line, row) in boxed.iter_mut().skip(2).step_by(2).zip(rows(view.board.size)) {
        let numbers = row.into_iter().map(|cell| format!("{:>width$}", number(cell)));
        *line += &format!("    {}", joined(numbers, " │ "));
    }
    let mut free: Vec<usize> = view.board.free_cells().map(number).collect();
    free.sort_unstable();
    boxed.push(say!("line-free-numbers", numbers = joined(free, " ")));
}
