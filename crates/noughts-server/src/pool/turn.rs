//! The use of one thread, for one piece of work.

use std::future::pending;
use std::time::Duration;

use noughts_core::StopFlag;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::Failure;

/// Longer than any job's own limit. Work that is stopped answers with what it has found.
pub(super) const LONGEST_WORK: Duration = Duration::from_secs(15);

/// The permits that let work run: one of its client's, and one of its lane's.
pub(super) struct Turn(pub(super) [OwnedSemaphorePermit; 2]);

impl Turn {
    pub(super) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.run_until(pending(), work).await
    }

    /// Raises the flag of `work` when `time_is_up`, and still waits for its result.
    pub(super) async fn run_until<T: Send + 'static>(
        self,
        time_is_up: impl Future<Output = ()>,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let stop = StopOnDrop(StopFlag::default());
        let flag = stop.0.clone();
        let mut running = spawn_blocking(move || {
            let _held_until_it_has_really_stopped = self.0;
            work(flag)
        });
        let result = tokio::select! {
            result = &mut running => result,
            _ = timeout(LONGEST_WORK, time_is_up) => {
                drop(stop);
                running.await
            }
        };
        result.map_err(|_| Failure::Panicked)
    }
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}
