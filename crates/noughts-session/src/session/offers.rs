//! Offers of an undo, a draw or a rematch, between seats that are far apart.

use noughts_core::{Ending, Mark};

use super::Session;
use crate::{Giver, Offer, words};

impl Session {
    /// The same offer from both sides is an agreement.
    pub(super) fn propose(&mut self, by: Mark, offer: Offer) {
        if self.offer == Some((by.other(), offer)) && offer != Offer::Undo {
            return self.accept();
        }
        self.offer = Some((by, offer));
        self.tell(words::offer(&self.label(by), offer), None);
    }

    pub(super) fn accept(&mut self) {
        match self.offer.take() {
            Some((by, Offer::Undo)) => self.undo(Giver::Side(by)),
            Some((_, Offer::Draw)) => self.end(Ending::AGREED_DRAW),
            Some((_, Offer::Rematch)) => self.rematch(),
            None => {}
        }
    }

    pub(super) fn decline(&mut self, giver: Giver) {
        let Some((by, _)) = self.offer.take() else { return };
        let words = if giver == Giver::Side(by) {
            format!("{} withdraws the offer.", self.label(by))
        } else {
            format!("{} says no.", self.label(by.other()))
        };
        self.tell(words, None);
    }
}
