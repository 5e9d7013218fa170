//! The board of a turn, with the guide to its cells.

use noughts_core::{Game, Notation, Position};

use crate::picture::{Picture, is_small, rows};
use crate::text::joined;

pub(super) fn draw(game: &Game, notation: Notation) -> Vec<String> {
    let position = game.position();
    let mut lines = Picture::new(position, game.moves().last().copied()).lines();
    if is_small(position.size()) && position.outcome().is_none() {
        add_guide(&mut lines, position, notation);
    }
    lines
}

/// Puts each row's numbers beside it, and the free ones below.
fn add_guide(boxed: &mut Vec<String>, position: &Position, notation: Notation) {
    let number = |cell| notation.number(cell).unwrap_or_default();
    let width = position.size().cells().map(|cell| number(cell).to_string().len()).max();
    let width = width.unwrap_or_default();
    for (line, row) in boxed.iter_mut().skip(2).step_by(2).zip(rows(position.size())) {
        let numbers = row.into_iter().map(|cell| format!("{:>width$}", number(cell)));
        *line += &format!("    {}", joined(numbers, " │ "));
    }
    let mut free: Vec<usize> = position.legal_moves().map(number).collect();
    free.sort_unstable();
    boxed.push(format!("Free: {}", joined(free, " ")));
}
