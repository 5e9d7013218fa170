//! The threads that think. Work waits in a lane with other work of its length, so that quick work
//! is never stuck behind slow work. Within a lane, clients take turns.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::thread::available_parallelism;
use std::time::Duration;

use noughts_core::StopFlag;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::client::Client;
use crate::locked;

/// Longer than any job's own limit. Work that is stopped answers with what it has found.
const LONGEST_WORK: Duration = Duration::from_secs(15);
/// How much work may be in a lane, running or waiting, and how much of that may be one client's.
const LANE_LENGTH: usize = 1024;
const CLIENT_SHARE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// Milliseconds.
    Quick,
    /// About a second.
    Search,
    /// Up to about ten seconds.
    Long,
    /// Reading takes many times a file's size in memory, so these go one at a time.
    LargeFile,
}

impl Lane {
    pub(crate) const fn for_work_of(likely_time: Duration) -> Self {
        match likely_time.as_millis() {
            0..100 => Self::Quick,
            100..=2000 => Self::Search,
            _ => Self::Long,
        }
    }
}

/// Why work was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Busy,
    Panicked,
}

impl Failure {
    /// The key of the message that says so.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Busy => "problem-server-busy",
            Self::Panicked => "problem-server-failed",
        }
    }
}

pub(crate) struct Pool([Queue; 4]);

impl Pool {
    pub(crate) fn for_this_machine() -> Self {
        Self::new(available_parallelism().map_or(1, NonZeroUsize::get).clamp(2, 8))
    }

    fn new(threads_in_a_lane: usize) -> Self {
        Self([threads_in_a_lane, threads_in_a_lane, threads_in_a_lane, 1].map(Queue::new))
    }

    /// Does `work` on another thread, in its turn. Dropping the future gives up its place, or
    /// raises its flag if it has begun.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        client: Client,
        lane: Lane,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        const OPEN: &str = "nothing closes a semaphore";
        let queue = &self.0[lane as usize];
        let place = queue.join(client)?;
        let turn = place.turns.clone().acquire_owned().await.expect(OPEN);
        let thread = queue.threads.clone().acquire_owned().await.expect(OPEN);

        let stop = StopOnDrop(StopFlag::default());
        let flag = stop.0.clone();
        let mut running = spawn_blocking(move || {
            let _held_until_it_has_really_stopped = (turn, thread);
            work(flag)
        });
        let result = match timeout(LONGEST_WORK, &mut running).await {
            Ok(result) => result,
            Err(_) => {
                drop(stop);
                running.await
            }
        };
        result.map_err(|_| Failure::Panicked)
    }
}

/// Threads go to whoever has waited longest, but a client may have only as many turns as there are
/// threads. So however much it asks for, it delays the next client by one round.
struct Queue {
    width: usize,
    threads: Arc<Semaphore>,
    shares: Mutex<HashMap<Client, Share>>,
}

struct Share {
    places: usize,
    turns: Arc<Semaphore>,
}

impl Queue {
    fn new(width: usize) -> Self {
        Self { width, threads: Arc::new(Semaphore::new(width)), shares: Mutex::default() }
    }

    fn join(&self, client: Client) -> Result<Place<'_>, Failure> {
        let mut shares = locked(&self.shares);
        let taken: usize = shares.values().map(|share| share.places).sum();
        let own = shares.get(&client).map_or(0, |share| share.places);
        if taken >= LANE_LENGTH || own >= CLIENT_SHARE {
            return Err(Failure::Busy);
        }
        let fresh = || Share { places: 0, turns: Arc::new(Semaphore::new(self.width)) };
        let share = shares.entry(client).or_insert_with(fresh);
        share.places += 1;
        Ok(Place { queue: self, client, turns: share.turns.clone() })
    }
}

struct Place<'a> {
    queue: &'a Queue,
    client: Client,
    turns: Arc<Semaphore>,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut shares = locked(&self.queue.shares);
        let share = shares.get_mut(&self.client).expect("a share lasts as long as its places");
        share.places -= 1;
        if share.places == 0 {
            shares.remove(&self.client);
        }
    }
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::pin::Pin;
    use std::thread;

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn client(number: u8) -> Client {
        IpAddr::from([192, 0, 2, number]).into()
    }

    fn until_stopped(stop: StopFlag) {
        while !stop.is_raised() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Puts work in its queue, where it stays until it is awaited or dropped.
    fn queued<F: Future>(work: F) -> Pin<Box<impl Future<Output = F::Output>>> {
        let mut work = Box::pin(tokio::task::unconstrained(work));
        assert!(work.as_mut().now_or_never().is_none());
        work
    }

    #[tokio::test]
    async fn quick_work_passes_reviews_and_unwanted_work_frees_its_thread() {
        let pool = Pool::new(1);
        let reviews = [1, 2].map(|it| queued(pool.run(client(it), Lane::Long, until_stopped)));
        assert_eq!(pool.run(client(1), Lane::Quick, |_| 7).await, Ok(7));
        drop(reviews);
        assert_eq!(pool.run(client(3), Lane::Long, |_| 8).await, Ok(8));
        assert!(pool.0.iter().all(|queue| locked(&queue.shares).is_empty()));
    }

    #[tokio::test]
    async fn a_newcomer_goes_before_another_clients_backlog() {
        let (pool, order) = (Pool::new(1), Arc::new(Mutex::new(Vec::new())));
        let first = queued(pool.run(client(1), Lane::Search, until_stopped));
        let rest = [1, 1, 1, 2].map(|number| {
            let order = order.clone();
            queued(
                pool.run(client(number), Lane::Search, move |_| order.lock().unwrap().push(number)),
            )
        });
        drop(first);
        join_all(rest).await;
        assert_eq!(*order.lock().unwrap(), [2, 1, 1, 1]);
    }

    #[tokio::test]
    async fn a_client_with_its_whole_share_is_refused_and_others_are_not() {
        let pool = Pool::new(1);
        let ask = |number| pool.run(client(number), Lane::Search, until_stopped);
        let mut waiting: Vec<_> = (0..CLIENT_SHARE).map(|_| queued(ask(1))).collect();
        assert_eq!(ask(1).await, Err(Failure::Busy));
        waiting.extend((CLIENT_SHARE..LANE_LENGTH).map(|it| queued(ask(2 + it as u8 % 100))));
        assert_eq!(ask(200).await, Err(Failure::Busy));
    }

    #[tokio::test(start_paused = true)]
    async fn work_that_goes_on_too_long_is_stopped_and_still_answers() {
        let pool = Pool::new(1);
        let work = queued(pool.run(client(1), Lane::Long, until_stopped));
        tokio::time::advance(LONGEST_WORK).await;
        assert_eq!(work.await, Ok(()));
    }

    #[tokio::test]
    async fn a_panic_is_reported_and_frees_its_thread() {
        let pool = Pool::new(1);
        let broken = pool.run::<()>(client(1), Lane::Quick, |_| panic!("on purpose"));
        assert_eq!(broken.await, Err(Failure::Panicked));
        assert_eq!(pool.run(client(1), Lane::Quick, |_| 7).await, Ok(7));
    }
}
