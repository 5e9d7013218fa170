//! Lines that are typed at a terminal, with history and editing.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, bail};
use ratatui::text::Span;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, Config};

use crate::exit::Interrupted;
use crate::{interrupt, output};

pub(in crate::play) struct Editor {
    inner: rustyline::Editor<Typing, DefaultHistory>,
    pub(super) typing: Typing,
}

impl Editor {
    pub(super) fn new() -> Option<Self> {
        // Each line of a paste is an entry, as it would be if it were typed. Nothing is coloured, but
        // only with colours on does the editor say what is being typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false);
        let inner = rustyline::Editor::with_config(config.color_mode(ColorMode::Forced).build());
        let (mut inner, typing) = (inner.ok()?, Typing::default());
        inner.set_helper(Some(typing.clone()));
        Some(Self { inner, typing })
    }

    /// The next line, or `None` at the end of input.
    pub(in crate::play) fn read(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        let _modes = Modes::kept()?;
        self.typing.change(|it| *it = Some(Draft::default()));
        let line = self.inner.readline(prompt);
        self.typing.change(|it| *it = None);
        match line {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            // The editor catches the signal while it reads, even if it was being ignored.
            Err(ReadlineError::Interrupted) if interrupt::is_ctrl_c_ignored() => self.read(prompt),
            Err(ReadlineError::Interrupted) => bail!(Interrupted),
            Err(ReadlineError::Io(why)) if why.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(why) => Err(why).context("standard input can't be read"),
        }
    }
}

/// What is being typed just now, so that another thread can print above it. The editor has a printer
/// for that, but with one it stalls on keys that arrive together, as those of a paste do.
#[derive(Clone, Default)]
pub(super) struct Typing(Arc<Mutex<Option<Draft>>>);

#[derive(Default)]
struct Draft {
    line: String,
    cursor: usize,
}

impl Typing {
    /// Prints whole lines in place of the editor's, and then that one again.
    pub(super) fn print_above(&self, lines: &str) -> anyhow::Result<()> {
        self.change(|draft| {
            let again = draft.as_ref().map(|Draft { line, cursor }| {
                format!("{line}{}", "\x08".repeat(Span::raw(&line[*cursor..]).width()))
            });
            output::print_between("\r\x1b[K", lines, &again.unwrap_or_default())
        })
    }

    pub(super) fn has_begun(&self) -> bool {
        self.change(|draft| draft.as_ref().is_some_and(|it| !it.line.is_empty()))
    }

    fn change<T>(&self, change: impl FnOnce(&mut Option<Draft>) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Highlighter for Typing {
    /// The editor asks this after every key.
    fn highlight_char(&self, line: &str, cursor: usize, _: CmdKind) -> bool {
        self.change(|it| {
            it.iter_mut().for_each(|it| (it.line, it.cursor) = (line.to_owned(), cursor))
        });
        false
    }
}

impl rustyline::Helper for Typing {}
impl rustyline::validate::Validator for Typing {}
impl rustyline::hint::Hinter for Typing {
    type Hint = String;
}
impl rustyline::completion::Completer for Typing {
    type Candidate = String;
}

/// Puts the terminal's modes back when it is dropped, or a signal ends the program. The editor turns
/// the echo off while it reads, and would otherwise leave it so.
pub(super) struct Modes {
    restore: Box<dyn Fn()>,
    _on_signal: interrupt::CleanUpGuard,
}

impl Modes {
    pub(super) fn kept() -> anyhow::Result<Self> {
        #[cfg(unix)]
        let restore = {
            use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
            let modes = tcgetattr(std::io::stdin()).context("the terminal has closed")?;
            move || _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &modes)
        };
        #[cfg(not(unix))]
        let restore = || ();
        Ok(Self {
            _on_signal: interrupt::on_fatal_signal(restore.clone()),
            restore: Box::new(restore),
        })
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        (self.restore)();
    }
}
