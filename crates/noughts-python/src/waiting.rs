//! Long work, with other threads free to run and Ctrl-C still heard.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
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
            receive(&done).inspect_err(|_| stop.raise())?;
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
    Ok(py.detach(move || receive(&result))?.expect("the work gives a result"))
}

/// Waits for a message, or for its sender to be dropped, while Python looks at its signals.
fn receive<T>(receiver: &Receiver<T>) -> PyResult<Option<T>> {
    loop {
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
            result => return Ok(result.ok()),
        }
    }
}
