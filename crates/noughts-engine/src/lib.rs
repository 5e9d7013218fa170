//! The computer's play: a [`Level`] picks moves, a [`Solver`] proves what positions are worth, and
//! a [`Coach`] rates moves, gives hints and reviews games.
//!
//! ```
//! use noughts_core::{Game, Limits, Rules, Setup};
//! use noughts_engine::Level;
//!
//! let position = "xx./oo./... o".parse::<Setup>()?.position(Rules::default())?;
//! let mut player = Level::Best.player(0);
//! let cell = player.choose(&Game::from(position), &Limits::default())?;
//! assert_eq!(cell.to_string(), "c2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod budget;
mod coach;
mod level;
mod memory;
mod search;
mod solver;
mod threats;
mod value;

use noughts_core::{Cell, Cells, Position};

pub use analysis::{Analysis, Candidate};
pub use budget::Progress;
pub use coach::{Coach, Defence, Fault, Hint, Lesson, Play, Puzzle, Reason, ReviewedMove, WinIn};
pub use level::{Level, Strength, StrengthError};
#[cfg(feature = "unstable")]
pub use search::tuning;
pub use solver::{
    CertifyError, CheckpointError, Finding, Jobs, Misfit, Playbook, Solution, Solver, Summary,
    Variation,
};
pub use threats::{Shape, ShapeKind, Shapes};
pub use value::Value;

/// A set of cells that is wide enough for the largest board.
type CellSet = Cells<11>;

/// What the tables of one player, solver or coach may grow to, unless it is told otherwise.
const USUAL_MEMORY: usize = 256 << 20;

/// Whether the board is so small that no level or strength needs a search to move.
pub fn is_tiny(position: &Position) -> bool {
    analysis::Traps::cover(position)
}

/// The position after a legal move.
pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).expect("only legal moves are looked at");
    next
}
