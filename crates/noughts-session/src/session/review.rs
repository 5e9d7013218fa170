//! A review on show, which can be stepped through while it comes in.

use noughts_core::{Cell, Game};

use super::Session;
use crate::coaching::move_number;
use crate::{Fault, Review, ReviewView, Sideline, SidelineKind, Verdict};

#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    verdicts: Vec<Option<Verdict>>,
    pub(super) finished: Option<Review>,
    /// The index of the move that was stepped to.
    chosen: Option<usize>,
    /// The sideline of that move which is on show, and how many of its moves are played.
    following: Option<(Sideline, usize)>,
}

impl OpenReview {
    pub(super) fn new(game: &Game) -> Self {
        let verdicts = vec![None; game.moves().len()];
        Self { verdicts, finished: None, chosen: None, following: None }
    }

    pub(super) const fn is_done(&self) -> bool {
        self.finished.is_some()
    }

    pub(super) fn learn(&mut self, index: usize, verdict: Verdict) {
        if let Some(place) = self.verdicts.get_mut(index) {
            *place = Some(verdict);
        }
    }

    pub(super) fn finish(&mut self, finished: Review) {
        for (index, verdict) in finished.verdicts.iter().enumerate() {
            self.learn(index, verdict.clone());
        }
        self.finished = Some(finished);
    }

    /// The index of the move on show. Until one is chosen, that is where the game turned.
    fn shown(&self) -> usize {
        let so_far =
            || (0..self.verdicts.len()).rfind(|&at| self.fault(at) == Some(Fault::LosingMove));
        let turning_point = || self.finished.as_ref().map_or_else(so_far, |it| it.turning_point);
        self.chosen.or_else(turning_point).unwrap_or(usize::MAX).min(self.verdicts.len() - 1)
    }

    pub(super) fn fault(&self, index: usize) -> Option<Fault> {
        self.verdicts[index].as_ref()?.point.fault
    }

    /// Shows the move at `index`, or else stays at the one on show. Either way it leaves a sideline.
    pub(super) fn show(&mut self, index: Option<usize>) {
        (self.chosen, self.following) = (index.or(Some(self.shown())), None);
    }

    /// A step back from the first move of a sideline leaves it.
    pub(super) fn step(&mut self, moves: isize) {
        match &mut self.following {
            Some((line, played)) => {
                *played = played.saturating_add_signed(moves).min(line.moves.len());
                self.following.take_if(|(_, played)| *played == 0);
            }
            None => self.show(Some(self.shown().saturating_add_signed(moves))),
        }
    }

    pub(super) fn show_next_fault(&mut self) {
        self.show((self.shown() + 1..self.verdicts.len()).find(|&at| self.fault(at).is_some()));
    }

    pub(super) fn show_previous_fault(&mut self) {
        self.show((0..self.shown()).rfind(|&at| self.fault(at).is_some()));
    }

    pub(super) fn sideline(&self, kind: SidelineKind) -> Option<&Sideline> {
        self.verdicts[self.shown()].as_ref()?.sidelines.iter().find(|line| line.kind == kind)
    }

    pub(super) fn follow(&mut self, kind: SidelineKind) {
        self.show(None);
        self.following = self.sideline(kind).map(|line| (line.clone(), 1));
    }

    /// The part of `game` that is on show, with as much of any sideline.
    pub(super) fn game_on_show(&self, game: &Game) -> Game {
        let (mut length, mut sideline) = (self.shown() + 1, &[][..]);
        if let Some((line, played)) = &self.following {
            length -= usize::from(line.kind == SidelineKind::Better);
            sideline = &line.moves[..*played];
        }
        let mut shown = Game::from(game.start().clone());
        for &cell in game.moves()[..length].iter().chain(sideline) {
            shown.play(cell).expect("the coach's lines are legal");
        }
        shown
    }
}

impl Session {
    /// What there is to see of `review`, and the marks that its words speak of.
    pub(super) fn review_view(&self, review: &OpenReview) -> (ReviewView, Vec<Cell>) {
        let (shown, all) = (review.shown(), review.verdicts.len());
        let (number, verdict) = (move_number(&self.game, shown), review.verdicts[shown].as_ref());
        let graph = Vec::from_iter(review.verdicts.iter().flatten().map(|verdict| verdict.point));
        let view = ReviewView {
            number,
            comment: verdict.map_or_else(
                || vec!["Still thinking about this move.".to_owned()],
                |it| it.sentences.clone(),
            ),
            better: verdict.map(|it| it.better.clone()).unwrap_or_default(),
            status: match &review.finished {
                Some(finished) => finished.summary.clone(),
                None if graph.len() < all => format!("Reviewing: {} of {all} moves.", graph.len()),
                None => "Reviewing: a closer look at where the game turned.".to_owned(),
            },
            report: review.finished.as_ref().map(Review::report),
            graph,
            sidelines: verdict.iter().flat_map(|it| &it.sidelines).map(|line| line.kind).collect(),
            following: None,
            has_earlier: shown > 0,
            has_later: shown + 1 < all,
        };
        match &review.following {
            Some((line, played)) => {
                self.in_sideline(view, review.game_on_show(&self.game), line, *played)
            }
            None => (view, verdict.map(|it| it.marks.clone()).unwrap_or_default()),
        }
    }

    /// `game` ends with the first moves of `line`, of which so many are `played`.
    fn in_sideline(
        &self,
        view: ReviewView,
        mut game: Game,
        line: &Sideline,
        played: usize,
    ) -> (ReviewView, Vec<Cell>) {
        let (number, speaker, length) = (view.number, self.speaker(), line.moves.len());
        let result = game.outcome().map(|_| crate::words::result(&game));
        game.undo();
        let (mover, cell) = (game.position().to_move(), line.moves[played - 1]);
        let deeds = speaker.deeds(game.position(), cell);
        let which = deeds.as_ref().map(|it| format!(", which {}", it.words)).unwrap_or_default();
        let heading = match line.kind {
            SidelineKind::Punishment => format!("After move {number}"),
            SidelineKind::Better => format!("In place of move {number}"),
        };
        let grounds = if line.is_proved { "proved" } else { "the engine's opinion" };
        let view = ReviewView {
            comment: [format!("{mover} at {}{which}.", speaker.name(cell))]
                .into_iter()
                .chain(result)
                .collect(),
            better: Vec::new(),
            status: format!("{heading} ({grounds}): {played} of {length}."),
            following: Some(line.kind),
            has_earlier: true,
            has_later: played < length,
            ..view
        };
        (view, deeds.unwrap_or_default().marks)
    }
}
