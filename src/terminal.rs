//! What kind of terminal there is.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

/// On Windows, crossterm reads a paste as keys, and would take the marks round it for keys too.
pub(crate) const CAN_TELL_A_PASTE: bool = cfg!(unix);

static HAS_SCREEN_READER: AtomicBool = AtomicBool::new(false);

/// Whether a person is typing and reading, and no program stands at either end.
pub(crate) fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(crate) fn can_fill_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    is_attended() && !is_dumb && gives_keys()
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
