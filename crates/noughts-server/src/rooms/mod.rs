//! Games between devices. Every room is in memory, and in a database that is read only at the start.

mod alarm;
mod clock;
mod database;
mod links;
mod live;
mod pacing;
mod record;
mod room;
mod scene;
mod store;
#[cfg(test)]
mod tests;
mod visitor;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use noughts_page::Token;
use noughts_words::{Phrase, phrase};

use self::database::Database;
pub use self::database::OpenError;
pub(crate) use self::links::{Links, qr_code, seat_code};
use self::live::LiveRoom;
use self::pacing::Pacing;
use self::record::Record;
use self::room::Room;
use self::store::Store;
pub(crate) use self::visitor::open_socket;
use crate::client::Client;
use crate::locked;
use crate::shares::{Shares, Shortage};

const TIME_BETWEEN_SWEEPS: Duration = Duration::from_secs(60 * 60);

/// A room is locked while its change is being stored, which holds up no other room.
type Handle = Arc<tokio::sync::Mutex<LiveRoom>>;

/// Where rooms are kept, and how many.
pub struct RoomsConfig {
    /// The folder for the database. It is made if need be.
    pub folder: PathBuf,
    /// How many rooms there may be.
    pub most: usize,
    /// Tells whoever runs the server of some trouble. It is never given an id or a secret.
    pub warn: fn(&str),
}

/// All of a server's rooms.
pub struct Rooms {
    by_id: Mutex<HashMap<Token, Handle>>,
    places: Shares,
    pacing: Pacing,
    store: Store,
}

impl Rooms {
    /// Reads every room, and keeps other servers out of the folder until this is closed.
    pub fn open(RoomsConfig { folder, most, warn }: RoomsConfig) -> Result<Self, OpenError> {
        let (database, rows) = Database::open(&folder)?;
        let (places, stored) = (Shares::new(most), rows.len());
        let read = |(id, text): (String, String)| {
            let (id, record) = (id.parse().ok()?, serde_json::from_str::<Record>(&text).ok()?);
            let visited = record.visited;
            let room = LiveRoom::new(id, record.into_room()?, visited, places.take_for_nobody());
            Some((id, Arc::new(room.into())))
        };
        let by_id: HashMap<_, _> = rows.into_iter().filter_map(read).collect();
        if by_id.len() < stored {
            let damaged = stored - by_id.len();
            warn(&format!("{damaged} of {stored} rooms are damaged, and are left as they are"));
        }
        Ok(Self {
            by_id: by_id.into(),
            places,
            pacing: Pacing::new(),
            store: Store::start(database, warn)?,
        })
    }

    pub(crate) fn close(&self) {
        self.store.close();
    }

    /// The room `id`. If there is none, `client` makes it from the query `create`.
    fn find(&self, id: Token, create: Option<&str>, client: Client) -> Result<Handle, Phrase> {
        if let Some(room) = locked(&self.by_id).get(&id) {
            return Ok(room.clone());
        }
        let room = Room::from_query(create.ok_or_else(|| phrase!("room-missing"))?)?;
        let place = self.places.take(client).map_err(|shortage| match shortage {
            Shortage::NoneLeft => phrase!("room-server-full"),
            Shortage::HasEnough => phrase!("room-address-full"),
        })?;
        let room = Arc::new(LiveRoom::new(id, room, now(), place).into());
        Ok(locked(&self.by_id).entry(id).or_insert(room).clone())
    }

    /// Forgets `room`, which has been removed.
    fn forget(&self, id: Token, room: &Handle) {
        if let Entry::Occupied(entry) = locked(&self.by_id).entry(id)
            && Arc::ptr_eq(entry.get(), room)
        {
            entry.remove();
        }
    }

    /// Runs for ever.
    pub(crate) async fn remove_the_forgotten(self: Arc<Self>) {
        loop {
            self.sweep(now()).await;
            tokio::time::sleep(TIME_BETWEEN_SWEEPS).await;
        }
    }

    /// All at once, so that the removals share a few writes.
    async fn sweep(&self, now: u64) {
        let rooms = locked(&self.by_id).clone();
        let check = async |(id, handle): (Token, Handle)| {
            let mut room = handle.lock().await;
            room.remove_if_forgotten(&self.store, now).await;
            if room.is_removed() {
                self.forget(id, &handle);
            }
        };
        join_all(rooms.into_iter().map(check)).await;
    }
}

/// In seconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
