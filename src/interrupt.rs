//! Ctrl-C, and the other signals that end the program.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use noughts_arena::end_engines;
use noughts_core::StopFlag;

use crate::exit::{INTERRUPTED, Interrupted};
use crate::terminal;

/// How long a second Ctrl-C waits for work that is stopping. Tools such as `timeout` send two.
const TIME_TO_STOP: Duration = Duration::from_secs(2);

/// Held by work that must not be cut short, and by a signal from then until the program ends.
static UNFINISHED_WORK: Mutex<()> = Mutex::new(());

/// What the next Ctrl-C raises, in place of ending the program.
static STOP: Mutex<Option<StopFlag>> = Mutex::new(None);

/// Makes Ctrl-C end the program with its own exit status, and leave no engine running.
pub(crate) fn install() {
    // Without a handler, as on a second call, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(on_ctrl_c);
    #[cfg(unix)]
    let _ = tidy_up_on_termination();
}

fn on_ctrl_c() {
    match replace_stop(None) {
        Some(stop) => {
            stop.raise();
            thread::sleep(TIME_TO_STOP);
        }
        None => held_off(|| end_engines(leave)),
    }
}

fn leave() {
    terminal::restore();
    // The shell's prompt would otherwise start on the same line as ours.
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    std::process::exit(INTERRUPTED.into());
}

/// Left alone, these signals would leave the terminal taken, and engines running: they have process
/// groups of their own, which a signal to ours doesn't reach.
#[cfg(unix)]
fn tidy_up_on_termination() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM])?;
    // These come from a terminal. Away from one, a handler would undo what `nohup` has set.
    if io::stdin().is_terminal() || io::stderr().is_terminal() {
        signals.add_signal(SIGHUP)?;
        signals.add_signal(SIGQUIT)?;
    }
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let die = || drop(signal_hook::low_level::emulate_default_handler(signal));
            held_off(|| {
                terminal::restore();
                end_engines(die);
            });
        }
    })?;
    Ok(())
}

/// Does `work`, which has something to show even if it is cut short. The first Ctrl-C raises its
/// flag, and makes the result [`Interrupted`] once it returns. A second ends the program.
pub(crate) fn stoppable(work: impl FnOnce(&StopFlag) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let stop = StopFlag::default();
    replace_stop(Some(stop.clone()));
    let result = work(&stop);
    // `work` may raise the flag for its own reasons, but only Ctrl-C takes it away.
    let was_interrupted = replace_stop(None).is_none();
    result.and(if was_interrupted { Err(Interrupted.into()) } else { Ok(()) })
}

fn replace_stop(stop: Option<StopFlag>) -> Option<StopFlag> {
    std::mem::replace(&mut STOP.lock().unwrap_or_else(PoisonError::into_inner), stop)
}

/// Does `work`, with the signals that end the program made to wait. Calls must not nest.
pub(crate) fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _guard = UNFINISHED_WORK.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}
