//! A limit on time for work that heeds only a flag.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use noughts_core::StopFlag;

const TICK: Duration = Duration::from_millis(5);

/// The moment that is so much `time` from now, or `None` if that is too far off to be one.
pub(crate) fn after(time: Duration) -> Option<Instant> {
    Instant::now().checked_add(time)
}

/// The first of two deadlines, where `None` never comes.
pub(crate) fn earlier(one: Option<Instant>, other: Option<Instant>) -> Option<Instant> {
    one.into_iter().chain(other).min()
}

/// Gives `work` a flag that is raised along with `stop`, or once the `deadline` has passed.
pub(crate) fn with_deadline<T>(
    deadline: Option<Instant>,
    stop: &StopFlag,
    work: impl FnOnce(&StopFlag) -> T,
) -> T {
    let Some(deadline) = deadline else { return work(stop) };
    let (give_up, is_due) =
        (&StopFlag::default(), move || stop.is_raised() || Instant::now() >= deadline);
    if is_due() {
        give_up.raise();
        return work(give_up);
    }
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        let watcher = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if is_due() {
                    return give_up.raise();
                }
            }
        });
        // With no thread to watch the clock, only the caller can stop the work.
        work(if watcher.is_ok() { give_up } else { stop })
    })
}
