//! Moves that have done well in one part of the tree are tried sooner in the rest.

use noughts_core::ByMark;

use super::board::PatternBoard;
use super::evaluator::Move;
use super::selectivity::Selectivity;

pub(super) struct History<'a> {
    selectivity: &'a Selectivity,
    /// For each mark and cell, how often that move has lately refuted the one before.
    successes: ByMark<Vec<i32>>,
    /// For each mark and each move of the other side, the move that last refuted it.
    counter_moves: ByMark<Vec<Option<usize>>>,
}

impl<'a> History<'a> {
    pub(super) fn new(area: usize, selectivity: &'a Selectivity) -> Self {
        Self {
            selectivity,
            successes: ByMark::from_fn(|_| vec![0; area]),
            counter_moves: ByMark::from_fn(|_| vec![None; area]),
        }
    }

    /// Gives each of the mover's cells the appeal that it has earned.
    #[inline]
    pub(super) fn rater(&self, board: &PatternBoard) -> impl Fn(usize) -> Move + use<'_> {
        let successes = &self.successes[board.to_move()];
        let counter = board.last_move().and_then(|last| self.counter_moves[board.to_move()][last]);
        let bonus = self.selectivity.counter_move;
        move |cell| Move {
            cell,
            appeal: successes[cell] + bonus * i32::from(counter == Some(cell)),
        }
    }

    /// Favours the last of the moves that were `tried`, which cut the search off, over the others.
    pub(super) fn reward(&mut self, board: &PatternBoard, tried: &[Move], depth: i32) {
        let most = self.selectivity.most_history;
        let step = (depth * self.selectivity.history_step / 64).min(most / 4);
        for (at, each) in tried.iter().rev().enumerate() {
            let entry = &mut self.successes[board.to_move()][each.cell];
            *entry += if at == 0 { step } else { -step } - *entry * step / most;
        }
        if let Some(last) = board.last_move() {
            self.counter_moves[board.to_move()][last] = tried.last().map(|it| it.cell);
        }
    }
}
