//! The players that think for a game: those in its seats, and the one that gives hints.

use anyhow::{Context, bail};
use noughts_core::{Cell, Game, Limits, Mark, Player, Rules};
use noughts_engine::Level;
use rand::Rng;

use super::Seat;
use crate::exit::bad_input;

/// Kept apart from the [`Session`](super::Session), because these calls block and it never does.
pub(crate) struct Computers {
    seated: [Option<Box<dyn Player>>; 2],
    adviser: Box<dyn Player>,
    limits: Limits,
}

impl Computers {
    pub(crate) fn new(
        seats: &[Seat; 2],
        rules: Rules,
        limits: Limits,
        rng: &mut impl Rng,
    ) -> anyhow::Result<Self> {
        let mut seat = |mark: Mark| match &seats[mark.index()] {
            Seat::Person => Ok(None),
            Seat::Computer(who) => who.player(rules, rng.next_u64()).map(Some).map_err(bad_input),
        };
        let seated = [seat(Mark::O)?, seat(Mark::X)?];
        Ok(Self { seated, adviser: Level::Best.player(rng.next_u64()), limits })
    }

    /// The move of the computer whose turn it is.
    pub(crate) fn choose(&mut self, game: &Game) -> anyhow::Result<Cell> {
        let mark = game.position().to_move();
        let player = self.seated[mark.index()].as_mut().context("it is a person's turn")?;
        player.choose(game, &self.limits).with_context(|| format!("{mark} can't move"))
    }

    pub(crate) fn hint(&mut self, game: &Game) -> anyhow::Result<Cell> {
        if !Level::Best.plays(game.start().rules()) {
            bail!("there are hints only on 3x3 and smaller boards");
        }
        Ok(self.adviser.choose(game, &self.limits)?)
    }
}
