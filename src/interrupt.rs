//! Ctrl-C, and the other signals that end the program.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use noughts_arena::end_engines;
use noughts_core::StopFlag;

use crate::exit::{INTERRUPTED, Interrupted};

/// How long a second Ctrl-C waits for work that is stopping. Tools such as `timeout` send two.
const TIME_TO_STOP: Duration = Duration::from_secs(2);

/// How long any other signal waits for it. There may be nobody there to send a second.
#[cfg(unix)]
const LONGEST_STOP: Duration = Duration::from_secs(20);

/// Held by work that must not be cut short, and by a signal from then until the program ends.
static UNFINISHED_WORK: Mutex<()> = Mutex::new(());

/// The work that a signal asks to stop, in place of ending the program at once.
static STOPPABLE: Mutex<Option<Stoppable>> = Mutex::new(None);

/// What [`on_fatal_signal`] was given, oldest first, each with the number of its guard.
static CLEAN_UPS: Mutex<Vec<(u64, CleanUp)>> = Mutex::new(Vec::new());

/// Whether [`install`] has been put off, so that Ctrl-C ends the program at once.
static PUT_OFF: OnceLock<Arc<AtomicBool>> = OnceLock::new();

type CleanUp = Box<dyn FnOnce() + Send>;

#[derive(Clone, Copy)]
enum Signal {
    CtrlC,
    /// One that ends the program as it would with no handler, so that the parent sees which.
    #[cfg(unix)]
    Termination(libc::c_int),
}

struct Stoppable {
    stop: StopFlag,
    stopped_by: Option<Signal>,
}

/// Makes the signals that end the program tidy up first. Left alone, they would leave the terminal
/// taken, and engines running: those have process groups of their own.
///
/// A signal that is ignored, as under `nohup`, stays ignored.
pub(crate) fn install() {
    // Without a handler, a signal still ends the program.
    #[cfg(unix)]
    {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            if listen_for_signals().is_ok() {
                PUT_OFF.get().inspect(|put_off| put_off.store(false, Ordering::SeqCst));
            }
        });
    }
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(on_ctrl_c);
}

/// Like [`install`], but only once something is [`held_off`]. A piped game seldom has anything to
/// tidy up, and the thread that listens would add a tenth to its time.
pub(crate) fn install_when_needed() {
    // Only that thread can end the prompt's line.
    if cfg!(not(unix)) || io::stderr().is_terminal() {
        return install();
    }
    let _put_off = PUT_OFF.get_or_init(|| Arc::new(true.into())).clone();
    #[cfg(unix)]
    if !is_ctrl_c_ignored() {
        use signal_hook::flag::register_conditional_shutdown;
        let _ = register_conditional_shutdown(libc::SIGINT, INTERRUPTED.into(), _put_off);
    }
}

fn on_ctrl_c() {
    match ask_to_stop(Signal::CtrlC) {
        Some(Asked::First) => thread::sleep(TIME_TO_STOP),
        Some(Asked::Again) | None => end_program(Signal::CtrlC),
    }
}

/// Makes a write past `ulimit -f` fail as it would on a full disk, and not end the program.
pub(crate) fn outlive_a_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(libc::SIGXFSZ, Arc::default());
}

pub(crate) fn is_ctrl_c_ignored() -> bool {
    #[cfg(unix)]
    return is_ignored(libc::SIGINT);
    #[cfg(not(unix))]
    false
}

/// One thread hears them all, since each thread adds to the time that a game takes to start.
#[cfg(unix)]
fn listen_for_signals() -> io::Result<()> {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    let fatal = [SIGINT, SIGHUP, SIGQUIT, SIGTERM, SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM];
    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let handle = signals.handle();
    thread::Builder::new().spawn(move || {
        for number in signals.forever() {
            if number == SIGINT {
                on_ctrl_c();
            } else {
                on_termination(Signal::Termination(number));
            }
        }
    })?;
    // Added last, since a signal that is caught with no thread to hear of it would be lost.
    fatal
        .into_iter()
        .filter(|&number| !is_ignored(number))
        .try_for_each(|number| handle.add_signal(number))
}

#[cfg(unix)]
fn on_termination(signal: Signal) {
    let end_later = move || {
        thread::sleep(LONGEST_STOP);
        end_program(signal);
    };
    if ask_to_stop(signal).is_none() || thread::Builder::new().spawn(end_later).is_err() {
        end_program(signal);
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "neither std nor signal-hook can ask without changing the answer")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

enum Asked {
    First,
    Again,
}

/// `None` if there is no [`stoppable`] work to ask.
fn ask_to_stop(signal: Signal) -> Option<Asked> {
    let mut work = locked(&STOPPABLE);
    let work = work.as_mut()?;
    work.stop.raise();
    Some(work.stopped_by.replace(signal).map_or(Asked::First, |_| Asked::Again))
}

/// Ends the program as Ctrl-C would.
pub(crate) fn end_now() {
    end_program(Signal::CtrlC);
}

fn end_program(signal: Signal) {
    held_off(|| {
        let clean_ups = std::mem::take(&mut *locked(&CLEAN_UPS));
        clean_ups.into_iter().rev().for_each(|(_, clean_up)| clean_up());
        end_engines(|| match signal {
            Signal::CtrlC => {
                // The shell's prompt would otherwise start on the same line as ours.
                if io::stderr().is_terminal() {
                    let _ = writeln!(io::stderr());
                }
                std::process::exit(INTERRUPTED.into());
            }
            #[cfg(unix)]
            Signal::Termination(number) => {
                let _ = signal_hook::low_level::emulate_default_handler(number);
            }
        });
    });
}

/// Has `clean_up` run if a signal ends the program before the guard is dropped. The newest runs
/// first, on the signal's thread, and it may save files.
///
/// Other threads must take any lock that it needs only inside [`held_off`]. Otherwise one could
/// hold that lock while it waits there for the signal.
pub(crate) fn on_fatal_signal(clean_up: impl FnOnce() + Send + 'static) -> CleanUpGuard {
    static GUARDS_MADE: AtomicU64 = AtomicU64::new(0);
    let number = GUARDS_MADE.fetch_add(1, Ordering::Relaxed);
    held_off(|| locked(&CLEAN_UPS).push((number, Box::new(clean_up))));
    CleanUpGuard(number)
}

/// Withdraws its clean-up, without running it, when it is dropped.
#[must_use = "dropping the guard withdraws the clean-up"]
pub(crate) struct CleanUpGuard(u64);

impl Drop for CleanUpGuard {
    fn drop(&mut self) {
        held_off(|| {
            // Dropped once the list is unlocked, since a clean-up may own a guard too.
            let _withdrawn = locked(&CLEAN_UPS).extract_if(.., |each| each.0 == self.0).next();
        });
    }
}

/// Does `work`, which has something to save or show even if it is cut short. A signal raises its
/// flag, and takes effect once it returns: Ctrl-C by making the result [`Interrupted`]. A second
/// Ctrl-C doesn't wait.
pub(crate) fn stoppable(work: impl FnOnce(&StopFlag) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let stop = StopFlag::default();
    *locked(&STOPPABLE) = Some(Stoppable { stop: stop.clone(), stopped_by: None });
    let result = work(&stop);
    let stopped_by = locked(&STOPPABLE).take().and_then(|work| work.stopped_by);
    match stopped_by {
        None => result,
        Some(Signal::CtrlC) => result.and(Err(Interrupted.into())),
        #[cfg(unix)]
        Some(signal) => {
            // A failed save has to be told now, as the program ends here.
            crate::exit::status(result);
            end_program(signal);
            Err(Interrupted.into())
        }
    }
}

/// Like [`stoppable`], for work that only a signal ends. SIGTERM is the usual way to ask for that,
/// and so counts as success.
pub(crate) fn until_stopped(
    work: impl FnOnce(&StopFlag) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    stoppable(|stop| {
        let result = work(stop);
        #[cfg(unix)]
        if let Some(work) = locked(&STOPPABLE).as_mut() {
            work.stopped_by.take_if(|signal| matches!(signal, Signal::Termination(libc::SIGTERM)));
        }
        result
    })
}

/// Does `work`, with the signals that end the program made to wait. Calls may nest.
pub(crate) fn held_off<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_HOLDING: Cell<bool> = const { Cell::new(false) });

    struct Hold {
        _lock: MutexGuard<'static, ()>,
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            IS_HOLDING.set(false);
        }
    }

    PUT_OFF.get().inspect(|_| install());
    let _outermost = (!IS_HOLDING.replace(true)).then(|| Hold { _lock: locked(&UNFINISHED_WORK) });
    work()
}

/// A panic elsewhere is no reason not to tidy up.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::{env, fs};

    use super::*;

    /// A signal ends the process, so this test runs itself again.
    #[test]
    fn a_signal_runs_the_clean_ups_that_stand_newest_first() {
        const IS_INNER_RUN: &str = "NOUGHTS_TEST_SIGNAL";
        if env::var_os(IS_INNER_RUN).is_some() {
            let note = |word: &'static str| {
                let log = move || fs::read_to_string("log").unwrap_or_default() + word;
                on_fatal_signal(move || held_off(|| fs::write("log", log()).unwrap()))
            };
            install();
            let [_older, withdrawn, _newer] = ["older.", "withdrawn.", "newer."].map(note);
            drop(withdrawn);
            signal_hook::low_level::raise(libc::SIGTERM).unwrap();
            return thread::sleep(Duration::from_secs(60));
        }
        let folder = tempfile::TempDir::new().unwrap();
        let mut inner = Command::new(env::current_exe().unwrap());
        inner.arg("a_signal_runs_the_clean_ups").env(IS_INNER_RUN, "1").current_dir(&folder);
        assert_eq!(inner.output().unwrap().status.signal(), Some(libc::SIGTERM));
        assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "newer.older.");
    }
}
