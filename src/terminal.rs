//! What kind of terminal there is, and taking it over and giving it back.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

use crate::interrupt;

/// On Windows, crossterm reads a paste as keys, and would take the marks round it for keys too.
pub(crate) const CAN_TELL_A_PASTE: bool = cfg!(unix);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_SCREEN_READER: AtomicBool = AtomicBool::new(false);

pub(crate) fn can_fill_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb && gives_keys()
}

/// On Windows, keys come only from a console. mintty's pipes pass for a terminal, but have none.
fn gives_keys() -> bool {
    #[cfg(windows)]
    return winapi_util::console::mode(winapi_util::HandleRef::stdin()).is_ok();
    #[cfg(not(windows))]
    true
}

/// Settles [`has_screen_reader`] for this run, from the flag and the environment.
pub(crate) fn set_screen_reader(by_flag: bool) {
    let setting = env::var_os("NOUGHTS_SCREEN_READER");
    let by_setting = setting.is_some_and(|value| !value.is_empty() && value != "0");
    HAS_SCREEN_READER.store(by_flag || by_setting, Ordering::Relaxed);
}

/// Whether everything is to be said in words, with nothing drawn.
pub(crate) fn has_screen_reader() -> bool {
    HAS_SCREEN_READER.load(Ordering::Relaxed)
}

pub(crate) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The whole screen, with keys and the mouse, until this is dropped.
pub(crate) struct Takeover {
    _on_signal: interrupt::CleanUpGuard,
}

impl Takeover {
    pub(crate) fn begin() -> io::Result<Self> {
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
        // A signal between these steps would restore the terminal before it was all taken.
        interrupt::held_off(|| {
            IS_TAKEN.store(true, Ordering::SeqCst);
            terminal::enable_raw_mode()?;
            if CAN_TELL_A_PASTE {
                execute!(io::stdout(), EnableBracketedPaste)?;
            }
            execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
        })?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        // A signal would otherwise find nothing to restore, and end the program half-way through.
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
    use nix::sys::termios::LocalFlags;
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The program has no panic to provoke, so this test runs itself again at a terminal.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        const IS_INNER_RUN: &str = "NOUGHTS_TEST_PANIC";
        if env::var_os(IS_INNER_RUN).is_some() {
            let _takeover = Takeover::begin().unwrap();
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
