//! Taking the terminal over for the full screen, and giving it back.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

use crate::interrupt;
use crate::terminal::CAN_TELL_A_PASTE;

/// Whether there is a [`Takeover`], and whether it has the terminal just now.
static IS_WANTED: AtomicBool = AtomicBool::new(false);
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The whole screen, with keys and the mouse, until this is dropped.
pub(crate) struct Takeover {
    _on_signal: interrupt::CleanUpGuard,
}

impl Takeover {
    /// `on_return` is called when the screen has to be drawn afresh, after a suspension.
    pub(crate) fn begin(on_return: impl Fn() + Send + 'static) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        // Unwinding would restore the terminal too, but only after the message was lost on it.
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        // Made first, so that a failure half-way is undone too.
        let takeover = Self { _on_signal: interrupt::on_fatal_signal(restore) };
        IS_WANTED.store(true, Ordering::SeqCst);
        follow_suspensions(on_return)?;
        take()?;
        Ok(takeover)
    }
}

/// A signal between these steps would restore the terminal before it was all taken.
fn take() -> io::Result<()> {
    interrupt::held_off(|| {
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        if CAN_TELL_A_PASTE {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
    })
}

/// Whether the screen is ours to draw on just now.
pub(crate) fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

/// Gives the terminal back while the program is suspended, and takes it again afterwards. Then the
/// screen is blank, and `on_return` is called on another thread.
#[cfg(unix)]
fn follow_suspensions(on_return: impl Fn() + Send + 'static) -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP, SIGCONT])?;
    let is_in_background =
        || rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|it| it != rustix::process::getpgrp());
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                interrupt::held_off(restore);
                let _ = signal_hook::low_level::raise(SIGSTOP);
                continue;
            }
            // After `bg`, a shell's `fg` may send no signal.
            while is_in_background() {
                thread::sleep(Duration::from_millis(100));
            }
            interrupt::held_off(|| {
                if IS_WANTED.load(Ordering::SeqCst) {
                    restore();
                    take().iter().for_each(|()| on_return());
                }
            });
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn follow_suspensions(_: impl Fn()) -> io::Result<()> {
    Ok(())
}

impl Drop for Takeover {
    fn drop(&mut self) {
        // A signal would otherwise find nothing to restore, and end the program half-way through.
        IS_WANTED.store(false, Ordering::SeqCst);
        interrupt::held_off(restore);
    }
}

/// Gives the terminal back, if it is taken. Any thread may call this.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // If the terminal has gone, there is nothing left to restore.
        if CAN_TELL_A_PASTE {
            let _ = execute!(io::stdout(), DisableBracketedPaste);
        }
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;

    use nix::sys::termios::LocalFlags;
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no panic to provoke, so this test runs itself again at a terminal.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const IS_INNER_RUN: &str = "NOUGHTS_TEST_PANIC";
        if env::var_os(IS_INNER_RUN).is_some() {
            let _takeover = Takeover::begin(|| ()).unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IS_INNER_RUN, "1");
        command.env("RUST_BACKTRACE", "0");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let [taken, given_back, message] =
            ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|text| output.find(text).unwrap());
        assert!(taken < given_back && given_back < message, "{output:?}");
        let flags =
            LocalFlags::from_bits_retain(pty.master.get_termios().unwrap().local_flags.bits());
        assert!(flags.contains(LocalFlags::ECHO | LocalFlags::ICANON));
    }
}
