//! What kind of terminal there is, and taking it over and giving it back.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

use crate::interrupt;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn can_fill_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub(crate) fn has_screen_reader() -> bool {
    env::var_os("NOUGHTS_SCREEN_READER").is_some_and(|value| !value.is_empty() && value != "0")
}

pub(crate) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The whole screen, with keys and the mouse, until this is dropped.
pub(crate) struct Takeover(());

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
        let takeover = Self(());
        // A signal between these steps would restore the terminal before it was all taken.
        interrupt::held_off(|| {
            IS_TAKEN.store(true, Ordering::SeqCst);
            terminal::enable_raw_mode()?;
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
pub(crate) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // If the terminal has gone, there is nothing left to restore.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
