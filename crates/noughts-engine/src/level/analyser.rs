//! The best level, with its thinking on show.

use std::num::NonZeroUsize;

use noughts_core::{Cell, Game, Limits, Player, PlayerError};

use super::Level;
use super::computer::Computer;
use crate::budget::Budget;
use crate::{Analysis, USUAL_MEMORY};

/// Says what [`Level::Best`] sees.
///
/// ```
/// use noughts_core::{Game, Limits, Rules, Setup};
/// use noughts_engine::{Analyser, Value};
///
/// let game = Game::from("xo./.../... x".parse::<Setup>()?.position(Rules::default())?);
/// let analysis = Analyser::default().analyse(&game, 4.try_into()?, &Limits::default(), |_| {});
/// assert_eq!(analysis.lines[0].win_in, Some(3));
/// assert_eq!(analysis.lines[3].value, Some(Value::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyser(Computer);

impl Default for Analyser {
    fn default() -> Self {
        Self::new(0, USUAL_MEMORY)
    }
}

impl Analyser {
    /// As for [`Level::player_within`].
    pub fn new(seed: u64, memory: usize) -> Self {
        Self(Computer::new(Level::Best.habits(), seed, memory))
    }

    /// As for [`Player::reset`].
    pub fn reset(&mut self, seed: u64) {
        self.0.reset(seed);
    }

    /// Rates the best few moves. `on_round` hears of them each time that the search goes deeper.
    /// On a large board, only the limits end it.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: NonZeroUsize,
        limits: &Limits,
        on_round: impl FnMut(&Analysis),
    ) -> Analysis {
        self.0.analyst.survey(game, lines.get(), &Budget::start(limits), on_round)
    }

    /// Plays as [`Level::Best`] does. `on_round` hears the search's opinions and any proof, unless
    /// the move needs no thought.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_round: impl FnMut(&Analysis),
    ) -> Result<Cell, PlayerError> {
        self.0.choose_aloud(game, limits, on_round)
    }
}
