//! How to end a search that has no limit, for someone who sees no spinner.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::progress;

const PATIENCE: Duration = Duration::from_secs(3);

/// Speaks at most once, however many searches it watches.
pub(super) struct Reminder(Sender<()>);

impl Reminder {
    pub(super) fn new(is_unlimited: bool) -> Self {
        // One message comes as a search begins, and another as it ends.
        let (sender, news) = mpsc::channel();
        let watch = move || {
            while news.recv().is_ok() {
                if news.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    let advice = "Ctrl-C stops, and --time sets a limit.";
                    let _ = writeln!(io::stderr(), "This may take very long. {advice}");
                    return;
                }
            }
        };
        if is_unlimited && !progress::is_wanted() {
            // The answer matters more than the advice, so having no thread for it stops nothing.
            let _ = thread::Builder::new().spawn(watch);
        }
        Self(sender)
    }

    pub(super) fn during<T>(&self, search: impl FnOnce() -> T) -> T {
        let _ = self.0.send(());
        let result = search();
        let _ = self.0.send(());
        result
    }
}
