//! A good move, and why.

use noughts_core::{Cell, Game, Limits, Position};
use rand::seq::IndexedRandom;

use super::Coach;
use crate::analysis::{Analyst, Caution};
use crate::budget::Budget;
use crate::search::Threat;
use crate::{Value, threats};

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
    /// It stops a line that the other side would make.
    Blocks,
    /// It threatens two lines, and only one can be blocked.
    MakesTwoThreats,
    /// It leads to a win, whatever the other side does.
    WinsByForce,
    /// The other side could have made two threats with its next move, and now can't. This
    /// says nothing of the moves after that.
    StopsFork,
    /// It keeps a draw, and no move does better.
    HoldsDraw,
    /// Every move loses against perfect play. That this one resists longest is only an opinion.
    Resists,
    /// Nothing was proved in the time, but the search likes it best.
    Opinion,
}

impl Coach {
    /// A move as good as the `best` level's, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game, limits: &Limits) -> Option<Hint> {
        self.analyst.age_proofs();
        self.advise(game, &Budget::start(limits)).map(|(hint, _)| hint)
    }

    /// A hint, and whether it is proved to keep the position's value.
    pub(super) fn advise(&mut self, game: &Game, budget: &Budget) -> Option<(Hint, bool)> {
        let position = game.position();
        position.legal_moves().next()?;
        if !position.rules().every_line_wins() {
            return self.advise_under_any_rule(game, budget);
        }
        let (mover, waiter) = (position.to_move(), position.to_move().other());
        let board = self.analyst.patterns(position);
        for (mark, threat, reason) in [
            (mover, Threat::Five, Reason::Wins),
            (waiter, Threat::Five, Reason::Blocks),
            (mover, Threat::Fork, Reason::MakesTwoThreats),
        ] {
            if let Some(cell) = board.cells_with(mark, threat).first() {
                return Some((Hint { cell: board.cell(cell), reason }, true));
            }
        }
        let faces_fork = board.count(waiter, Threat::Fork) > 0;
        let (cell, value) = self.best_move(game, budget)?;
        let reason = match value {
            Some(Value::Win) => Reason::WinsByForce,
            Some(Value::Loss) => Reason::Resists,
            // A fork wins, so a move that is proved to draw has dealt with it.
            Some(Value::Draw) if faces_fork => Reason::StopsFork,
            Some(Value::Draw) => Reason::HoldsDraw,
            None if faces_fork && self.leaves_no_fork(position, cell) => Reason::StopsFork,
            None => Reason::Opinion,
        };
        Some((Hint { cell, reason }, value.is_some()))
    }

    /// Patterns prove nothing here, so no reason rests on them.
    fn advise_under_any_rule(&mut self, game: &Game, budget: &Budget) -> Option<(Hint, bool)> {
        let position = game.position();
        let lines_win = !position.rules().lines_lose();
        if lines_win
            && let Some(&cell) = threats::finishing_cells(position, position.to_move()).first()
        {
            return Some((Hint { cell, reason: Reason::Wins }, true));
        }
        let (cell, value) = self.best_move(game, budget)?;
        let reason = match value {
            _ if lines_win && threats::blocks(position).contains(&cell) => Reason::Blocks,
            Some(Value::Win) => Reason::WinsByForce,
            Some(Value::Draw) => Reason::HoldsDraw,
            Some(Value::Loss) => Reason::Resists,
            None => Reason::Opinion,
        };
        Some((Hint { cell, reason }, value.is_some()))
    }

    fn best_move(&mut self, game: &Game, budget: &Budget) -> Option<(Cell, Option<Value>)> {
        let position = game.position();
        if Analyst::sees_whole_game(position.rules()) {
            let cell = *self.analyst.perfect_moves(position).choose(&mut self.rng)?;
            // So small a board is solved in less time than any limit could mean.
            let unlimited = Budget::start(&Limits::default());
            return Some((cell, self.analyst.solver().solve_within(position, &unlimited).value()));
        }
        let (cell, value) = self.analyst.think_deeply(
            game,
            &budget.share(90),
            Caution::OfACoach,
            &mut self.rng,
            |_| {},
        );
        // The search sees many wins before the solver does, and one move is quicker to prove.
        let mut wins =
            || self.analyst.solver().is_worth(position, cell, Value::Win, budget) == Some(true);
        Some((cell, value.or_else(|| wins().then_some(Value::Win))))
    }

    /// A threat elsewhere doesn't count, since it may only put the fork off by a move.
    fn leaves_no_fork(&mut self, position: &Position, cell: Cell) -> bool {
        let mut next = position.clone();
        next.play(cell).expect("a hint is a legal move");
        self.analyst.patterns(&next).count(next.to_move(), Threat::Fork) == 0
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::Setup;

    use super::*;

    #[test]
    fn a_threat_that_only_delays_a_fork_does_not_stop_it() {
        let setup: Setup =
            "xx...../......./......./..oo.../......./......./....... x".parse().unwrap();
        let position = setup.position(Some(4)).unwrap();
        assert!(!Coach::new(0).leaves_no_fork(&position, "c1".parse().unwrap()));
        assert!(Coach::new(0).leaves_no_fork(&position, "e4".parse().unwrap()));
    }
}
