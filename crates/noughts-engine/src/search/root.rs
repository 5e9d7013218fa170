//! Iterative deepening: the moves at the root, searched one move deeper each round.

use std::collections::VecDeque;
use std::time::Duration;

use noughts_core::Position;
use web_time::Instant;

use super::pace::Pace;
use super::score::Score;
use super::selectivity::MOVE;
use super::tree::{Tree, Window};
use super::{Opinion, RatedLine};

/// Once the result is known, this many more rounds look for a quicker win or a longer defence.
const ROUNDS_AFTER_RESULT: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) cell: usize,
    /// Added to the move's score, so that near-equal moves take turns from game to game.
    pub(super) noise: i32,
    pub(super) score: Score,
    pub(super) appeal: i32,
}

#[derive(Clone)]
pub(super) struct Root {
    /// Best first. There is at least one.
    pub(super) moves: Vec<RootMove>,
    /// How many of them get a score of their own. The rest are only shown to be worse.
    pub(super) lines: usize,
    /// Whether the scores are wanted, and not only the best move.
    pub(super) rates: bool,
    pub(super) last_round: u32,
    /// On a game clock, how long a move should take on average.
    pub(super) usual_time: Option<Duration>,
}

impl Root {
    pub(super) fn deepen(
        mut self,
        tree: &mut Tree<'_>,
        position: &Position,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Opinion {
        let (mut depth, mut reported) = (0, None);
        let mut pace = self.usual_time.map(|time| (Pace::new(time), Instant::now()));
        while depth < self.last_round {
            // Moves that are compared must all have a score, and from the same round.
            let before = self.moves.clone();
            tree.must_finish = self.rates && depth == 0;
            if !self.search_round(tree, depth + 1) {
                self.moves = if self.rates { before } else { self.moves };
                break;
            }
            (depth, reported) = (depth + 1, Some(self.moves[0].cell));
            on_round(&self.opinion(tree, position, depth));
            if let Some((pace, began)) = &mut pace
                && began.elapsed() >= pace.time_to_stop(self.moves[0].cell, self.moves[0].score)
            {
                break;
            }
        }
        tree.report_nodes();
        let opinion = self.opinion(tree, position, depth);
        if reported.is_some_and(|cell| cell != self.moves[0].cell) {
            on_round(&opinion);
        }
        opinion
    }

    /// Another thread searches the same rounds, and its work only fills the table.
    pub(super) fn help(mut self, tree: &mut Tree<'_>) {
        (1..=self.last_round).all(|round| self.search_round(tree, round));
        tree.report_nodes();
    }

    /// Says whether the round was finished.
    fn search_round(&mut self, tree: &mut Tree<'_>, round: u32) -> bool {
        for line in 0..self.lines {
            find_best(tree, &mut self.moves[line..], round as i32 * MOVE);
            if tree.is_stopped {
                return false;
            }
        }
        if self.moves[0].score.points().is_none() {
            self.last_round = self.last_round.min(round + ROUNDS_AFTER_RESULT);
        }
        true
    }

    fn opinion(&self, tree: &mut Tree<'_>, position: &Position, depth: u32) -> Opinion {
        let rated =
            |it: &RootMove| RatedLine { moves: tree.line(position, it.cell), score: it.score };
        Opinion {
            lines: self.moves[..self.lines].iter().map(rated).collect(),
            moves: self.moves.iter().filter_map(|it| position.size().cell_at(it.cell)).collect(),
            score: self.moves[0].score,
            depth: depth.min((position.size().area() - position.mark_count()) as u32),
        }
    }
}

/// Leaves the best move first. If the round is cut short, that is the best of those it finished.
pub(super) fn find_best(tree: &mut Tree<'_>, moves: &mut [RootMove], depth: i32) {
    let mut alpha = Score::WORST;
    let (selectivity, top_appeal) =
        (tree.selectivity, moves.iter().map(|it| it.appeal).max().unwrap_or(0));
    let most_shortfall = selectivity.shortfall.at(depth) + selectivity.shortfall_at_root;
    let mut waiting: VecDeque<_> =
        moves.iter().enumerate().map(|(rank, &it)| (rank, it, true)).collect();
    while let Some((rank, tried @ RootMove { cell, noise, appeal, .. }, may_wait)) =
        waiting.pop_front()
    {
        if rank > 0 && tree.must_hurry() {
            return;
        }
        if rank > 0 && !alpha.is_loss() && top_appeal - appeal > most_shortfall {
            continue;
        }
        let claim = tree.claim(cell, rank, depth);
        if claim.is_err() && may_wait {
            waiting.push_back((rank, tried, false));
            continue;
        }
        let to_beat = alpha.plus(-noise);
        let mut score = Score::BEST;
        if rank > 0 {
            // The moves in front have mostly been the best in some round.
            let shortfall = (top_appeal - appeal) * rank.min(4) as i32 / 4;
            let less =
                if alpha.is_loss() { 0 } else { selectivity.root.at(depth, rank, shortfall) };
            score = tree.try_move(cell, 0, depth - MOVE - less, Window::just_above(to_beat));
            if score > to_beat && less > 0 {
                score = tree.try_move(cell, 0, depth - MOVE, Window::just_above(to_beat));
            }
        }
        drop(claim);
        if score > to_beat {
            let guess = (rank == 0).then(|| near_last_score(tree, tried, depth)).flatten();
            let window = Window { alpha: to_beat, beta: Score::BEST };
            score = guess.unwrap_or_else(|| tree.try_move(cell, 0, depth - MOVE, window));
        }
        if tree.is_stopped {
            return;
        }
        if score > to_beat {
            alpha = score.plus(noise);
            let place = moves.iter().take_while(|it| it.cell != cell).count();
            moves[..=place].rotate_right(1);
            moves[0].score = score;
        }
    }
}

/// A move's score, if that is near the one that it had. A narrow window finds it sooner.
fn near_last_score(tree: &mut Tree<'_>, last: RootMove, depth: i32) -> Option<Score> {
    let width = tree.selectivity.aspiration.filter(|_| depth >= 4 * MOVE)?;
    last.score.points()?;
    let window = Window { alpha: last.score.plus(-width), beta: last.score.plus(width) };
    let score = tree.try_move(last.cell, 0, depth - MOVE, window);
    (score > window.alpha && score < window.beta).then_some(score)
}
