//! Wins in an exact number of moves, which is what a puzzle asks for.

use noughts_core::{Cell, Position};

use super::Lambda;
use super::search::{Plan, Source};
use crate::budget::Budget;
use crate::solver::question::Role::{Attacker, Defender};

/// Up to this many moves, a search of them all is the quickest way to see that there is no win.
const MOVES_SEARCHED_AT_ONCE: usize = 3;

/// Past this many, only a win by fours leaves so few quicker tries that they can all be ruled out.
const MOVES_WITH_THREES: usize = 5;

/// A win that the guide doesn't see with this much is passed over.
const NODES_FOR_THE_GUIDE: u64 = 500;

const fn within(moves: usize) -> Plan {
    Plan::new(Source::Everywhere, moves)
}

impl Lambda {
    /// Every move that wins within so many `moves`, if it is proved that some do and that none wins
    /// sooner. It may overlook a win that is hard to find.
    pub(crate) fn wins_in_exactly(
        &mut self,
        position: &Position,
        moves: usize,
        budget: &Budget,
    ) -> Option<Vec<Cell>> {
        let lines_win = !self.rules().lines_lose();
        let mut search = self.search(position, position.to_move(), budget);
        search.allowance = NODES_FOR_THE_GUIDE;
        let source = match moves {
            _ if moves <= MOVES_SEARCHED_AT_ONCE || !lines_win => Source::Everywhere,
            ..=MOVES_WITH_THREES => Source::Guide,
            _ => Source::Imitation,
        };
        if search.attacker_wins(Plan::new(source, moves))?.moves < moves
            || (1..moves).any(|sooner| search.attacker_wins(within(sooner)).is_some())
        {
            return None;
        }
        let solutions = if moves == 1 && lines_win {
            search.board.cells_needed(Attacker, 1)
        } else {
            // With no quicker win, a move that is no better than a pass can't be a solution.
            let attacks = search.possible_attacks(moves).into_iter();
            attacks.filter(|&cell| search.attack(cell, within(moves)).is_some()).collect()
        };
        let cells = solutions.into_iter().map(|cell| search.board.cell(cell));
        (!search.meter.is_spent()).then(|| cells.collect())
    }

    /// The reply that holds out longest, and whether so many `moves` are then too few for the other
    /// side to win. It is `None` if the budget runs out first.
    pub(crate) fn longest_defence(
        &mut self,
        position: &Position,
        moves: usize,
        budget: &Budget,
    ) -> Option<(Cell, bool)> {
        let lines_win = !self.rules().lines_lose();
        let mut search = self.search(position, position.to_move().other(), budget);
        if let Some(win) = search.board.cells_needed(Defender, 1).first().filter(|_| lines_win) {
            return Some((search.board.cell(win), true));
        }
        let mut too_few = moves;
        while let Some(proof) = search.defender_loses(within(too_few)) {
            match proof.moves.checked_sub(1) {
                Some(fewer) => too_few = fewer,
                None => return Some((search.board.cell(proof.first_move()), false)),
            }
        }
        let reply = search.reply_that_outlasts(too_few, search.counters())?;
        Some((search.board.cell(reply), too_few == moves))
    }
}
