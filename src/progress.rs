//! Signs of life during long work. They go to standard error, and only at a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Does `work`. If that takes long enough to wonder, shows `status` until it is done.
pub(crate) fn with_spinner<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    const TICK: Duration = Duration::from_millis(250);
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let spinner =
                ProgressBar::new_spinner().with_style(style("{spinner} {elapsed} {wide_msg}"));
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(status());
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        work()
    })
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed")
}
