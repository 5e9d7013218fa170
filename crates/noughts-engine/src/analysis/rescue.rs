//! A move that would have saved a game. The search proposes one move after another, and the solver
//! tries to refute each.

use noughts_core::{Cell, Game, Limits, Mark};

use super::{Analyst, misere, solvers_share};
use crate::budget::Budget;
use crate::{Value, after};

/// With no more chance than this, a move is not worth advising.
pub(crate) const HOPELESS: f32 = 0.02;

/// With a chance this close to 1, a win is worth proving.
const NEARLY_WON: f32 = 0.9;

/// What came of looking for another move.
pub(crate) enum Rescue {
    /// The position has this value, which this move keeps.
    Proved(Value, Option<Cell>),
    /// The solver has failed to refute the first move of this line. Misère has no chances.
    Holds { line: Vec<Cell>, chance: Option<f32> },
    /// Every other move is refuted, or looks lost. The line starts with the least bad, if any is left.
    Hopeless { line: Vec<Cell> },
}

impl Analyst {
    /// Looks for a move in place of the one `played`. The search has `limits` to propose each move,
    /// and the solver has `patience` times as much to refute it.
    pub(crate) fn rescue(
        &mut self,
        game: &Game,
        played: Cell,
        limits: &Limits,
        patience: u32,
        budget: &Budget,
    ) -> Rescue {
        let position = game.position();
        let prove = |analyst: &mut Self, budget: &Budget| {
            let proof = analyst.solver().solve_within(position, budget);
            Some(Rescue::Proved(proof.value?, proof.best.first().copied()))
        };
        if let Some(proved) = prove(self, &solvers_share(position, &budget.next_limits(limits, 8)))
        {
            return proved;
        }
        let is_another = |&cell: &Cell| cell != played && after(position, cell).outcome().is_none();
        let mut cells: Vec<Cell> = position.legal_moves().filter(is_another).collect();
        let for_proposal = || budget.share(10).next_limits(limits, 1);
        while let Some((line, chance)) = self.propose(game, &cells, &for_proposal()) {
            if chance.is_some_and(|it| it <= HOPELESS) {
                return Rescue::Hopeless { line };
            }
            if chance.is_some_and(|it| it >= NEARLY_WON)
                && let Some(proved) = prove(self, &budget.share(20).next_limits(limits, 1))
            {
                return proved;
            }
            let for_refutation = budget.next_limits(limits, patience);
            match self.solver().is_worth(position, line[0], Value::Draw, &for_refutation) {
                Some(false) => cells.retain(|&cell| cell != line[0]),
                _ => return Rescue::Holds { line, chance },
            }
        }
        Rescue::Hopeless { line: Vec::new() }
    }

    /// The play that is expected after the best of `cells`, and the mover's chance in it.
    fn propose(
        &mut self,
        game: &Game,
        cells: &[Cell],
        budget: &Budget,
    ) -> Option<(Vec<Cell>, Option<f32>)> {
        let position = game.position();
        if position.rules().lines_lose() {
            let mut moves = misere::by_harm(position, &Mark::BOTH).into_iter();
            return moves.find(|it| cells.contains(&it.0)).map(|it| (vec![it.0], None));
        }
        cells.first()?;
        let mut opinion = self.searcher(position).rate(game, cells, 1, budget, &mut |_| {});
        Some((opinion.lines.swap_remove(0).moves, Some(opinion.score.chance())))
    }
}
