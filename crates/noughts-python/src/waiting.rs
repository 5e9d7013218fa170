//! Long work, with other threads free to run and Ctrl-C still heard.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use noughts_core::{Limits, StopFlag};
use pyo3::prelude::*;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Does `work` within `limits`, and cuts it short if a signal's handler raises an exception.
///
/// Python runs those handlers only when its main thread asks, so the work goes to another thread.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    limits: &Limits,
    work: impl FnOnce(&Limits) -> T + Send,
) -> PyResult<T> {
    watched(py, limits, &None, |limits, _| work(limits))
}

/// A function that is told how much of some work is done, from 0 to 1.
pub(crate) type Watch = Option<Py<PyAny>>;

pub(crate) fn tell(py: Python<'_>, watch: &Watch, share: f64) -> PyResult<()> {
    py.check_signals()?;
    watch.iter().try_for_each(|watch| watch.call1(py, (share,)).map(drop))
}

/// Like [`interruptibly`], and tells `watch` how much is done: the share that `work` last reported,
/// or the share of any time limit that has gone by.
pub(crate) fn watched<T: Send>(
    py: Python<'_>,
    limits: &Limits,
    watch: &Watch,
    work: impl FnOnce(&Limits, &(dyn Fn(f64) + Sync)) -> T + Send,
) -> PyResult<T> {
    let (stop, began, reported) = (StopFlag::default(), Instant::now(), AtomicU64::new(0));
    let limits = limits.clone().with_stop(stop.clone());
    let share_done = || {
        let by_time = limits.time.map_or(0.0, |time| began.elapsed().div_duration_f64(time));
        by_time.max(f64::from_bits(reported.load(Relaxed)))
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _working = working;
                work(&limits, &|share| reported.store(share.to_bits(), Relaxed))
            })?;
            receive(&done, |py| tell(py, watch, share_done())).inspect_err(|_| stop.raise())?;
            Ok(worker.join().unwrap_or_else(|why| panic::resume_unwind(why)))
        })
    })
}

/// Does `work`, which can't be cut short. After Ctrl-C it is left to finish, unwaited for.
pub(crate) fn abandonably<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, result) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    Ok(py
        .detach(move || receive(&result, |py| py.check_signals()))?
        .expect("the work gives a result"))
}

/// Waits for a message, or for its sender to be dropped, and has Python `look` now and then.
fn receive<T>(
    receiver: &Receiver<T>,
    look: impl Fn(Python<'_>) -> PyResult<()>,
) -> PyResult<Option<T>> {
    loop {
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Err(RecvTimeoutError::Timeout) => Python::attach(&look)?,
            result => return Ok(result.ok()),
        }
    }
}
