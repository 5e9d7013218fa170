//! Offers of an undo, a draw or a rematch, between seats that are far apart.

use noughts_core::{Ending, Mark};

use super::Session;
use crate::{News, Offer, Role};

impl Session {
    /// The same offer from both sides is an agreement.
    pub(super) fn propose(&mut self, by: Mark, offer: Offer) {
        if self.offer == Some((by.other(), offer)) && offer != Offer::Undo {
            return self.accept();
        }
        self.offer = Some((by, offer));
        self.tell(News::Offered(by, offer));
    }

    pub(super) fn accept(&mut self) {
        match self.offer {
            Some((by, Offer::Undo)) => self.undo(Role::Side(by)),
            Some((_, Offer::Draw)) => self.end(Ending::AGREED_DRAW),
            Some((_, Offer::Rematch)) => self.rematch(),
            None => {}
        }
    }

    pub(super) fn decline(&mut self, role: Role) {
        let Some((by, _)) = self.offer.take() else { return };
        let is_own = role == Role::Side(by);
        self.tell(if is_own { News::Withdrawn(by) } else { News::Declined(by.other()) });
    }
}
