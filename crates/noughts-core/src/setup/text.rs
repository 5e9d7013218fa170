//! Positions as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{PositionError, Setup};
use crate::text::unwrap_entry;
use crate::{Mark, Position, Size};

/// Between two of these, a blank is a free cell.
const SEPARATORS: [char; 2] = ['|', ','];

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let whole = unwrap_entry(text);
        match split_off_side(whole) {
            (board, None) => Self::parse(board, None),
            // Where cells are parted, the last word may be one of them.
            (board, side) if board.ends_with(SEPARATORS) => {
                Self::parse(whole, None).or_else(|_| Self::parse(board, side))
            }
            (board, side) => Self::parse(board, side).or_else(|why| {
                let is_spaced = whole.split(['/', ' ']).all(|cell| cell.chars().count() <= 1);
                Self::parse(whole, None).ok().filter(|_| is_spaced).ok_or(why)
            }),
        }
    }
}

impl Setup {
    fn parse(board: &str, side: Option<Mark>) -> Result<Self, PositionError> {
        let board = &*if board.contains(SEPARATORS) && !board.contains('/') {
            board.replace('\n', "/")
        } else {
            board.to_owned()
        };
        let mut rows: Vec<Vec<Option<Mark>>> =
            board.split_terminator('/').map(parse_row).collect::<Result<_, _>>()?;
        let mut cols = rows.first().map_or(0, Vec::len);
        if rows.iter().all(Vec::is_empty) {
            return Err(PositionError::Empty);
        }
        if !board.contains('/') {
            let area = cols;
            cols = area.isqrt();
            if cols * cols != area {
                return Err(PositionError::NotSquare(area));
            }
            rows = rows[0].chunks(cols).map(<[_]>::to_vec).collect();
        }
        if let Some(index) = rows.iter().position(|row| row.len() != cols) {
            let found = rows[index].len();
            return Err(PositionError::Ragged { row: index + 1, found, expected: cols });
        }
        Ok(Self { size: Size::new(rows.len(), cols)?, grid: rows.concat(), side })
    }
}

/// The side is a last word that is just `o` or `x`.
fn split_off_side(text: &str) -> (&str, Option<Mark>) {
    let Some((board, last_word)) = text.rsplit_once(char::is_whitespace) else {
        return (text, None);
    };
    match last_word.parse() {
        Ok(side) => (unwrap_entry(board), Some(side)),
        Err(_) => (text, None),
    }
}

fn parse_row(text: &str) -> Result<Vec<Option<Mark>>, PositionError> {
    let parse_cell = |letter| match letter {
        'o' | 'O' => Ok(Some(Mark::O)),
        'x' | 'X' => Ok(Some(Mark::X)),
        '.' | '_' | '-' | 'b' | 'B' => Ok(None),
        other => Err(PositionError::Character(other)),
    };
    // Word processors and phones turn three dots into one character.
    let text = text.replace('…', "...");
    let is_blank_cell = |part: &str| part.trim().is_empty() && text.contains(SEPARATORS);
    let parts = text.split(SEPARATORS).map(|part| if is_blank_cell(part) { "." } else { part });
    parts.flat_map(str::chars).filter(|c| !c.is_whitespace()).map(parse_cell).collect()
}

impl fmt::Display for Position {
    /// Writes the text that [`Setup`] reads.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            if cell.col() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark_at(cell).map_or('.', Mark::letter))?;
        }
        if self.size().rows() == 1 {
            f.write_char('/')?;
        }
        write!(f, " {}", self.to_move().letter())
    }
}
