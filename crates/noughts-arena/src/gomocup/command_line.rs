//! What starts an engine.

use std::fmt;
use std::process::Command;

/// The `COMMAND` of `engine:COMMAND`: a program and its arguments. It shows as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Fails if there is no first word, or a quote is left open.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut words = split(text)?.into_iter();
        let program = words.next().filter(|program| !program.is_empty())?;
        Some(Self { text: text.to_owned(), program, arguments: words.collect() })
    }

    pub(crate) fn program(&self) -> &str {
        &self.program
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(not(windows))]
fn split(text: &str) -> Option<Vec<String>> {
    shlex::split(text)
}

/// A POSIX shell would eat the backslashes in a path.
#[cfg(windows)]
fn split(text: &str) -> Option<Vec<String>> {
    Some(winsplit::split(text))
}
