//! What the coach's terms mean, for someone who meets them for the first time.

use std::collections::BTreeSet;

use noughts_session::{Comment, has_gomoku_terms};

use crate::{Narrator, Phrase, phrase};

impl Narrator {
    /// A sentence on each of Gomoku's terms in `comments`, the simplest first. Other games have
    /// only plain words.
    pub(crate) fn glossary<'a>(
        &self,
        comments: impl IntoIterator<Item = &'a Comment>,
    ) -> Option<Phrase> {
        let (mut kinds, mut has_fours) = (BTreeSet::new(), false);
        for comment in comments.into_iter().filter(|_| has_gomoku_terms(self.rules)) {
            kinds.extend(comment.shape().map(|shape| shape.kind));
            if let Comment::NowWins(_, win)
            | Comment::WouldWin(_, win)
            | Comment::WouldWinSooner(_, win) = comment
            {
                has_fours |= win.by_fours;
            }
        }
        let shapes = kinds.into_iter().map(|it| phrase!("coach-meaning", shape = self.term(it)));
        let by_fours = has_fours.then(|| phrase!("coach-meaning-of-by-fours"));
        let meanings = Vec::from_iter(shapes.chain(by_fours));
        (!meanings.is_empty()).then(|| Phrase::sentences(meanings))
    }
}
