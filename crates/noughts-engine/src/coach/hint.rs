//! A good move, and why.

use noughts_core::{Cell, Game, Limits, Mark, Position};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Coach;
use crate::analysis::{Caution, Traps};
use crate::budget::Budget;
use crate::level::Computer;
use crate::threats::{self, Threat};
use crate::{Value, after};

/// A move to play, and the plainest true reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why it is good.
    pub reason: Reason,
}

/// Why a move is good. Each of these is a proved fact, except for [`Reason::Opinion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Hint {
    /// `cell`, with the plainest reason that rests on the rules alone and on any proved `value`.
    fn explaining(position: &Position, cell: Cell, value: Option<Value>) -> Self {
        let (rules, mover) = (position.rules(), position.to_move());
        let makes_two_threats =
            || threats::finishing_cells(&after(position, cell), mover).len() > 1;
        let reason = match value {
            _ if !rules.lines_lose() && position.completes_line(cell, mover) => Reason::Wins,
            _ if !rules.lines_lose() && threats::blocks(position).contains(&cell) => Reason::Blocks,
            Some(Value::Win) if rules.every_line_wins() && makes_two_threats() => {
                Reason::MakesTwoThreats
            }
            Some(Value::Win) => Reason::WinsByForce,
            Some(Value::Draw) => Reason::HoldsDraw,
            Some(Value::Loss) => Reason::Resists,
            None => Reason::Opinion,
        };
        Self { cell, reason }
    }
}

impl Coach {
    /// A move as good as the `best` level's, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game, limits: &Limits) -> Option<Hint> {
        let position = game.position();
        position.legal_moves().next()?;
        if let Some(cell) = self.obvious_move(position) {
            return Some(Hint::explaining(position, cell, Some(Value::Win)));
        }
        self.player.analyst.age_proofs();
        let (cell, value) = self.best_move(game, &Budget::start(limits))?;
        let hint = Hint::explaining(position, cell, value);
        let stops_fork = matches!(hint.reason, Reason::HoldsDraw | Reason::Opinion)
            && position.rules().every_line_wins()
            && self.can_fork(position, position.to_move().other())
            // A fork wins, so a move that is proved to draw has dealt with it.
            && (value.is_some() || self.leaves_no_fork(position, cell));
        Some(if stops_fork { Hint { cell, reason: Reason::StopsFork } } else { hint })
    }

    /// A move that wins at once, must be played, or wins by making two threats.
    fn obvious_move(&mut self, position: &Position) -> Option<Cell> {
        let (rules, mover) = (position.rules(), position.to_move());
        // Patterns prove nothing under the other rules.
        if !rules.every_line_wins() {
            let wins = threats::finishing_cells(position, mover);
            return wins.first().copied().filter(|_| !rules.lines_lose());
        }
        let board = self.player.analyst.patterns(position);
        [(mover, Threat::Five), (mover.other(), Threat::Five), (mover, Threat::Fork)]
            .into_iter()
            .find_map(|(mark, threat)| board.cells_with(mark, threat).first())
            .map(|cell| board.cell(cell))
    }

    fn best_move(&mut self, game: &Game, budget: &Budget) -> Option<(Cell, Option<Value>)> {
        let (position, Computer { analyst, rng, .. }) = (game.position(), &mut self.player);
        if Traps::cover(position) {
            let cell = *Traps::perfect_moves(position).choose(rng)?;
            // So small a board is solved in less time than any limit could mean.
            let unlimited = Budget::start(&Limits::default());
            return Some((cell, analyst.solver().solve_within(position, &unlimited).value));
        }
        let caution = Caution::OfACoach;
        let (cell, value) =
            analyst.think_deeply(game, &budget.share(90), caution, rng, &mut |_| {});
        // The search sees many wins before the solver does, and one move is quicker to prove.
        let mut wins =
            || analyst.solver().is_worth(position, cell, Value::Win, budget) == Some(true);
        Some((cell, value.or_else(|| wins().then_some(Value::Win))))
    }

    /// A threat elsewhere doesn't count, since it may only put the fork off by a move.
    fn leaves_no_fork(&mut self, position: &Position, cell: Cell) -> bool {
        !self.can_fork(&after(position, cell), position.to_move().other())
    }

    fn can_fork(&mut self, position: &Position, side: Mark) -> bool {
        self.player.analyst.patterns(position).count(side, Threat::Fork) > 0
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::{Rule, Rules, Setup};

    use super::*;

    #[test]
    fn a_threat_that_only_delays_a_fork_does_not_stop_it() {
        let setup: Setup =
            "xx...../......./......./..oo.../......./......./....... x".parse().unwrap();
        let rules = Rules::new(setup.size(), Some(4), Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        assert!(!Coach::new(0).leaves_no_fork(&position, "c1".parse().unwrap()));
        assert!(Coach::new(0).leaves_no_fork(&position, "e4".parse().unwrap()));
    }
}
