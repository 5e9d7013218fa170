//! How soon a win comes.

use noughts_core::{Mark, Position};

use super::search::{Plan, Search, Source};
use super::{Certainty, Lambda, Win};
use crate::budget::Budget;
use crate::solver::question::Role::{Attacker, Defender};

impl Lambda {
    /// The quickest win that can be proved for `winner`.
    pub(in crate::solver) fn quickest_win(
        &mut self,
        position: &Position,
        winner: Mark,
        budget: &Budget,
    ) -> Option<(Win, Certainty)> {
        let mut known = self.find_win(position, NODES_FOR_THE_GUIDE, &budget.share(30));
        // The guide's shorter wins leave less to rule out, and are all that a long win will get.
        let for_guide = budget.share(50);
        while let Some(win) = known.as_ref().filter(|win| win.moves > MOVES_SOON_RULED_OUT) {
            let plan = Plan::new(Source::Guide, win.moves - 1);
            let mut search = self.search(position, winner, &for_guide);
            search.allowance = NODES_FOR_THE_GUIDE;
            let Some(sooner) = search.prove(position, winner, plan) else { break };
            known = Some(sooner);
        }
        let mut search = self.search(position, winner, budget);
        for moves in 0..position.size().area() {
            let plan = Plan::new(Source::Everywhere, moves);
            let win = known.take_if(|win| win.moves == moves);
            if let Some(mut win) = win.or_else(|| search.prove(position, winner, plan)) {
                let Some(line) = search.best_play(position.to_move() == winner, moves) else {
                    return Some((win, Certainty::Quickest));
                };
                win.line = line.into_iter().map(|cell| search.board.cell(cell)).collect();
                return Some((win, Certainty::BestPlay));
            }
            if search.meter.is_spent() {
                break;
            }
        }
        known.map(|win| (win, Certainty::AtMost))
    }
}

/// What the guide may spend on one position.
const NODES_FOR_THE_GUIDE: u64 = 100_000;

/// A search of every move settles a win this short at once, on any board.
const MOVES_SOON_RULED_OUT: usize = 4;

impl Search<'_> {
    /// The quickest attack against the longest defence, where the win takes exactly `moves`.
    fn best_play(&mut self, mut is_attacker_to_move: bool, mut moves: usize) -> Option<Vec<usize>> {
        let mut line = Vec::new();
        loop {
            if is_attacker_to_move {
                let proof = self.attacker_wins(Plan::new(Source::Everywhere, moves))?;
                if moves == 1 {
                    line.extend(proof.line.iter().map(|&cell| usize::from(cell)));
                    return Some(line);
                }
                line.push(proof.first_move());
                self.board.play(Attacker, proof.first_move());
                moves -= 1;
            }
            let reply = self.reply_that_outlasts(moves.checked_sub(1)?, std::iter::empty())?;
            line.push(reply);
            self.board.play(Defender, reply);
            is_attacker_to_move = true;
        }
    }

    /// A reply after which so many `moves` are too few for the attacker. `likely` ones are tried
    /// first. The defender must not be able to win at once.
    pub(super) fn reply_that_outlasts(
        &mut self,
        moves: usize,
        likely: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        // Where a line loses, making one is no defence.
        let safe = self.board.free() - self.board.cells_needed(Defender, 1);
        let reply = likely.chain(self.by_urgency(safe)).find(|&cell| {
            !self.board.is_forbidden(Defender, cell)
                && self.answer(cell, Plan::new(Source::Everywhere, moves)).is_none()
        });
        reply.filter(|_| !self.meter.is_spent())
    }
}
