//! Looks ahead where nothing can be proved: alpha-beta over line patterns, for any K.
//!
//! | part | what it does | file |
//! | --- | --- | --- |
//! | patterns | For each free cell, side and direction, one of 12 patterns that a mark there would make. The four directions combine into one of 8 classes of threat. | `shape.rs`, `../threats/pattern.rs` |
//! | pattern board | Updates the patterns along the four lines through each move. | `board.rs` |
//! | evaluator | Scores a position and rates its moves, by the network or by linear weights. | `evaluator.rs` |
//! | moves | Only the block when a line is threatened, and only defences and fours when a fork is. Otherwise, cells within two of a mark, or three in a straight line. | `tactics.rs` |
//! | leaves | Looks for a victory by continuous fours (VCF), the simplest case of Allis's threat-space search, before it trusts the evaluation. | `tactics.rs` |
//! | tree | Iterative deepening and Marsland and Campbell's principal-variation search, with aspiration windows, the history and counter-move heuristics, razoring, futility and null-move pruning. The less likely a move is, the more depth it costs, and the least likely are left out. A forced block costs none. | `root.rs`, `tree.rs`, `history.rs`, `selectivity.rs` |
//! | pace | On a game clock, stops sooner when the best move is steady. | `pace.rs` |
//! | transposition table | Keeps scores and best moves by Zobrist hash. Of each pair of slots, one holds the deeper entry and one the newer. | `transposition.rs` |
//!
//! Under the exact, caro and renju rules, a pattern counts only the lines that would end the game.
//! In renju the search tries no forbidden move, gives no weight to the first mover's double threes
//! and fours, and knows that a four wins if its block is forbidden.

mod board;
mod claims;
mod classifier;
mod evaluator;
mod geometry;
mod history;
mod hunt;
mod network;
mod pace;
mod root;
mod score;
mod selectivity;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
mod tree;
#[cfg(feature = "unstable")]
pub mod tuning;
mod weights;

use std::cmp::Reverse;
use std::sync::Arc;
use std::thread;

use noughts_core::{Cell, Game, Position, Rules, StopFlag};

pub(crate) use self::board::PatternBoard;
use self::claims::Claims;
use self::evaluator::{Evaluator, Move};
pub(crate) use self::hunt::Hunt;
pub(crate) use self::network::Network;
use self::root::{Root, RootMove};
pub(crate) use self::score::Score;
use self::selectivity::{MOVE, Selectivity};
use self::transposition::{Bound, TranspositionTable};
use self::tree::Tree;
use self::weights::Weights;
use crate::CellSet;
use crate::budget::Budget;
use crate::memory;
use crate::threats::{self, Threat};

/// No budget is large enough to reach this, except where the tree has run out.
const FULL_DEPTH: u32 = 60;

/// A shallower search is over sooner than a thread starts.
const ROUNDS_WORTH_THREADS: u32 = 4;

/// What the search thinks. It is never a proof, since moves far from the marks are not tried.
pub(crate) struct Opinion {
    /// The moves that were considered, best first. There is at least one.
    pub(crate) moves: Vec<Cell>,
    pub(crate) score: Score,
    /// The first of those moves, or the first few, each with the play that is expected after it.
    pub(crate) lines: Vec<RatedLine>,
    /// How many rounds were finished, or how many moves are left if that is fewer.
    pub(crate) depth: u32,
}

pub(crate) struct RatedLine {
    pub(crate) moves: Vec<Cell>,
    pub(crate) score: Score,
}

/// For a search whose move is left to nothing but the position.
pub(crate) const fn no_noise() -> i32 {
    0
}

pub(crate) struct Searcher {
    /// The position last loaded. Moves may be made on it before [`Self::search_until`].
    pub(crate) board: PatternBoard,
    evaluator: Evaluator,
    /// The same for each other thread, which builds its board when it first needs it.
    helpers: Vec<(Option<PatternBoard>, Evaluator)>,
    table: TranspositionTable,
    weights: Arc<Weights>,
    network: Option<Arc<Network>>,
    selectivity: Selectivity,
}

impl Searcher {
    /// One that judges by the `network`, or without one by the `weights`.
    fn new(
        rules: Rules,
        weights: Arc<Weights>,
        network: Option<Arc<Network>>,
        memory: usize,
    ) -> Self {
        let evaluator = Evaluator::new(network.clone(), rules);
        let board = evaluator.board(rules, Arc::clone(&weights));
        let table = TranspositionTable::new(memory);
        let selectivity =
            if network.is_some() { Selectivity::BY_NETWORK } else { Selectivity::BY_WEIGHTS };
        Self { board, evaluator, helpers: Vec::new(), table, weights, network, selectivity }
    }

    /// One that judges by the fitted weights.
    pub(crate) fn linear(rules: Rules, memory: usize) -> Self {
        Self::new(rules, Weights::fitted(), None, memory)
    }

    /// One that judges by the network, if that knows the game.
    pub(crate) fn strongest(rules: Rules, memory: usize) -> Self {
        Self::new(rules, Weights::fitted(), Network::knows(rules).then(Network::trained), memory)
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// Forgets earlier searches, so that the next depends only on what it is given.
    pub(crate) fn forget(&mut self) {
        self.table.clear();
    }

    /// The patterns of a position. `moves` ends with its latest moves, if they are known.
    pub(crate) fn load(&mut self, position: &Position, moves: &[Cell]) -> &mut PatternBoard {
        self.board.load(position, moves);
        &mut self.board
    }

    /// Looks for the best move. The mover must have a move, and none that wins at once. `noise`
    /// gives each move a few points.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        budget: &Budget,
        noise: impl FnMut() -> i32,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Opinion {
        self.board.load(game.position(), game.moves());
        let cells = self.root_cells(game.position());
        let depth = if cells.len() == 1 { 1 } else { budget.depth.min(FULL_DEPTH) };
        let root = Root { usual_time: budget.usual_time(), ..self.root(cells, 1, depth, noise) };
        self.run(root, game, &budget.with_spare_time(), on_round)
    }

    /// Gives a score to each of the best few of `cells`, which are legal and end nothing.
    pub(crate) fn rate(
        &mut self,
        game: &Game,
        cells: &[Cell],
        lines: usize,
        budget: &Budget,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Opinion {
        let position = game.position();
        self.board.load(position, game.moves());
        let all = CellSet::of(cells.iter().copied(), position.size());
        let sensible = self.root_cells(position);
        let near = all & (self.board.candidates() | sensible);
        let cells = if near.len() < lines { all } else { near };
        let mut root = self.root(cells, lines, budget.depth.clamp(1, FULL_DEPTH), no_noise);
        // Among moves that lose as soon, one that answers the threat looks most like a move.
        root.moves.sort_by_key(|it| !sensible.contains(it.cell));
        self.run(Root { rates: true, ..root }, game, budget, on_round)
    }

    fn root(
        &mut self,
        cells: CellSet,
        lines: usize,
        depth: u32,
        mut noise: impl FnMut() -> i32,
    ) -> Root {
        let mut rated: Vec<Move> = cells.into_iter().map(|cell| Move { cell, appeal: 0 }).collect();
        self.evaluator.rate_moves(&self.board, &mut rated);
        let mut noisy: Vec<(Move, i32)> = rated.into_iter().map(|it| (it, noise())).collect();
        noisy.sort_by_key(|(it, noise)| Reverse(it.appeal + noise));
        let moves: Vec<RootMove> = (noisy.into_iter())
            .map(|(it, noise)| RootMove {
                cell: it.cell,
                noise,
                score: Score::DRAW,
                appeal: it.appeal,
            })
            .collect();
        // Late moves get less depth, so seeing to the end takes more rounds than there are cells.
        let last_round = depth.min(2 * self.board.free().len() as u32);
        Root { lines: lines.min(moves.len()), moves, rates: false, last_round, usual_time: None }
    }

    fn run(
        &mut self,
        root: Root,
        game: &Game,
        budget: &Budget,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Opinion {
        self.table.reserve(budget.likely_nodes() / 2);
        let Self { board, evaluator, helpers, table, weights, network, selectivity } = self;
        let (table, selectivity, position) = (&*table, &*selectivity, game.position());
        let mut tree = Tree::new(board, evaluator, table, budget, selectivity);
        if budget.threads.get() == 1 || root.last_round < ROUNDS_WORTH_THREADS {
            return root.deepen(&mut tree, position, on_round);
        }
        // With more threads than cores, the one whose answer counts would wait for the rest.
        let threads =
            thread::available_parallelism().map_or(budget.threads, |it| it.min(budget.threads));
        helpers.resize_with(memory::affordable_threads(threads) - 1, || {
            (None, Evaluator::new(network.clone(), position.rules()))
        });
        let claims = &Claims::new();
        let done = StopFlag::default();
        let until_done = &budget.stopped_by(done.clone());
        thread::scope(|scope| {
            for (board, evaluator) in helpers {
                let (root, weights) = (root.clone(), Arc::clone(weights));
                let help = move || {
                    let board =
                        board.get_or_insert_with(|| evaluator.board(position.rules(), weights));
                    board.load(position, game.moves());
                    root.help(
                        &mut Tree::new(board, evaluator, table, until_done, selectivity)
                            .sharing(claims),
                    );
                };
                // If the system has no more threads to give, those that it gave do the work.
                if budget.is_spent() || thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            let opinion = root.deepen(&mut tree.sharing(claims), position, on_round);
            done.raise();
            opinion
        })
    }

    /// The best of `cells` on the board as it stands, once its score is `enough` or a loss, or the
    /// budget is spent. It is `None` if none of them is worth a look.
    pub(crate) fn search_until(
        &mut self,
        cells: CellSet,
        enough: Score,
        budget: &Budget,
    ) -> Option<(usize, Score)> {
        self.table.reserve(budget.likely_nodes() / 2);
        let known = self.table.get(self.board.hash());
        let first = known.and_then(|entry| entry.best).filter(|&cell| cells.contains(cell));
        if let (Some(entry), Some(cell)) = (known, first)
            && entry.bound != Bound::AtMost
            && entry.score >= enough
        {
            return Some((cell, entry.score));
        }
        let sensible = tactics::sensible_moves(&mut self.board) & cells;
        let legal = sensible.into_iter().filter(|&cell| !self.board.is_forbidden(cell));
        let Root { mut moves, last_round, .. } =
            self.root(legal.collect(), 1, FULL_DEPTH, no_noise);
        moves.sort_by_key(|it| Some(it.cell) != first);
        moves.first()?;
        let mut tree =
            Tree::new(&mut self.board, &mut self.evaluator, &self.table, budget, &self.selectivity);
        for round in 1..=last_round {
            root::find_best(&mut tree, &mut moves, round as i32 * MOVE);
            if tree.is_stopped || moves[0].score >= enough || moves[0].score.is_loss() {
                break;
            }
        }
        tree.report_nodes();
        Some((moves[0].cell, moves[0].score))
    }

    /// If nothing stops a fork, the least bad move is to take the cell of one.
    fn root_cells(&mut self, position: &Position) -> CellSet {
        let sensible = tactics::sensible_moves(&mut self.board);
        let forks = self.board.cells_with(self.board.to_move().other(), Threat::Fork);
        if position.rules().every_line_wins() {
            return if sensible.is_empty() { forks } else { sensible };
        }
        // Patterns only come close to these rules, so the rules have the last word.
        let blocks = CellSet::of(threats::blocks(position), position.size());
        let legal = CellSet::of(position.legal_moves(), position.size());
        let choices = [blocks, sensible & legal, forks & legal];
        choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or(legal)
    }
}
