//! Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use crate::exit::INTERRUPTED;

static UNFINISHED_WORK: Mutex<()> = Mutex::new(());

/// Makes Ctrl-C end the program with its own exit status.
pub(crate) fn install() {
    // Without a handler, as on a second call, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(|| held_off(leave));
}

fn leave() {
    // The shell's prompt would otherwise start on the same line as ours.
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    std::process::exit(INTERRUPTED.into());
}

/// Does `work`, with Ctrl-C made to wait until it is done.
pub(crate) fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _guard = UNFINISHED_WORK.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}
