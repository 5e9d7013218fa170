//! Thinking ahead, for the levels and the coach alike: the whole game on the smallest boards, the
//! solver where it can finish, and the search elsewhere.

mod choice;
mod findings;
pub(crate) mod misere;
pub(crate) mod opening;
mod rescue;
mod sifting;
mod survey;
mod traps;

use std::num::NonZeroUsize;

use noughts_core::{Cell, Game, Limits, Position};

pub(crate) use self::choice::Caution;
pub use self::findings::{Analysis, Candidate};
pub(crate) use self::rescue::{HOPELESS, Rescue};
pub(crate) use self::traps::Traps;
use crate::Solver;
use crate::budget::Budget;
use crate::search::{Opinion, PatternBoard, Searcher, no_noise};

/// Enough to settle most short wins, without a wait.
const NODES_FOR_QUICKEST: u64 = 400_000;

/// Enough to find a quick win, a long defence or a promising draw, without a wait.
const NODES_ONCE_PROVED: u64 = 100_000;

/// Nothing is built until it is needed, so the lower levels and small boards start at once. The large
/// parts are boxed, since a player is moved several times on its way to a game.
pub(crate) struct Analyst {
    memory: usize,
    searcher: Option<Box<Searcher>>,
    /// Judges by the linear weights, so that the lower levels stay as they are when `best` improves.
    brief_searcher: Option<Box<Searcher>>,
    solver: Option<Box<Solver>>,
}

impl Analyst {
    pub(crate) const fn new(memory: usize) -> Self {
        Self { memory, searcher: None, brief_searcher: None, solver: None }
    }

    /// Forgets all that could change a later answer.
    pub(crate) fn forget(&mut self) {
        self.solver = None;
        self.searcher.iter_mut().for_each(|searcher| searcher.forget());
    }

    /// Turns to another position. Earlier proofs stay, but are the first to make way for new ones.
    pub(crate) fn age_proofs(&mut self) {
        self.solver.iter_mut().for_each(|solver| solver.age_table());
    }

    /// What a mark in each free cell would make.
    pub(crate) fn patterns(&mut self, position: &Position) -> &PatternBoard {
        let board = &mut self.brief_searcher(position).board;
        board.catch_up_with(position);
        board
    }

    /// A short search, whose move depends on the position alone unless the limits cut it short.
    pub(crate) fn think_briefly(&mut self, position: &Position, limits: &Limits) -> Cell {
        const DEPTH: u32 = 2;
        const NODES: u64 = 2000;
        let budget = Budget::start(limits).next_nodes(NODES).to_depth(DEPTH);
        let searcher = self.brief_searcher(position);
        searcher.forget();
        searcher.search(&position.clone().into(), &budget, no_noise, &mut |_| {}).moves[0]
    }

    /// The search's own view, with no help from the solver. It has none where lines lose. The mover
    /// must not have a win in one.
    pub(crate) fn opinion(&mut self, game: &Game, budget: &Budget) -> Option<Opinion> {
        let position = Some(game.position()).filter(|it| !it.rules().lines_lose())?;
        Some(self.searcher(position).search(game, budget, no_noise, &mut |_| {}))
    }

    /// Every move that keeps the value, if all moves can be solved in the solver's share of the
    /// limits. [`think_deeply`](Self::think_deeply) then picks one of these.
    pub(crate) fn proved_moves(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Option<Vec<Cell>> {
        self.age_proofs();
        let budget = solvers_share(position, &Budget::start(limits));
        let solution = self.solver().solve_moves_within(position, &budget);
        let moves = solution.moves;
        let keepers = moves.iter().filter(|&&(_, value)| value == solution.value);
        moves
            .iter()
            .all(|(_, value)| value.is_some())
            .then(|| keepers.map(|&(cell, _)| cell).collect())
    }

    fn searcher(&mut self, position: &Position) -> &mut Searcher {
        assert_can_search();
        let rules = position.rules();
        self.searcher.take_if(|searcher| searcher.rules() != rules);
        self.searcher.get_or_insert_with(|| Searcher::strongest(rules, self.memory / 2).into())
    }

    fn brief_searcher(&mut self, position: &Position) -> &mut Searcher {
        assert_can_search();
        let rules = position.rules();
        self.brief_searcher.take_if(|searcher| searcher.rules() != rules);
        self.brief_searcher.get_or_insert_with(|| Searcher::linear(rules, self.memory / 2).into())
    }

    pub(crate) fn solver(&mut self) -> &mut Solver {
        assert_can_search();
        self.solver.get_or_insert_with(|| Solver::new(self.memory / 2, NonZeroUsize::MIN).into())
    }
}

/// In the site's starter module this always fails, so the search and the solver are left out of it.
fn assert_can_search() {
    if cfg!(feature = "small-boards-only") {
        panic!("this build can only move on the smallest boards");
    }
}

/// Whether the solver has a hope of settling every move.
pub(crate) fn is_within_reach(position: &Position) -> bool {
    position.rules().lines_lose() || position.size().area() - position.mark_count() <= 50
}

/// With many free cells the solver only finishes when lines are very short or very long, and then
/// it finishes quickly.
fn solvers_share(position: &Position, budget: &Budget) -> Budget {
    /// However long the limit, a call to move now should find that the search has begun.
    const NODES_ON_AN_OPEN_BOARD: u64 = 100_000;
    let free = position.size().area() - position.mark_count();
    match position.rules() {
        rules if rules.lines_lose() && free > 30 => budget.share(5),
        _ if is_within_reach(position) => budget.share(60),
        rules if rules.in_a_row() < 5 => budget.share(30),
        _ => budget.share(1).next_nodes(NODES_ON_AN_OPEN_BOARD),
    }
}
