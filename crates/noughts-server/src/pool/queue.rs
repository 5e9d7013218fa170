//! How one lane shares out its threads: whose turn is next, and how long a search may take.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep_until};

use super::Failure;
use super::turn::Turn;
use crate::client::Client;
use crate::locked;

/// How much work may be in a lane, running or waiting, and how much of that may be one client's.
pub(super) const LANE_LENGTH: usize = 1024;
pub(super) const CLIENT_SHARE: usize = 256;
/// A search gets at least this part of its time. With less it would play badly and save little,
/// since it also takes time to start.
const LEAST_PART: f64 = 0.02;

/// Threads go to whoever has waited longest, but a client may have only as many turns as there are
/// threads. So however much it asks for, it delays the next client by one round.
pub(super) struct Queue {
    width: usize,
    threads: Arc<Semaphore>,
    shares: Mutex<HashMap<Client, Share>>,
}

struct Share {
    /// For each of the client's places, the part of its time that a search there may take.
    parts: Vec<watch::Sender<f64>>,
    turns: Arc<Semaphore>,
}

impl Queue {
    pub(super) fn new(width: usize) -> Self {
        Self { width, threads: Arc::new(Semaphore::new(width)), shares: Mutex::default() }
    }

    pub(super) fn join(&self, client: Client) -> Result<Place<'_>, Failure> {
        let mut shares = locked(&self.shares);
        let taken: usize = shares.values().map(|share| share.parts.len()).sum();
        let own = shares.get(&client).map_or(0, |share| share.parts.len());
        if taken >= LANE_LENGTH || own >= CLIENT_SHARE {
            return Err(Failure::Busy);
        }
        let fresh = || Share { parts: Vec::new(), turns: Arc::new(Semaphore::new(self.width)) };
        let (share, part) = (shares.entry(client).or_insert_with(fresh), watch::Sender::new(1.0));
        share.parts.push(part.clone());
        let place = Place { queue: self, client, part, turns: share.turns.clone() };
        self.divide_time(&shares);
        Ok(place)
    }

    /// Divides the threads equally between the clients, and each client's between its places. All
    /// the searches together then take about as long as one would alone.
    ///
    /// A part never grows again as the queue empties, since the last in it have waited longest.
    fn divide_time(&self, shares: &HashMap<Client, Share>) {
        for Share { parts, .. } in shares.values() {
            let fair = (self.width as f64 / (shares.len() * parts.len()) as f64).max(LEAST_PART);
            for part in parts.iter().filter(|part| *part.borrow() > fair) {
                part.send_replace(fair);
            }
        }
    }

    #[cfg(test)]
    pub(super) fn is_empty(&self) -> bool {
        locked(&self.shares).is_empty()
    }
}

/// One piece of work's place in a queue, while it waits and while it runs.
pub(super) struct Place<'a> {
    queue: &'a Queue,
    client: Client,
    part: watch::Sender<f64>,
    turns: Arc<Semaphore>,
}

impl Place<'_> {
    pub(super) async fn turn(&self) -> Turn {
        const OPEN: &str = "nothing closes a semaphore";
        let own = self.turns.clone().acquire_owned().await.expect(OPEN);
        let thread = self.queue.threads.clone().acquire_owned().await.expect(OPEN);
        Turn([own, thread])
    }

    /// How much of the time that it `wanted` a search here may take.
    pub(super) fn fair_time(&self, wanted: Duration) -> Duration {
        wanted.mul_f64(*self.part.borrow())
    }

    /// For a search that starts now: waits until newcomers have made its fair time less than it
    /// was `given`, and it has had that much. Otherwise it keeps to its time by itself.
    pub(super) async fn until_crowded_out(&self, wanted: Duration, given: Duration) {
        let (start, mut part) = (Instant::now(), self.part.subscribe());
        loop {
            let time = self.fair_time(wanted);
            tokio::select! {
                () = sleep_until(start + time), if time < given => return,
                _ = part.changed() => {}
            }
        }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut shares = locked(&self.queue.shares);
        let share = shares.get_mut(&self.client).expect("a share lasts as long as its places");
        share.parts.retain(|part| !part.same_channel(&self.part));
        if share.parts.is_empty() {
            shares.remove(&self.client);
        }
    }
}
