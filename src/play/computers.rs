//! The players that think for a game: those in its seats, and the one that gives hints.

use anyhow::Context;
use noughts_core::{Cell, Game, Limits, Mark, Player, PlayerError, Rules};
use noughts_engine::Level;
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Seat;
use crate::exit::bad_input;
use crate::flags::ThinkingFlags;

/// Kept apart from the [`Session`](super::Session), because these calls block and it never does.
pub(crate) struct Computers {
    seated: [Option<Thinker>; 2],
    adviser: Thinker,
    rng: Xoshiro256PlusPlus,
}

struct Thinker {
    player: Box<dyn Player>,
    limits: Limits,
}

impl Thinker {
    fn choose(&mut self, game: &Game) -> Result<Cell, PlayerError> {
        self.player.choose(game, &self.limits)
    }
}

impl Computers {
    pub(crate) fn new(
        seats: &[Seat; 2],
        rules: Rules,
        thinking: &ThinkingFlags,
        mut rng: Xoshiro256PlusPlus,
    ) -> anyhow::Result<Self> {
        let mut seat = |mark: Mark| {
            let Seat::Computer(who) = &seats[mark.index()] else { return anyhow::Ok(None) };
            let player = who.player(rules, rng.next_u64()).map_err(bad_input)?;
            Ok(Some(Thinker { player, limits: thinking.limits_for(who) }))
        };
        let seated = [seat(Mark::O)?, seat(Mark::X)?];
        let adviser =
            Thinker { player: Level::Best.player(rng.next_u64()), limits: thinking.limits() };
        Ok(Self { seated, adviser, rng })
    }

    /// The move of the computer whose turn it is, or why it forfeits.
    pub(crate) fn choose(&mut self, game: &Game) -> anyhow::Result<Cell> {
        let seat = &mut self.seated[game.position().to_move().index()];
        Ok(seat.as_mut().context("it is a person's turn")?.choose(game)?)
    }

    pub(crate) fn hint(&mut self, game: &Game) -> Result<Cell, PlayerError> {
        self.adviser.choose(game)
    }

    /// Gets every player ready for a new game.
    pub(crate) fn rematch(&mut self) {
        for thinker in self.seated.iter_mut().flatten().chain([&mut self.adviser]) {
            thinker.player.reset(self.rng.next_u64());
        }
    }
}
