//! What a session says about what has just happened.

use noughts_core::{Cell, Outcome};

use super::Session;
use crate::{Event, words};

impl Session {
    pub(super) fn set_news(&mut self, news: String) {
        let parts = [Some(news).filter(|news| !news.is_empty()), self.remark()];
        self.news = Vec::from_iter(parts.into_iter().flatten()).join(" ");
    }

    pub(super) fn tell(&mut self, words: String, cell: Option<Cell>) {
        self.news.clone_from(&words);
        self.events.push(Event::Told { words, cell });
    }

    pub(super) fn remark(&self) -> Option<String> {
        let board = self.remark_on_the_board().filter(|_| !self.is_seeking_a_puzzle());
        let parts = [self.puzzle_remark(), board];
        parts.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    fn remark_on_the_board(&self) -> Option<String> {
        let position = self.game.position();
        match (self.game.ending(), position.outcome()) {
            (Some(ending), _) => (!self.is_ending_told).then(|| words::ending(ending)),
            (None, Some(Outcome::Won(winner))) => Some(words::praise(
                &self.label(winner),
                self.is_person(winner),
                position,
                self.notation,
            )),
            (None, Some(Outcome::Draw)) => (position.mark_count() < position.size().area())
                .then(|| format!("Every free cell is forbidden to {}.", position.to_move())),
            (None, None) => position.is_dead_draw().then(|| words::DEAD_DRAW.to_owned()),
        }
    }
}
