//! Moves as players write them down: `h8i9h9`, `h8 i9 h9`, `h8,i9,h9` or `1. h8 i9 2. h9`.

use std::fmt;
use std::str::FromStr;

use crate::text::{excerpt, joined, unwrap_entry};
use crate::{Cell, Game, MoveError, RowsFrom, Rule, Size};

/// Cells by name, in playing order, not yet known to be legal.
///
/// ```
/// use noughts_core::{Game, Mark, MoveList, RowsFrom, Rule, Rules};
///
/// let moves: MoveList = "1. h8 i9 2. H9".parse()?;
/// assert_eq!(moves, "h8i9h9".parse()?);
/// let mut game = Game::new(Rules::new(moves.usual_size(Rule::Freestyle), None, Rule::Freestyle)?, Mark::O);
/// moves.play_in(&mut game, RowsFrom::Top)?;
/// assert_eq!(game.position().mark_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(Vec<Cell>);

/// Why a list of moves can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveListError {
    /// The text from this move on, counted from 1, doesn't start with a cell's name.
    #[error("move {0}, \"{1}\", is not a cell; write moves like h8 i9 h9")]
    NotUnderstood(usize, String),
    /// This move, counted from 1, is illegal.
    #[error("move {0}: {1}")]
    Illegal(usize, MoveError),
}

impl MoveList {
    /// One more move than the largest board has room for. A reader stops here, since one of the
    /// moves so far must be illegal, and that is the one to report.
    pub const TOO_MANY: usize = Size::LARGEST.area() + 1;

    /// The moves of `game` and any foul, with rows counted from this edge.
    pub fn of(game: &Game, rows_from: RowsFrom) -> Self {
        Self(
            game.recorded_moves()
                .map(|cell| rows_from.convert(cell, game.start().size()))
                .collect(),
        )
    }

    /// Whether `text` starts as a list does, and so is meant as one, whatever is wrong with the rest.
    pub fn is_meant_by(text: &str) -> bool {
        match text.parse::<Self>() {
            Ok(list) => !list.0.is_empty(),
            Err(why) => !matches!(why, MoveListError::NotUnderstood(1, _)),
        }
    }

    /// The moves, in order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// The board that is meant if none is named: 3x3 if the moves fit there and the rule is played
    /// there, and otherwise 15x15.
    pub fn usual_size(&self, rule: Rule) -> Size {
        let fits = self.0.iter().all(|&cell| Size::default().index_of(cell).is_some());
        if fits { rule.usual_size() } else { Size::GOMOKU }
    }

    /// Plays every move, or none of them if one is illegal. Its rows count from the edge given.
    pub fn play_in(&self, game: &mut Game, rows_from: RowsFrom) -> Result<(), MoveListError> {
        let (mut played, size) = (game.clone(), game.position().size());
        for (&cell, number) in self.0.iter().zip(1..) {
            let illegal =
                |why: MoveError| MoveListError::Illegal(number, why.counting(rows_from, size));
            played.play(rows_from.convert(cell, size)).map_err(illegal)?;
        }
        *game = played;
        Ok(())
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}

impl FromStr for MoveList {
    type Err = MoveListError;

    fn from_str(text: &str) -> Result<Self, MoveListError> {
        let is_digit = |c: char| c.is_ascii_digit();
        let (mut rest, mut cells) = (unwrap_entry(text), Vec::new());
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;.\"".contains(c));
            if let Some(after_number) = rest.trim_start_matches(is_digit).strip_prefix('.') {
                rest = after_number;
                continue;
            }
            let next = rest.chars().next().filter(|_| cells.len() < Self::TOO_MANY);
            let Some(letter) = next else { return Ok(Self(cells)) };
            let after = rest[letter.len_utf8()..].trim_start_matches(is_digit);
            let cell = rest[..rest.len() - after.len()].parse();
            cells.push(
                cell.map_err(|_| MoveListError::NotUnderstood(cells.len() + 1, excerpt(rest)))?,
            );
            rest = after;
        }
    }
}
