//! What has been asked of the coach, and what it has said.

use noughts_core::{Cell, Game};

use super::Session;
use super::review::OpenReview;
use crate::coaching::Speaker;
use crate::text::joined;
use crate::{Review, Task, Worth, words};

#[derive(Clone, Debug, Default)]
pub(super) struct Coaching {
    wants_hint: bool,
    pub(super) hint: Option<Cell>,
    /// The marks that the hint or the threats speak of.
    pub(super) marks: Vec<Cell>,
    /// This outlasts a move, unlike the rest.
    pub(super) shows_values: bool,
    pub(super) values: Option<Vec<(Cell, Worth)>>,
    open_review: Option<OpenReview>,
    /// Kept while the game is unchanged, so that it need not be worked out again.
    finished_review: Option<Review>,
}

impl Coaching {
    pub(super) fn forget_position(&mut self) {
        *self = Self { shows_values: self.shows_values, ..Self::default() };
    }

    /// What a person who is to move is still waiting for.
    pub(super) fn task(&self) -> Option<Task> {
        let lacks_values = self.shows_values && self.values.is_none();
        self.wants_hint.then_some(Task::Hint).or(lacks_values.then_some(Task::Values))
    }

    pub(super) const fn review(&self) -> Option<&OpenReview> {
        self.open_review.as_ref()
    }

    pub(super) fn open_review(&mut self, game: &Game) {
        if self.open_review.is_none() {
            self.open_review = Some(OpenReview::new(game));
            (self.wants_hint, self.hint, self.marks) = (false, None, Vec::new());
            if let Some(review) = self.finished_review.take() {
                self.in_review(|open| open.finish(review));
            }
        }
    }

    /// Does something to the review, if one is open.
    pub(super) fn in_review(&mut self, act: impl FnOnce(&mut OpenReview)) {
        if let Some(review) = &mut self.open_review {
            act(review);
        }
    }
}

impl Session {
    pub(super) fn ask_for_hint(&mut self) {
        self.leave_review();
        self.coaching.wants_hint = true;
        "Thinking about a hint.".clone_into(&mut self.news);
    }

    pub(super) fn give_hint(&mut self, cell: Cell, reason: &str, marks: Vec<Cell>) {
        (self.coaching.wants_hint, self.coaching.hint) = (false, Some(cell));
        self.coaching.marks = marks;
        let name = match self.notation.number(cell).filter(|_| self.shows_numbers) {
            Some(number) => format!("{} ({number})", self.notation.name(cell)),
            None => self.notation.name(cell).to_string(),
        };
        self.tell(format!("Hint: try {name}. {reason}"), Some(cell));
    }

    pub(super) fn tell_threats(&mut self) {
        self.leave_review();
        let threats = self.speaker().threats(self.game.position());
        threats.iter().for_each(|threat| self.tell(threat.words.clone(), None));
        self.news = joined(threats.iter().map(|threat| &threat.words), " ");
        self.coaching.marks = threats.into_iter().flat_map(|threat| threat.marks).collect();
    }

    pub(super) fn speaker(&self) -> Speaker {
        Speaker::new(self.game.start().rules(), self.rows_from())
    }

    pub(super) fn show_values(&mut self, are_shown: bool) {
        self.coaching.shows_values = are_shown;
        let key = are_shown.then(|| format!("For the side to move: {}", words::VALUES_KEY));
        self.news = key.unwrap_or_default();
    }

    pub(super) fn leave_review(&mut self) {
        if let Some(review) = self.coaching.open_review.take() {
            self.coaching.finished_review = review.finished;
            self.set_news(String::new());
        }
    }
}
