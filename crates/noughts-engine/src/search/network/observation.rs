//! A position as the trainer needs it.

use noughts_core::{Position, Size};

use super::cues::{self, MoveCues, Situation};
use super::stretch::Role;
use crate::search::board::PatternBoard;
use crate::search::tactics;

/// All that the network is given of a position. Cells are their indices.
pub struct Observation {
    /// The board.
    pub size: Size,
    /// The mover's.
    pub role: Role,
    /// The mover's marks, and the other side's.
    pub marks: [Box<[u16]>; 2],
    /// The threats.
    pub situation: Situation,
    /// The moves that the search would consider.
    pub moves: Box<[(u16, MoveCues)]>,
}

impl Observation {
    pub(in crate::search) fn of(board: &mut PatternBoard, position: &Position) -> Self {
        let mover = position.to_move();
        let marks_of = |mark| {
            board.marks().iter().filter(|it| it.mark == mark).map(|it| it.cell as u16).collect()
        };
        Self {
            size: position.size(),
            role: Role::of(position.rules(), mover == position.first_mover()),
            marks: [mover, mover.other()].map(marks_of),
            situation: cues::situation(board),
            moves: (tactics::sensible_moves(board).into_iter())
                .map(|cell| (cell as u16, cues::of_move(board, cell)))
                .collect(),
        }
    }
}
