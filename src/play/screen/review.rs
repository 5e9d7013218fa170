//! Stepping through a game while its review comes in.

use noughts_core::{Cell, Game};
use noughts_engine::ReviewedMove;

use crate::play::coaching;

pub(super) struct Review {
    verdicts: Vec<Option<ReviewedMove>>,
    /// What the whole review comes to, once it is done.
    summary: Option<String>,
    /// The index of the move on show.
    pub(super) index: usize,
    /// Until the player steps, the review picks the move to show.
    is_steered: bool,
}

impl Review {
    /// `None` if there is no move to review.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let index = game.moves().len().checked_sub(1)?;
        Some(Self { verdicts: vec![None; index + 1], summary: None, index, is_steered: false })
    }

    pub(super) fn learn(&mut self, index: usize, verdict: ReviewedMove) {
        self.verdicts[index] = Some(verdict);
        self.show_last_turning_point();
    }

    pub(super) fn finish(&mut self, game: &Game, verdicts: Vec<ReviewedMove>) {
        self.summary = Some(coaching::summary(game, &verdicts));
        self.verdicts = verdicts.into_iter().map(Some).collect();
        self.show_last_turning_point();
    }

    fn show_last_turning_point(&mut self) {
        let turns = |verdict: &Option<_>| verdict.as_ref().is_some_and(coaching::is_turning_point);
        if !self.is_steered {
            self.index = self.verdicts.iter().rposition(turns).unwrap_or(self.verdicts.len() - 1);
        }
    }

    pub(super) fn go_to(&mut self, index: usize) {
        (self.index, self.is_steered) = (index.min(self.verdicts.len() - 1), true);
    }

    pub(super) fn step(&mut self, moves: isize) {
        self.go_to(self.index.saturating_add_signed(moves));
    }

    /// Goes to the nearest notable move, forwards if `sign` is 1 and backwards if -1.
    pub(super) fn jump(&mut self, sign: isize) {
        let ahead = std::iter::successors(Some(self.index), |index| index.checked_add_signed(sign));
        let mut ahead = ahead.skip(1).take_while(|&index| index < self.verdicts.len());
        self.go_to(ahead.find(|&index| !self.flag(index).is_empty()).unwrap_or(self.index));
    }

    /// Goes after a move in the list: `??` for a turning point, and `?` for a doubt.
    pub(super) fn flag(&self, index: usize) -> &'static str {
        match &self.verdicts[index] {
            Some(verdict) if coaching::is_turning_point(verdict) => "??",
            Some(verdict) if coaching::is_notable(verdict) => "?",
            _ => "",
        }
    }

    /// The cells that are proved to have held.
    pub(super) fn better(&self) -> &[Cell] {
        self.verdicts[self.index].as_ref().map_or(&[], |verdict| &verdict.better)
    }

    pub(super) fn comment(&self, game: &Game) -> String {
        match &self.verdicts[self.index] {
            Some(verdict) => {
                coaching::verdict(coaching::move_number(game, self.index), verdict).join(" ")
            }
            None => "Still thinking about this move.".to_owned(),
        }
    }

    pub(super) fn status(&self) -> String {
        let done = self.verdicts.iter().flatten().count();
        self.summary
            .clone()
            .unwrap_or_else(|| format!("Reviewing: {done} of {} moves.", self.verdicts.len()))
    }
}
