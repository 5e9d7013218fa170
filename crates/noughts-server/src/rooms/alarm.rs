//! Wakes a room when its clock needs attention, whether or not anybody is in it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

use super::{Handle, Rooms, now};

/// Holds how long it is until the room is to be woken. Dropping it ends its task.
#[derive(Default)]
pub(super) struct Alarm(watch::Sender<Option<Duration>>);

impl Alarm {
    /// Replaces any earlier setting.
    pub(super) fn set(&self, wait: Option<Duration>) {
        self.0.send_replace(wait);
    }

    /// Starts the task that wakes `room`, unless it has one.
    pub(super) fn connect(&self, room: &Handle, rooms: &Arc<Rooms>) {
        if self.0.receiver_count() > 0 {
            return;
        }
        let (mut setting, room, rooms) = (self.0.subscribe(), Arc::downgrade(room), rooms.clone());
        tokio::spawn(async move {
            loop {
                let wait = setting.borrow_and_update().unwrap_or(Duration::MAX);
                let is_due = timeout(wait, setting.changed()).await.is_err();
                let Some(room) = room.upgrade() else { return };
                if is_due {
                    room.lock().await.check_clock(&rooms.store, now()).await;
                }
            }
        });
    }
}
