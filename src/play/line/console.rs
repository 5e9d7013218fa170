//! Standard input and output, as a conversation.

use std::fmt::Display;
use std::io::{self, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anyhow::Context;

use crate::input::Lines;

pub(super) struct Console {
    input: Lines,
    output: AutoStream<Stdout>,
    /// Said but not yet written, so that a whole turn appears at once.
    pending: String,
    is_typed: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            input: Lines::stdin_sparingly(),
            output: anstream::stdout(),
            pending: String::new(),
            is_typed: io::stdin().is_terminal(),
        }
    }

    /// Whether a person is at the keyboard, and so can be asked for more than moves.
    pub(super) const fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub(super) fn say(&mut self, line: impl Display) {
        self.pending += &format!("{line}\n");
    }

    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        // Colour is stripped piece by piece, which would otherwise be a write for each piece.
        let mut text = AutoStream::new(Vec::new(), self.output.current_choice());
        text.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        let written = self.output.write_all(&text.into_inner()).and_then(|()| self.output.flush());
        written.context("standard output can't be written")
    }

    /// Shows a prompt and reads the answer, or `None` at the end of input.
    pub(super) fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        // Only a terminal's echo ends the prompt's line for us.
        let is_echoed = self.is_typed && self.output.is_terminal();
        self.pending += &format!("{prompt}{}", if is_echoed { ' ' } else { '\n' });
        self.flush()?;
        let answer = self.input.next()?;
        if answer.is_none() && is_echoed {
            self.say("");
        }
        Ok(answer)
    }
}
