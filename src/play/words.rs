//! What is said about a game, whichever face says it.

use std::fmt::Display;
use std::path::Path;

use noughts_core::{Cell, Line, Mark, Numbering, Outcome};

use super::{Seat, Session};
use crate::picture::is_small;
use crate::text::{counted, joined, listed, printable};

pub(super) const DEAD_DRAW: &str = "No one can make a line now, so this will be a draw.";

pub(super) const KEPT: &str = "Your game is kept. To go on with it: noughts --resume";

/// Scripts rely on these exact words.
pub(super) fn result(outcome: Outcome, marks: usize) -> String {
    match outcome {
        Outcome::Won(mark) => format!("{mark} wins in {marks} moves."),
        Outcome::Draw => format!("Draw after {marks} moves."),
    }
}

pub(super) fn whose_turn(session: &Session) -> String {
    let position = session.position();
    format!("Move {}, {} to play", position.mark_count() + 1, session.label(position.to_move()))
}

/// A cell's name, with its number too where the board shows numbers.
pub(super) fn name_and_number(session: &Session, cell: Cell) -> String {
    match session.notation().number(cell) {
        Some(number) if is_small(session.position().size()) => format!("{cell} ({number})"),
        _ => cell.to_string(),
    }
}

pub(super) fn undone(cells: &[Cell]) -> String {
    match cells {
        [] => "There is no move of yours to take back.".to_owned(),
        _ => format!("Took back {}.", named_or_counted(cells)),
    }
}

pub(super) fn redone(cells: &[Cell]) -> String {
    match cells {
        [] => "There is no move to put back.".to_owned(),
        _ => format!("Put back {}.", named_or_counted(cells)),
    }
}

fn named_or_counted(moves: &[Cell]) -> String {
    const MOST_NAMED: usize = 4;
    if moves.len() <= MOST_NAMED { listed(moves, "and") } else { counted(moves.len(), "move") }
}

pub(super) fn saved(path: &Path) -> String {
    format!("Saved to {}.", printable(path.display()))
}

pub(super) fn forfeit(loser: Mark, why: impl Display) -> String {
    format!("{loser} forfeits: {}.", printable(why))
}

/// Congratulates the winner and names the line.
pub(super) fn praise(session: &Session, winner: Mark) -> String {
    let lines = session.position().winning_lines();
    let lines = listed(lines.into_iter().map(|line| winning_line(session, line)), "and");
    match session.seat(winner) {
        Seat::Person => format!("Well done, {}! Your line: {lines}.", session.label(winner)),
        Seat::Computer(_) => format!("Well played, {}. Its line: {lines}.", session.label(winner)),
    }
}

fn winning_line(session: &Session, line: Line) -> String {
    let notation = session.notation();
    let names = joined(line.cells(), " ");
    if notation.numbering() != Numbering::Magic || line.cells().count() != 3 {
        return names;
    }
    let numbers = line.cells().filter_map(|cell| notation.number(cell));
    format!("{names} ({} = {})", joined(numbers.clone(), " + "), numbers.sum::<usize>())
}

pub(super) fn score(session: &Session) -> String {
    // A bare number would give `O 0`.
    let wins = |mark| counted(session.score(Outcome::Won(mark)), "win");
    let [o, x] = Mark::BOTH.map(|m| format!("{} for {}", wins(m), session.label(m)));
    format!("Score: {o}, {x}, {}.", counted(session.score(Outcome::Draw), "draw"))
}
