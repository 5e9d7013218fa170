//! Standard input and output, as a conversation.

use std::fmt::{Display, Write};
use std::io::{self, IsTerminal};

use super::editor::{Editor, Modes, Typing};
use crate::input::Lines;
use crate::text::printable;
use crate::{exit, output, terminal};

pub(super) struct Console {
    editor: Option<Editor>,
    /// What is read where there is no editor. It is opened when it is first needed.
    lines: Option<Lines>,
    /// While an editor reads on another thread.
    shared: Option<(Typing, Modes)>,
    /// Said but not yet written, so that a whole turn appears at once.
    pending: String,
    is_typed: bool,
    /// Whether a prompt's line is still to be ended, by the echo of its answer.
    is_at_prompt: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        let editor = terminal::can_fill_screen().then(Editor::new).flatten();
        Self {
            editor,
            lines: None,
            shared: None,
            pending: String::new(),
            is_typed: io::stdin().is_terminal(),
            is_at_prompt: false,
        }
    }

    /// Gives up any editor, for another thread to read with. What is said then goes above its line.
    pub(super) fn share_editor(&mut self) -> anyhow::Result<Option<Editor>> {
        if let Some(editor) = &self.editor {
            self.shared = Some((editor.typing.clone(), Modes::kept()?));
        }
        Ok(self.editor.take())
    }

    /// Whether part of a line has been typed into a shared editor.
    pub(super) fn has_typing(&self) -> bool {
        self.shared.as_ref().is_some_and(|(typing, _)| typing.has_begun())
    }

    /// Whether a person is at the keyboard, and so can be asked for more than moves.
    pub(super) const fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub(super) fn say(&mut self, line: impl Display) {
        self.end_prompt();
        writeln!(self.pending, "{line}").expect("a string can always be written to");
    }

    pub(super) fn end_prompt(&mut self) {
        if std::mem::take(&mut self.is_at_prompt) {
            self.pending.push('\n');
        }
    }

    pub(super) fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        let text = std::mem::take(&mut self.pending);
        match &self.shared {
            _ if text.is_empty() => Ok(()),
            Some((typing, _)) => typing.print_above(&text),
            None => output::print(&text),
        }
    }

    /// Reports trouble that doesn't stop the game, on a line of its own.
    pub(super) fn warn(&mut self, trouble: &str) -> anyhow::Result<()> {
        if self.shared.is_some() {
            self.say(format!("warning: {}", printable(trouble)));
            return Ok(());
        }
        self.end_prompt();
        self.flush().map(|()| exit::warn(trouble))
    }

    /// Shows a prompt and reads the answer, or `None` at the end of input.
    pub(super) fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        if self.editor.is_none() {
            self.prompt(prompt);
        }
        self.flush()?;
        let answer = match &mut self.editor {
            Some(editor) => editor.read(&format!("{prompt} "))?,
            None => self.lines.get_or_insert_with(Lines::stdin_sparingly).next()?,
        };
        Ok(self.answered(answer))
    }

    /// Says a prompt whose answer is read plainly, and then passed through
    /// [`answered`](Self::answered).
    pub(super) fn prompt(&mut self, prompt: &str) {
        if self.shared.is_some() {
            // The editor's prompt can't change while it reads, so this one has a line to itself.
            return self.say(prompt);
        }
        self.end_prompt();
        // Only a terminal's echo ends the prompt's line for us.
        self.is_at_prompt = terminal::is_attended();
        self.pending += &format!("{prompt}{}", if self.is_at_prompt { ' ' } else { '\n' });
    }

    pub(super) fn answered(&mut self, answer: Option<String>) -> Option<String> {
        // The end of input has no echo.
        self.is_at_prompt &= answer.is_none();
        self.end_prompt();
        answer
    }

    /// Whether a terminal's last line is something other than a prompt.
    pub(super) fn has_left_its_prompt(&self) -> bool {
        self.shared.is_none() && terminal::is_attended() && !self.is_at_prompt
    }
}
