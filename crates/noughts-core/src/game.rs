//! A position with its history.

use crate::{Cell, Mark, MoveError, Position, Rules};

/// A starting position and the moves played since.
///
/// ```
/// use noughts_core::{Game, Mark, Rules};
///
/// let mut game = Game::new(Rules::default(), Mark::X);
/// let centre = "b2".parse()?;
/// game.play(centre)?;
/// assert_eq!(game.undo(), Some(centre));
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    /// A game on the empty board, with `first` to move.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self::from(Position::new(rules, first))
    }

    /// The position before any of [`moves`](Self::moves).
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Plays for the side to move. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.position.take_back(cell);
        Some(cell)
    }
}

impl From<Position> for Game {
    /// A game that starts part-way through.
    fn from(start: Position) -> Self {
        Self { position: start.clone(), moves: Vec::new(), start }
    }
}
