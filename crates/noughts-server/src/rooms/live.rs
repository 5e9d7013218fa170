//! A room and the people in it. Each change is made to a copy, stored, and only then told.

use std::sync::Arc;

use noughts_core::{ByMark, Mark};
use noughts_page::{Presence, Token};
use noughts_words::{Phrase, phrase};
use tokio::sync::broadcast;

use super::record::Record;
use super::room::Room;
use super::store::Store;
use crate::shares::Share;

const HOUR: u64 = 60 * 60;
/// A visit is stored only if the last stored one is this old, so a reload writes nothing.
const VISIT_PRECISION: u64 = HOUR;
const LONGEST_UNVISITED: u64 = 30 * 24 * HOUR;
/// How many scenes wait for a slow reader. It then skips some, which loses nothing of the game.
const BACKLOG: usize = 4;

/// A room at one moment, as all its visitors are told it.
#[derive(Clone)]
pub(super) struct Scene {
    pub(super) room: Arc<Room>,
    pub(super) presence: ByMark<Presence>,
}

pub(super) struct LiveRoom {
    id: Token,
    room: Arc<Room>,
    /// How many connections each side has.
    connections: ByMark<usize>,
    scenes: broadcast::Sender<Scene>,
    /// The last visit, as precisely as it is stored, in seconds since 1970.
    visited: u64,
    /// Its place among the server's rooms, until it is removed.
    place: Option<Share>,
}

impl LiveRoom {
    pub(super) fn new(id: Token, room: Room, visited: u64, place: Share) -> Self {
        let (connections, scenes) = (ByMark::default(), broadcast::Sender::new(BACKLOG));
        Self { id, room: Arc::new(room), connections, scenes, visited, place: Some(place) }
    }

    pub(super) const fn is_removed(&self) -> bool {
        self.place.is_none()
    }

    /// Lets someone in. Returns their seat, the present scene and those to come.
    pub(super) async fn enter(
        &mut self,
        secret: Token,
        store: &Store,
        now: u64,
    ) -> Result<(Option<Mark>, Scene, broadcast::Receiver<Scene>), Phrase> {
        let mut room = Room::clone(&self.room);
        let seat = room.seat(secret);
        if room.seats == self.room.seats {
            self.note_visit(store, now).await;
        } else if let Err(cause) = self.replace(room, store, now).await {
            // A new room is first stored with its first seat.
            self.place.take_if(|_| self.room.seats.o.is_none());
            return Err(phrase!("room-seat-not-stored", cause));
        }
        if let Some(mark) = seat {
            self.connections[mark] += 1;
            if self.connections[mark] == 1 {
                self.tell();
            }
        }
        Ok((seat, self.scene(), self.scenes.subscribe()))
    }

    pub(super) async fn leave(&mut self, seat: Option<Mark>, store: &Store, now: u64) {
        if let Some(mark) = seat {
            self.connections[mark] -= 1;
            if self.connections[mark] == 0 {
                self.tell();
            }
        }
        self.note_visit(store, now).await;
    }

    /// Makes a change. If it can't be stored, it has not happened.
    pub(super) async fn change(
        &mut self,
        change: impl FnOnce(&mut Room) -> Result<(), Phrase>,
        store: &Store,
        now: u64,
    ) -> Result<(), Phrase> {
        let mut room = Room::clone(&self.room);
        change(&mut room)?;
        let names = |room: &Room| room.session.record().saved.names;
        if room.version != self.room.version || names(&room) != names(&self.room) {
            let unstored = |cause| phrase!("room-change-not-stored", cause);
            self.replace(room, store, now).await.map_err(unstored)?;
        } else if room.offers != self.room.offers {
            self.room = Arc::new(room);
        } else {
            return Ok(());
        }
        self.tell();
        Ok(())
    }

    /// Removes the room if nobody has been in it for too long.
    pub(super) async fn remove_if_forgotten(&mut self, store: &Store, now: u64) {
        if self.scenes.receiver_count() > 0 {
            self.note_visit(store, now).await;
        } else if now.saturating_sub(self.visited) > LONGEST_UNVISITED + VISIT_PRECISION
            && store.put(self.id, None).await.is_ok()
        {
            self.place = None;
        }
    }

    /// A full disk is no reason to keep anyone from looking at their game.
    async fn note_visit(&mut self, store: &Store, now: u64) {
        if now.saturating_sub(self.visited) >= VISIT_PRECISION && !self.is_removed() {
            self.visited = now;
            let _ = store.put(self.id, Some(&Record::new(&self.room, now))).await;
        }
    }

    async fn replace(&mut self, room: Room, store: &Store, now: u64) -> Result<(), String> {
        store.put(self.id, Some(&Record::new(&room, now))).await?;
        (self.room, self.visited) = (Arc::new(room), now);
        Ok(())
    }

    fn tell(&self) {
        // There may be nobody to tell.
        let _ = self.scenes.send(self.scene());
    }

    fn scene(&self) -> Scene {
        let presence = ByMark::from_fn(|mark| match self.connections[mark] {
            _ if self.room.seats[mark].is_none() => Presence::Vacant,
            0 => Presence::Away,
            _ => Presence::Here,
        });
        Scene { room: self.room.clone(), presence }
    }
}
