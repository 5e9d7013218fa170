//! A place in a room on a server. The server's session decides, and the one here follows it. So the
//! faces show only words that were made here, or that have been made safe.

use anyhow::{Context, anyhow, bail};
use noughts_client::{Link, News, Trouble};
use noughts_core::Mark;
use noughts_formats::from_toml;
use noughts_page::{Presence, RoomAsk, RoomView, Update};
use noughts_session::{Command, Event, Giver, Lead, Refusal, Session};

use crate::text::printable;

pub(super) struct Room {
    link: Link,
    view: RoomView,
    unanswered: usize,
    /// Why the server can't be reached, while it can't.
    outage: Option<String>,
}

impl Room {
    pub(super) fn new(link: Link, view: RoomView) -> Self {
        Self { link, view, unanswered: 0, outage: None }
    }

    pub(super) const fn seat(&self) -> Option<Mark> {
        self.view.seat
    }

    pub(super) fn giver(&self) -> Giver {
        self.view.seat.map_or(Giver::Watcher, Giver::Side)
    }

    /// Goes up whenever the game changes.
    pub(super) const fn version(&self) -> u64 {
        self.view.version
    }

    /// Who is there.
    pub(super) fn company(&self) -> String {
        printable(&self.view.words)
    }

    pub(super) fn link(&self) -> String {
        printable(&self.view.link)
    }

    /// Why the link is of no use to another device.
    pub(super) fn link_warning(&self) -> Option<String> {
        self.view.link_warning.as_ref().map(printable)
    }

    pub(super) fn has_a_free_seat(&self) -> bool {
        self.view.presence.iter().any(|&presence| presence == Presence::Vacant)
    }

    pub(super) const fn is_awaiting_an_answer(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn outage(&self) -> Option<&str> {
        self.outage.as_deref()
    }

    /// Sends a command, unless `session` shows already that it would be refused.
    pub(super) fn send(&mut self, command: Command, session: &Session) -> Result<(), Refusal> {
        session.clone().obey(self.giver(), command)?;
        self.ask(RoomAsk::Command {
            command,
            version: self.view.version,
            offers: self.view.offers,
        });
        Ok(())
    }

    pub(super) fn rename(&mut self, name: String) {
        if self.view.seat.is_some() {
            self.ask(RoomAsk::Rename(name));
        }
    }

    fn ask(&mut self, ask: RoomAsk) {
        self.link.ask(ask);
        self.unanswered += 1;
    }

    /// Returns what `session` makes of the news.
    pub(super) fn hear(&mut self, news: News, session: &mut Session) -> anyhow::Result<Vec<Event>> {
        match news {
            News::Update(update) => {
                let back = self
                    .outage
                    .take()
                    .map(|_| Event::Told { words: "Connected again.".to_owned(), cell: None });
                let (lead, view) = lead_in(*update)?;
                self.view = view;
                let events = session.follow(lead).map_err(|why| anyhow!(why.clause()))?;
                Ok(back.into_iter().chain(events).collect())
            }
            News::Answered(refusal) => {
                self.unanswered -= 1;
                Ok(refusal.map(|why| session.relay(why)).unwrap_or_default())
            }
            News::Lost(Trouble::Refused(why)) => bail!(why.clause()),
            News::Lost(Trouble::Broken(why)) => {
                self.outage =
                    Some(format!("the server is lost ({why}); the game goes on once it is back"));
                Ok(Vec::new())
            }
        }
    }
}

/// What a session needs to follow `update`, and the rest of it.
pub(super) fn lead_in(update: Update) -> anyhow::Result<(Lead, RoomView)> {
    let saved = from_toml(&update.game.saved).context("the room's game can't be read")?;
    let offer = update.view.offer.map(|it| (it.by, it.offer));
    let told = update.news.into_iter().find_map(|event| match event {
        Event::Told { words, .. } => Some(words),
        _ => None,
    });
    let view = update.room.context("the server's answer is not about a room")?;
    Ok((Lead { saved, score: update.game.score, offer, told }, view))
}
