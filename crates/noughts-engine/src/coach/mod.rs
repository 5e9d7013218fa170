//! Hints, reviews and puzzles: the engine's thinking, in terms that a player can use.

mod hint;
mod puzzle;
mod review;
mod shapes;

use std::num::NonZeroUsize;

use noughts_core::{Game, Limits, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use self::hint::{Hint, Reason};
pub use self::puzzle::{Defence, Puzzle};
pub use self::review::{Fault, Lesson, Play, ReviewedMove, WinIn};
pub use self::shapes::{Shape, ShapeKind, Shapes};
use crate::analysis::Analyst;
use crate::budget::Budget;
use crate::{Analysis, Solution, USUAL_MEMORY};

/// Gives hints and reviews games, and keeps what is proved apart from what it only thinks.
///
/// ```
/// use noughts_core::{Game, Limits, Rules, Setup};
/// use noughts_engine::{Coach, Reason};
///
/// let game = Game::from("xx./o../... o".parse::<Setup>()?.position(Rules::default())?);
/// let hint = Coach::new(0).hint(&game, &Limits::default()).unwrap();
/// assert_eq!((hint.cell, hint.reason), ("c1".parse()?, Reason::Blocks));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach {
    analyst: Analyst,
    rng: Xoshiro256PlusPlus,
}

impl Coach {
    /// The seed picks between moves that are equally good. Its tables stay within 256 MiB.
    pub fn new(seed: u64) -> Self {
        Self::with_memory(seed, USUAL_MEMORY)
    }

    /// Like [`new`](Self::new), but with tables that stay within `memory` bytes.
    ///
    /// ```
    /// use noughts_core::{Limits, Rules, Setup};
    /// use noughts_engine::{Coach, Value};
    ///
    /// let position = ".../.../... o".parse::<Setup>()?.position(Rules::default())?;
    /// let solution = Coach::with_memory(0, 1 << 20).rate_moves(&position, &Limits::default());
    /// assert_eq!(solution.value(), Some(Value::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_memory(seed: u64, memory: usize) -> Self {
        Self { analyst: Analyst::new(memory), rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// What each move is worth, as far as that can be proved within the limits.
    pub fn rate_moves(&mut self, position: &Position, limits: &Limits) -> Solution {
        self.analyst.solver().solve_moves(position, limits)
    }

    /// As [`Analyser::analyse`](crate::Analyser::analyse), in the coach's own tables. It is for
    /// this program's analysis board, and is not part of the promised interface.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: NonZeroUsize,
        limits: &Limits,
        on_round: impl FnMut(&Analysis),
    ) -> Analysis {
        self.analyst.survey(game, lines.get(), &Budget::start(limits), on_round)
    }
}
