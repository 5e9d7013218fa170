//! The times of one game.

use serde::{Deserialize, Serialize};

use crate::{ByMark, Cause, Game, Milliseconds, TimeControl};

/// What a game's clocks have shown. It is only a record: nothing here knows what time it is.
///
/// ```
/// use noughts_core::{ByMark, Clock, Game, Mark, Rules};
///
/// let mut game = Game::new(Rules::default(), Mark::O);
/// let mut clock = Clock::new("1m+2s".parse()?);
/// clock.spent_ms = 5000;
/// clock.finish_move(0);
/// game.play("b2".parse()?)?;
/// assert_eq!(clock.left_in(&game), ByMark { o: 57_000, x: 60_000 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Clock {
    /// What each player is given.
    pub control: TimeControl,
    /// What its player had left after each move, with the increment. Undone moves come last.
    #[serde(default)]
    pub left_ms: Vec<Milliseconds>,
    /// How long the present turn has taken so far.
    #[serde(default)]
    pub spent_ms: Milliseconds,
    /// How many moves are played before the clocks start.
    #[serde(default)]
    pub starts_after: u16,
}

impl Clock {
    /// The clocks of a game that is timed from its first move.
    pub const fn new(control: TimeControl) -> Self {
        Self { control, left_ms: Vec::new(), spent_ms: 0, starts_after: 0 }
    }

    /// Whether the move at this index is played against the clock.
    pub const fn is_timed(&self, index: usize) -> bool {
        index >= self.starts_after as usize
    }

    /// What the player of the move at this index has when their turn begins.
    ///
    /// Time belongs to a player and not to a side, and only this knows whose each move is.
    pub fn left_before(&self, index: usize) -> Milliseconds {
        let own_moves = self.left_ms.iter().take(index).skip(index % 2).step_by(2);
        own_moves.copied().next_back().unwrap_or(self.control.initial())
    }

    /// What each side has left as `game` stands.
    pub fn left_in(&self, game: &Game) -> ByMark<Milliseconds> {
        let (index, mover) = (game.moves().len(), game.position().to_move());
        let has_run_out = game.ending().is_some_and(|it| it.cause == Cause::Time);
        let spent = if has_run_out { Milliseconds::MAX } else { self.spent_ms };
        ByMark::from_fn(|mark| match mark == mover {
            true => self.left_before(index).saturating_sub(spent),
            false => self.left_before(index + 1),
        })
    }

    /// Charges the time spent to the move at this index, and adds the increment.
    pub fn finish_move(&mut self, index: usize) {
        let increment = if self.is_timed(index) { self.control.increment() } else { 0 };
        let left = self.left_before(index).saturating_sub(std::mem::take(&mut self.spent_ms));
        self.fit_to(self.left_ms.len().max(index + 1));
        self.left_ms[index] = left.saturating_add(increment);
    }

    /// Makes it hold a time for exactly so many moves. One that had none counts as taking no time.
    pub fn fit_to(&mut self, moves: usize) {
        self.left_ms.truncate(moves);
        for index in self.left_ms.len()..moves {
            self.left_ms.push(self.left_before(index));
        }
    }
}
