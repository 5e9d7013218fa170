//! Moves that a person finds without looking ahead.

use noughts_core::{Cell, Direction, Mark, Position};

use crate::search::PatternBoard;
use crate::threats::Pattern;

/// The free cells that touch a mark.
pub(super) fn beside_marks(position: &Position) -> Vec<Cell> {
    let beside = position.legal_moves().filter(|&cell| touches_a_mark(position, cell));
    or_any_move(position, beside.collect())
}

/// All the cells near the marks may be forbidden.
fn or_any_move(position: &Position, cells: Vec<Cell>) -> Vec<Cell> {
    if cells.is_empty() { position.legal_moves().collect() } else { cells }
}

fn touches_a_mark(position: &Position, cell: Cell) -> bool {
    let steps = Direction::ALL.into_iter().flat_map(|direction| [(direction, -1), (direction, 1)]);
    let mut neighbours =
        steps.filter_map(|(direction, sign)| position.size().step(cell, direction, sign));
    neighbours.any(|neighbour| position.mark_at(neighbour).is_some())
}

/// The cells near the marks that do most for any one line of these sides: a side's own line is
/// built on, and the other's is spoilt. Between equal lines, the earlier side's counts for more.
pub(super) fn longest_lines(
    position: &Position,
    board: &PatternBoard,
    sides: &[Mark],
) -> Vec<Cell> {
    let interest = |cell: usize| {
        let sides = sides.iter().rev().enumerate();
        sides
            .flat_map(|(rank, &mark)| {
                board.shape(cell, mark).patterns().map(|line| (urgency(line), rank))
            })
            .max()
    };
    let is_legal = |&cell: &usize| position.foul(board.cell(cell)).is_none();
    let legal = || board.candidates().into_iter().filter(is_legal);
    let most = legal().map(interest).max();
    let cells = legal().filter(|&cell| Some(interest(cell)) == most);
    or_any_move(position, cells.map(|cell| board.cell(cell)).collect())
}

/// A four that one block stops matters less than a three that it doesn't.
fn urgency(pattern: Pattern) -> (Pattern, Pattern) {
    (if pattern == Pattern::Four { Pattern::Three } else { pattern }, pattern)
}
