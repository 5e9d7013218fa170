//! Long work, with other threads free to run and Ctrl-C still heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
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
    let stop = StopFlag::default();
    let limits = limits.clone().with_stop(stop.clone());
    py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _working = working;
                work(&limits)
            })?;
            while done.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| stop.raise())?;
            }
            Ok(worker.join().unwrap_or_else(|why| panic::resume_unwind(why)))
        })
    })
}
