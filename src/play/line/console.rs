//! Standard input and output, as a conversation.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use crate::input::Lines;
use crate::output;

pub(super) struct Console {
    input: Lines,
    /// Said but not yet written, so that a whole turn appears at once.
    pending: String,
    is_typed: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            input: Lines::stdin_sparingly(),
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
        output::print(&std::mem::take(&mut self.pending))
    }

    /// Shows a prompt and reads the answer, or `None` at the end of input.
    pub(super) fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        // Only a terminal's echo ends the prompt's line for us.
        let is_echoed = self.is_typed && io::stdout().is_terminal();
        self.pending += &format!("{prompt}{}", if is_echoed { ' ' } else { '\n' });
        self.flush()?;
        let answer = self.input.next()?;
        if answer.is_none() && is_echoed {
            self.say("");
        }
        Ok(answer)
    }
}
