//! The one best move: the solver has a first look, the search ranks the moves, and the solver then
//! tries to refute the search's favourite.
//!
//! 1. A forced move is played at once: a win, the only block of a line, or the last free cell.
//! 2. The solver tries for a proof. It gets 60% of the limit with up to 50 free cells, and 30% with
//!    more if K is under 5, but in misère 5% with more than 30. Otherwise it finishes quickly or
//!    not at all, and gets 1%, up to 100,000 nodes.
//! 3. Without a proof, the search gets 90% of the rest, or 45% for the coach. It spends none on an
//!    empty board, or on the only answer to a fork. If it sees the end of the game, the solver
//!    tries again. On a game clock it stops sooner if its move is steady, and later if it is not.
//! 4. The solver checks the search's move. One that it proves to lose gives way to the next best.
//! 5. With a proof, it plays the quickest win or the longest defence that it can prove. In a draw,
//!    or if there is no time to count the moves, a short search ranks them. It plays the first that
//!    is proved to keep the value.
//!
//! So that games vary, each move gets up to 16 points of noise, where 200 points multiply the odds
//! of winning by e. With the network, a game's second and third marks get up to 64.

use noughts_core::{Cell, Game, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Analyst, NODES_FOR_QUICKEST, NODES_ONCE_PROVED, misere, opening, solvers_share};
use crate::Value;
use crate::budget::Budget;
use crate::search::{Network, Opinion};

/// Move noise: the most points that chance adds to a move, so that games vary.
const MOST_NOISE: i32 = 16;

/// The same while the board has only a mark or two, where the network finds few moves that close.
const MOST_NOISE_IN_THE_OPENING: i32 = 64;

/// How hard to look for a proof that the search's move loses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caution {
    /// The search is seldom wrong, and makes better use of the time.
    OfAPlayer,
    /// Advice is to stand up when the person asks what each move is worth.
    OfACoach,
}

impl Analyst {
    /// The best move that can be found within the budget, and the position's value if that was
    /// proved. The mover must not have a win in one.
    pub(crate) fn think_deeply(
        &mut self,
        game: &Game,
        budget: &Budget,
        caution: Caution,
        rng: &mut impl Rng,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> (Cell, Option<Value>) {
        let position = game.position();
        let mut proof = self.solver().solve_within(position, &solvers_share(position, budget));
        if let Some(cell) = self.quickest_or_longest(position, proof.value, budget) {
            return (cell, proof.value);
        }
        let for_search = match proof.value {
            Some(_) => budget.share(25).next_nodes(NODES_ONCE_PROVED),
            None if caution == Caution::OfAPlayer => budget.share(90),
            None => budget.share(45),
        };
        let (ranking, sees_the_end) = self.rank(game, &for_search, rng, on_round);
        // The search stops early when it sees the end, which leaves time to prove that.
        if proof.value.is_none() && sees_the_end {
            proof = self.solver().solve_within(position, &budget.share(60));
            if let Some(cell) = self.quickest_or_longest(position, proof.value, budget) {
                return (cell, proof.value);
            }
        }
        let cell = match proof.value {
            None if position.mark_count() > 0 => {
                self.first_unrefuted(game, ranking, budget, on_round)
            }
            None | Some(Value::Loss) => ranking[0],
            // The search knows which win is quickest and which draw is promising, but may be wrong.
            Some(value) => {
                let proved = proof.best[0];
                let mut keeps_value =
                    |cell| self.solver().is_worth(position, cell, value, budget) == Some(true);
                ranking
                    .into_iter()
                    .find(|&cell| cell == proved || keeps_value(cell))
                    .unwrap_or(proved)
            }
        };
        (cell, proof.value)
    }

    /// The moves worth a look, best first, and whether the search has seen the end of the game.
    fn rank(
        &mut self,
        game: &Game,
        budget: &Budget,
        rng: &mut impl Rng,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> (Vec<Cell>, bool) {
        let position = game.position();
        if position.rules().lines_lose() {
            return misere::ranked(position, budget, rng);
        }
        if position.mark_count() == 0 {
            let middle = opening::middle(position.size());
            return (middle.sample(rng, middle.len()).copied().collect(), false);
        }
        let is_opening = position.mark_count() <= 2 && Network::knows(position.rules());
        let most = if is_opening { MOST_NOISE_IN_THE_OPENING } else { MOST_NOISE };
        let noise = || rng.random_range(0..=most);
        let opinion = self.searcher(position).search(game, budget, noise, on_round);
        (opinion.moves, opinion.score.is_win() || opinion.score.is_loss())
    }

    /// The best of `ranking` that is not proved to lose, or its first if they all are.
    fn first_unrefuted(
        &mut self,
        game: &Game,
        mut ranking: Vec<Cell>,
        budget: &Budget,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Cell {
        let (position, favourite) = (game.position(), ranking[0]);
        if ranking.len() == 1 {
            return favourite;
        }
        // A search that was limited only by its depth leaves a budget with no end.
        let budget = &budget.for_a_check().next_nodes(budget.nodes().saturating_mul(2));
        while self.solver().is_worth(position, ranking[0], Value::Draw, budget) == Some(false) {
            ranking.remove(0);
            if ranking.is_empty() {
                return favourite;
            }
            // Below the first, the search has only shown that moves are worse than that one.
            if !position.rules().lines_lose() {
                let searcher = self.searcher(position);
                let opinion = searcher.rate(game, &ranking, 1, &budget.share(30), on_round);
                ranking = opinion.moves;
            }
        }
        ranking[0]
    }

    /// The first move of the quickest win that can be proved, or of a defence proved the longest.
    fn quickest_or_longest(
        &mut self,
        position: &Position,
        value: Option<Value>,
        budget: &Budget,
    ) -> Option<Cell> {
        let budget = budget.share(60).next_nodes(NODES_FOR_QUICKEST);
        let line = self.solver().quickest_win(position, value?, &budget)?;
        (value == Some(Value::Win) || line.is_best_play()).then(|| line.moves[0])
    }
}
