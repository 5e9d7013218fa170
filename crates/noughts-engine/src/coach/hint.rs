//! A good move, and why.

use noughts_core::{Cell, Game, Limits, Mark, Position};
use rand::seq::IndexedRandom;

use super::Coach;
use crate::Value;
use crate::budget::Budget;
use crate::level::traps;
use crate::search::pattern::Threat;

/// A move to play, and the plainest true reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why it is good.
    pub reason: Reason,
}

/// Why a move is good. Each of these is a proved fact, except for [`Reason::Opinion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes a line.
    Wins,
    /// It takes a cell where the other side would make a line.
    Blocks,
    /// It threatens two lines, and only one can be blocked.
    MakesTwoThreats,
    /// It leads to a line, whatever the other side does.
    WinsByForce,
    /// The other side could have made two threats with its next move, and now can't.
    StopsFork,
    /// It keeps a draw, and no move does better.
    HoldsDraw,
    /// Every move loses against perfect play, and this one makes the other side work for it.
    Resists,
    /// Nothing was proved in the time, but the search likes it best.
    Opinion,
}

impl Coach {
    /// A move as good as the `best` level's, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game, limits: &Limits) -> Option<Hint> {
        let budget = self.mind.solver().start(limits);
        self.advise(game, &budget).map(|(hint, _)| hint)
    }

    /// A hint, and whether it is proved to keep the position's value.
    pub(super) fn advise(&mut self, game: &Game, budget: &Budget) -> Option<(Hint, bool)> {
        let position = game.position();
        position.legal_moves().next()?;
        let (mover, waiter) = (position.to_move(), position.to_move().other());
        for (mark, threat, reason) in [
            (mover, Threat::Five, Reason::Wins),
            (waiter, Threat::Five, Reason::Blocks),
            (mover, Threat::Fork, Reason::MakesTwoThreats),
        ] {
            if let Some(&cell) = self.cells_with(position, mark, threat).first() {
                return Some((Hint { cell, reason }, true));
            }
        }
        let (cell, value) = self.best_move(game, budget)?;
        let reason = match value {
            Some(Value::Win) => Reason::WinsByForce,
            Some(Value::Loss) => Reason::Resists,
            _ if self.stops_fork(position, cell) => Reason::StopsFork,
            Some(Value::Draw) => Reason::HoldsDraw,
            None => Reason::Opinion,
        };
        Some((Hint { cell, reason }, value.is_some()))
    }

    fn best_move(&mut self, game: &Game, budget: &Budget) -> Option<(Cell, Option<Value>)> {
        let position = game.position();
        if traps::covers(position.rules()) {
            let cell = *traps::best_moves(position).choose(&mut self.rng)?;
            // So small a board is solved in less time than any limit could mean.
            return Some((cell, self.mind.solver().solve(position, &Limits::default()).value()));
        }
        let (cell, value) = self.mind.think_deeply(game, &budget.share(80), &mut self.rng);
        // The search sees many wins before the solver does, and one move is quicker to prove.
        let mut wins =
            || self.mind.solver().is_worth(position, cell, Value::Win, budget) == Some(true);
        Some((cell, value.or_else(|| wins().then_some(Value::Win))))
    }

    fn stops_fork(&mut self, position: &Position, cell: Cell) -> bool {
        let (mover, waiter) = (position.to_move(), position.to_move().other());
        let mut next = position.clone();
        if self.cells_with(position, waiter, Threat::Fork).is_empty() || next.play(cell).is_err() {
            return false;
        }
        let forks = self.cells_with(&next, waiter, Threat::Fork);
        // After a threat, only a fork that is also the block can be played.
        match self.cells_with(&next, mover, Threat::Five).first() {
            Some(block) => !forks.contains(block),
            None => forks.is_empty(),
        }
    }

    fn cells_with(&mut self, position: &Position, mark: Mark, threat: Threat) -> Vec<Cell> {
        let board = self.mind.see(position);
        board.cells_with(mark, threat).into_iter().map(|cell| board.cell(cell)).collect()
    }
}
