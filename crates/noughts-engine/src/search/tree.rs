//! Principal-variation search below the root.

use std::collections::VecDeque;

use noughts_core::{Cell, Position};

use super::board::PatternBoard;
use super::claims::{Claim, Claims};
use super::evaluator::{Evaluator, Move};
use super::history::History;
use super::score::Score;
use super::selectivity::{self, MOVE, Selectivity};
use super::tactics::{self, MOST_FOURS_AT_A_LEAF, Vcf};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::budget::Budget;
use crate::threats::Threat;

/// Keeps the stack small, however long a forced sequence runs.
const DEEPEST_PLY: usize = 120;
/// Further on, the table is mostly guesses.
const LONGEST_LINE: usize = 24;
/// The points of a position where every likely move loses, and the others were not tried.
const DESPERATE: i32 = -1200;
const NODES_PER_CHECK: u64 = 128;
/// Nearer the leaves, to share out the moves costs more than to search them twice.
const DEPTH_WORTH_SHARING: i32 = 3 * MOVE;

/// The scores that matter to the caller: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub(super) const fn just_above(alpha: Score) -> Self {
        Self { alpha, beta: alpha.next() }
    }

    fn is_narrow(self) -> bool {
        self.alpha.next() == self.beta
    }
}

/// Another thread is searching the move.
pub(super) struct Taken;

pub(super) struct Tree<'a> {
    board: &'a mut PatternBoard,
    evaluator: &'a mut Evaluator,
    table: &'a TranspositionTable,
    budget: &'a Budget,
    pub(super) selectivity: &'a Selectivity,
    /// There are none while only one thread searches.
    claims: Option<&'a Claims>,
    unreported_nodes: u64,
    /// Once this is set, scores mean nothing, and none is stored.
    pub(super) is_stopped: bool,
    /// While this is set, a spent budget stops nothing.
    pub(super) must_finish: bool,
    history: History<'a>,
    /// The untried moves of every node on the path, one node after another.
    moves: Vec<Move>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        board: &'a mut PatternBoard,
        evaluator: &'a mut Evaluator,
        table: &'a TranspositionTable,
        budget: &'a Budget,
        selectivity: &'a Selectivity,
    ) -> Self {
        let history = History::new(board.rules().size().area(), selectivity);
        Self {
            board,
            evaluator,
            table,
            budget,
            selectivity,
            claims: None,
            unreported_nodes: 0,
            is_stopped: false,
            must_finish: false,
            history,
            moves: Vec::new(),
        }
    }

    pub(super) fn sharing(self, claims: &'a Claims) -> Self {
        Self { claims: Some(claims), ..self }
    }

    /// Tells other threads to leave the move for later. Every thread searches the first move, since
    /// its score narrows the search of the rest.
    pub(super) fn claim(
        &self,
        cell: usize,
        rank: usize,
        depth: i32,
    ) -> Result<Option<Claim<'a>>, Taken> {
        let claims = self.claims.filter(|_| rank > 0 && depth >= DEPTH_WORTH_SHARING);
        claims.map(|claims| claims.claim(self.board.hash(), cell).ok_or(Taken)).transpose()
    }

    /// The mover's score for playing `cell` at `ply`, looking `depth` beyond it.
    ///
    /// A result inside the window is exact. One at or below `alpha` is an upper bound, and one at
    /// or above `beta` is a lower bound.
    pub(super) fn try_move(
        &mut self,
        cell: usize,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Score {
        self.board.play(cell);
        self.reply(ply, depth, window)
    }

    /// The play that is expected after `first`, as far as the table remembers it.
    pub(super) fn line(&mut self, position: &Position, first: usize) -> Vec<Cell> {
        let (mut position, mut line, mut next) = (position.clone(), Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| position.play(self.board.cell(cell)).is_ok()) {
            line.push(self.board.cell(cell));
            self.board.play(cell);
            next = (self.board.next_with(self.board.to_move(), Threat::Five, 0))
                .or_else(|| tactics::forced_block(self.board))
                .or_else(|| self.table.get(self.board.hash())?.best)
                .filter(|_| line.len() < LONGEST_LINE);
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    fn reply(&mut self, ply: usize, depth: i32, window: Window) -> Score {
        let score =
            -self.search(ply + 1, depth, Window { alpha: -window.beta, beta: -window.alpha });
        self.board.undo();
        score
    }

    fn search(&mut self, ply: usize, depth: i32, window: Window) -> Score {
        self.count_nodes(1);
        if let Some(score) = tactics::decided(self.board, ply) {
            return score;
        }
        if self.is_stopped || ply >= DEEPEST_PLY {
            return self.evaluator.evaluate(self.board);
        }
        if let Some(block) = tactics::forced_block(self.board) {
            return self.try_move(block, ply, depth, window);
        }
        // Nothing found from here can beat a quicker win that is known already.
        if window.alpha >= Score::win_at(ply + 5) {
            return window.alpha;
        }
        let looks_up = depth > 0 || self.selectivity.trusts_table;
        let known = looks_up.then(|| self.table.get(self.board.hash())).flatten();
        let needed = depth - self.selectivity.forgiven;
        if let Some(score) = known.and_then(|entry| settled_by(entry, ply, needed, window)) {
            return score;
        }
        if depth <= 0 {
            return self.leaf(ply, window);
        }
        if let Some(score) = self.cut_without_moving(ply, depth, window, known.is_some()) {
            return score;
        }
        let first = known.and_then(|entry| entry.best);
        // A node with no move to try first was not important last time, so it gets less depth.
        let is_unfamiliar = first.is_none() && depth >= 4 * MOVE;
        let depth = depth - if is_unfamiliar { self.selectivity.unfamiliar } else { 0 };
        let (score, best) = self.search_moves(ply, depth, window, first);
        if !self.is_stopped {
            let bound = match score {
                _ if score >= window.beta => Bound::AtLeast,
                _ if score <= window.alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let entry =
                Entry { score: score.seen_from(ply as i16), bound, depth, best: best.or(first) };
            self.table.put(self.board.hash(), entry);
        }
        score
    }

    /// The evaluation, unless the mover wins by continuous fours.
    fn leaf(&mut self, ply: usize, window: Window) -> Score {
        let estimate = self.evaluator.evaluate(self.board);
        if estimate >= window.beta {
            return estimate;
        }
        self.vcf_win(ply).unwrap_or(estimate)
    }

    fn vcf_win(&mut self, ply: usize) -> Option<Score> {
        let mut vcf = Vcf { board: self.board, tries_left: MOST_FOURS_AT_A_LEAF };
        let win = vcf.win(ply, None);
        let tried = MOST_FOURS_AT_A_LEAF - vcf.tries_left;
        self.count_nodes(2 * tried);
        win.map(Score::win_at)
    }

    /// By how many points the evaluation is above `score`, unless that is a win or a loss.
    fn lead(&mut self, score: Score) -> Option<i32> {
        let points = score.points()?;
        Some(self.evaluator.evaluate(self.board).points()? - points)
    }

    /// Guesses that the score lies outside a narrow window, without trying any move.
    fn cut_without_moving(
        &mut self,
        ply: usize,
        depth: i32,
        window: Window,
        is_known: bool,
    ) -> Option<Score> {
        if !window.is_narrow() {
            return None;
        }
        let selectivity = self.selectivity;
        let enough = selectivity.futility.at(depth) + selectivity.futility_under_fork;
        let needs_no_vcf = selectivity.trusts_table
            && (is_known || self.lead(window.beta).is_some_and(|lead| lead >= enough));
        if !needs_no_vcf && let Some(win) = self.vcf_win(ply).filter(|&win| win >= window.beta) {
            return Some(win);
        }
        // The rest go by the evaluation, which says nothing about how soon a game ends.
        let lead = self.lead(window.beta)?;
        let estimate = window.beta.plus(lead);
        // Razoring: far behind, with no forced win and little depth left to catch up.
        if lead < 0 {
            let is_hopeless = -lead > selectivity.razoring.at(depth);
            return (is_hopeless && depth <= selectivity.deepest_razoring).then_some(estimate);
        }
        // Futility: so far ahead that the depth left won't change it.
        let waiter = self.board.to_move().other();
        let is_defending = self.board.count(waiter, Threat::Fork) > 0;
        let danger = match self.board.count(waiter, Threat::FourThree) {
            _ if is_defending => selectivity.futility_under_fork,
            0 => 0,
            _ => selectivity.futility_under_four_three,
        };
        if lead >= selectivity.futility.at(depth) + danger {
            return Some(estimate);
        }
        // Null move: a mark hardly ever hurts its owner, so if passing is enough, some move is too.
        if !is_defending && depth >= 2 * MOVE && self.board.last_move().is_some() {
            self.board.pass();
            let score = self.reply(ply, depth - selectivity.pass.at(depth), window);
            return (score >= window.beta)
                .then(|| if score.is_win() { window.beta } else { score });
        }
        None
    }

    /// Returns the score, and the move that raised it above `alpha` if one did.
    fn search_moves(
        &mut self,
        ply: usize,
        depth: i32,
        mut window: Window,
        first: Option<usize>,
    ) -> (Score, Option<usize>) {
        let mover = self.board.to_move();
        let is_defending = self.board.count(mover.other(), Threat::Fork) > 0;
        let start = self.moves.len();
        let cells = tactics::sensible_moves(self.board);
        self.moves.extend(cells.into_iter().map(self.history.rater(self.board)));
        self.evaluator.rate_moves(self.board, &mut self.moves[start..]);
        let count = self.moves.len() - start;
        let top_appeal = self.moves[start..].iter().map(|each| each.appeal).max().unwrap_or(0);
        let doubt = selectivity::doubt(self.moves[start..].iter().map(|it| top_appeal - it.appeal));
        let selectivity = self.selectivity;
        let cost = if is_defending { selectivity.defence } else { selectivity.quiet };
        let mut next_depth =
            depth - selectivity.cost(cost, doubt, self.lead(window.alpha).unwrap_or(0));
        let worth_trying = (selectivity.width.at(depth) / 8).max(1) as usize;
        // With no answer to a fork, the fork and then the line follow.
        let (mut best_score, mut best) = (Score::loss_at(ply + 4), None);
        let (mut untried, mut put_off) = (0..count, VecDeque::new());
        loop {
            // Late moves are left out, unless all that were tried lose.
            let is_worth_it =
                |&rank: &_| is_defending || best_score.is_loss() || rank < worth_trying;
            let fresh = untried.next().filter(is_worth_it);
            let Some(rank) = fresh.or_else(|| put_off.pop_front()) else { break };
            let Move { cell, appeal } = match fresh {
                Some(_) => self.bring_forward(start + rank, first.filter(|_| rank == 0)),
                None => self.moves[start + rank],
            };
            let excess = top_appeal - appeal - selectivity.shortfall.at(depth);
            let is_unlikely = match best_score.is_loss() {
                true => {
                    excess > selectivity.shortfall_when_lost
                        && window.alpha > Score::estimate(DESPERATE)
                }
                false => excess > 0,
            };
            // So are unlikely moves, though those that another thread had taken still get their turn.
            if rank > 0 && fresh.is_some() && is_unlikely {
                if best_score.is_loss() {
                    best_score = Score::estimate(DESPERATE);
                }
                untried = 0..0;
                continue;
            }
            if self.board.is_forbidden(cell) {
                continue;
            }
            let claim = self.claim(cell, rank, depth);
            if claim.is_err() && fresh.is_some() {
                put_off.push_back(rank);
                continue;
            }
            let mut score = Score::BEST;
            if rank > 0 {
                let narrow = Window::just_above(window.alpha);
                let less = cost.later.at(depth, rank, top_appeal - appeal);
                score = self.try_move(cell, ply, next_depth - less, narrow);
                if score > window.alpha && less > 0 {
                    let change = selectivity.change_at_second_look(score, best_score, less);
                    score = self.try_move(cell, ply, (next_depth + change).min(depth - 1), narrow);
                }
            }
            // A move that may be the best is worth every thread's time.
            drop(claim);
            if rank == 0 || (score > window.alpha && score < window.beta) {
                score = self.try_move(cell, ply, next_depth, window);
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(cell));
                next_depth -= if next_depth > 2 * MOVE { selectivity.after_a_gain } else { 0 };
            }
            if score >= window.beta || self.is_stopped {
                self.history.reward(self.board, &self.moves[start..=start + rank], depth);
                break;
            }
        }
        self.moves.truncate(start);
        (best_score, best)
    }

    /// Swaps into `index` the move to try next: `first` if it is there, or the most appealing.
    fn bring_forward(&mut self, index: usize, first: Option<usize>) -> Move {
        let untried = &mut self.moves[index..];
        let most_appealing = || (0..untried.len()).max_by_key(|&at| untried[at].appeal);
        let at = first.and_then(|first| untried.iter().position(|each| each.cell == first));
        untried.swap(0, at.or_else(most_appealing).unwrap_or(0));
        untried[0]
    }

    fn count_nodes(&mut self, nodes: u64) {
        self.unreported_nodes += nodes;
        if self.unreported_nodes >= NODES_PER_CHECK {
            self.report_nodes();
        }
    }

    /// Whether a round that must finish has no time left for more than the moves that need a score.
    pub(super) fn must_hurry(&self) -> bool {
        self.must_finish && self.budget.overtime().is_late()
    }

    pub(super) fn report_nodes(&mut self) {
        self.budget.spend(std::mem::take(&mut self.unreported_nodes));
        self.is_stopped = !self.must_finish && self.budget.is_spent();
    }
}

/// The stored score, if it is deep enough and answers what a narrow window asks.
fn settled_by(entry: Entry, ply: usize, depth: i32, window: Window) -> Option<Score> {
    let score = entry.score.seen_from(-(ply as i16));
    let answers = match entry.bound {
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
        Bound::Exact => true,
    };
    let is_final =
        (score.is_win() && score >= window.beta) || (score.is_loss() && score <= window.alpha);
    (answers && (is_final || (window.is_narrow() && entry.depth >= depth))).then_some(score)
}
