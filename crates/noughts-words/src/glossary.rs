//! What the coach's terms mean, for someone who meets them for the first time.

use std::collections::BTreeSet;

use noughts_session::{Comment, Step, has_gomoku_terms};

use crate::{Narrator, Phrase, phrase};

impl Narrator {
    /// A sentence on each of Gomoku's terms in `comments` and `steps`, the simplest first. Other
    /// games have only plain words.
    pub(crate) fn glossary<'a>(
        &self,
        comments: impl IntoIterator<Item = &'a Comment>,
        steps: impl IntoIterator<Item = &'a Step>,
    ) -> Option<Phrase> {
        if !has_gomoku_terms(self.rules) {
            return None;
        }
        let mut kinds = BTreeSet::from_iter(steps.into_iter().filter_map(|step| step.makes));
        let mut has_fours = false;
        for comment in comments {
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
