//! The players that think for a game: those in its seats, and the coach.

use std::time::Duration;

use anyhow::Context;
use noughts_core::{Cell, Game, Limits, Mark, Player, Rules, StopFlag};
use noughts_engine::{Coach, Hint, ReviewedMove, Solution};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Seat;
use crate::exit::bad_input;
use crate::flags::ThinkingFlags;

/// A review of a long game gives each move less time, so that the whole takes no more than this.
const LONGEST_REVIEW: Duration = Duration::from_secs(10);

/// Kept apart from the [`Session`](super::Session), because these calls block and it never does.
pub(crate) struct Computers {
    seated: [Option<Thinker>; 2],
    coach: Coach,
    coach_limits: Limits,
    rng: Xoshiro256PlusPlus,
}

struct Thinker {
    player: Box<dyn Player>,
    limits: Limits,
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
        Ok(Self { seated, coach: Coach::new(rng.next_u64()), coach_limits: thinking.limits(), rng })
    }

    /// The move of the computer whose turn it is, or why it forfeits.
    pub(crate) fn choose(&mut self, game: &Game, stop: StopFlag) -> anyhow::Result<Cell> {
        let seat = self.seated[game.position().to_move().index()].as_mut();
        let Thinker { player, limits } = seat.context("it is a person's turn")?;
        Ok(player.choose(game, &limits.clone().with_stop(stop))?)
    }

    pub(crate) fn hint(&mut self, game: &Game, stop: StopFlag) -> Option<Hint> {
        self.coach.hint(game, &self.coach_limits.clone().with_stop(stop))
    }

    pub(crate) fn rate_moves(&mut self, game: &Game, stop: StopFlag) -> Solution {
        self.coach.rate_moves(game.position(), &self.coach_limits.clone().with_stop(stop))
    }

    pub(crate) fn review(
        &mut self,
        game: &Game,
        stop: StopFlag,
        on_move: impl FnMut(usize, &ReviewedMove),
    ) -> Vec<ReviewedMove> {
        let mut limits = self.coach_limits.clone().with_stop(stop);
        if let Some(time) = limits.time() {
            limits = limits.with_time(time.min(LONGEST_REVIEW / game.moves().len().max(1) as u32));
        }
        self.coach.review(game, &limits, on_move)
    }

    /// Gets every player ready for a new game.
    pub(crate) fn rematch(&mut self) {
        for thinker in self.seated.iter_mut().flatten() {
            thinker.player.reset(self.rng.next_u64());
        }
    }
}
