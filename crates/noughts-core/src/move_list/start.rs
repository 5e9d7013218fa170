//! What a list says before its moves: `X to play:`, or `4x4, O on a1 b2, X on c3, X to play:`.

use std::fmt;

use super::{MoveListError, cells_in};
use crate::text::{excerpt, joined};
use crate::{Cell, Mark, MoveError, Position, RowsFrom, Rules, Setup, Size};

const TO_PLAY: &str = " to play:";
const DIAGRAM: &str = " diagram";
const ON: &str = " on ";

/// Where a list's moves start from, when that is not the empty board with O to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListStart {
    /// The board, which is given with any marks.
    pub size: Option<Size>,
    /// The marks that are there already. Their rows count as those of the moves do.
    pub marks: Vec<(Cell, Mark)>,
    /// Whether they may have any counts.
    pub is_diagram: bool,
    /// Who makes the first of the moves.
    pub to_move: Mark,
}

impl ListStart {
    /// `None` for the start that goes without saying.
    pub(super) fn of(start: &Position, rows_from: RowsFrom) -> Option<Self> {
        let (size, to_move) = (start.size(), start.to_move());
        let named = |cell| Some((rows_from.convert(cell, size), start.mark_at(cell)?));
        let marks = Vec::from_iter(size.cells().filter_map(named));
        let is_diagram = start.is_diagram();
        let size = (!start.is_usual_start()).then_some(size);
        (size.is_some() || to_move == Mark::X).then_some(Self { size, marks, is_diagram, to_move })
    }

    /// The start that `text` begins with, if any, and the rest of it.
    pub(super) fn split_off(text: &str) -> Result<(Option<Self>, &str), MoveListError> {
        let Some((words, moves)) = text.split_once(TO_PLAY) else { return Ok((None, text)) };
        let unknown = |part: &str| MoveListError::StartNotUnderstood(excerpt(part));
        let (board, side) = words.rsplit_once(',').unwrap_or(("", words));
        let to_move = side.parse().map_err(|_| unknown(side))?;
        let mut start = Self { size: None, marks: Vec::new(), is_diagram: false, to_move };
        // The size and each side's marks are all the parts that there can be.
        for part in board.splitn(3, ',').filter(|part| !part.is_empty()) {
            start.take_in(part).ok_or_else(|| unknown(part))?;
        }
        Ok((Some(start), moves))
    }

    fn take_in(&mut self, part: &str) -> Option<()> {
        match part.split_once(ON) {
            Some((mark, cells)) => {
                let mark: Mark = mark.parse().ok()?;
                self.marks.extend(cells_in(cells).ok()?.into_iter().map(|cell| (cell, mark)));
            }
            None => {
                self.is_diagram = part.ends_with(DIAGRAM);
                self.size = Some(part.trim_end_matches(DIAGRAM).trim().parse().ok()?);
            }
        }
        Some(())
    }

    /// The position that it describes, with its rows counted from the edge given.
    pub fn position(&self, rules: Rules, rows_from: RowsFrom) -> Result<Position, MoveListError> {
        let size = self.size.unwrap_or(rules.size());
        if let Some(&(cell, _)) = self.marks.iter().find(|it| size.index_of(it.0).is_none()) {
            return Err(MoveListError::StartOffBoard(MoveError::OffBoard(cell, size)));
        }
        let marks = self.marks.iter().map(|&(cell, mark)| (rows_from.convert(cell, size), mark));
        Ok(Setup::new(size, marks, Some(self.to_move)).checked(rules, self.is_diagram)?)
    }
}

impl fmt::Display for ListStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(size) = self.size {
            write!(f, "{size}{}, ", if self.is_diagram { DIAGRAM } else { "" })?;
        }
        for mark in Mark::BOTH {
            let cells = joined(self.marks.iter().filter(|it| it.1 == mark).map(|it| it.0), " ");
            if !cells.is_empty() {
                write!(f, "{mark}{ON}{cells}, ")?;
            }
        }
        write!(f, "{}{TO_PLAY}", self.to_move)
    }
}
