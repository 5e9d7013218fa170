//! What starts an engine.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path};
use std::process::Command;
use std::{fmt, io};

const SCRIPT_ENDINGS: [&str; 8] = ["exe", "jar", "js", "lua", "mjs", "py", "rb", "sh"];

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

    /// The first word.
    pub fn program(&self) -> &str {
        &self.program
    }

    /// The files that the program is given to run, as in `python3 -u mine.py` or `java -jar mine.jar`.
    pub fn scripts(&self) -> impl Iterator<Item = &Path> {
        self.arguments.iter().map(Path::new).filter(|file| file.is_file() && is_script(file))
    }

    /// The program's file, if it is named by a path.
    fn path(&self) -> Option<&Path> {
        self.program.contains(path::is_separator).then(|| Path::new(&self.program))
    }

    /// A program that is named by a path runs in its own folder, as under other managers: engines
    /// look for their settings and weights in the current one.
    pub(super) fn to_command(&self) -> io::Result<Command> {
        let Some(path) = self.path() else {
            let mut command = Command::new(&self.program);
            command.args(&self.arguments);
            return Ok(command);
        };
        let program = path::absolute(path)?;
        let mut command = Command::new(&program);
        command.current_dir(program.parent().unwrap_or(&program));
        for argument in &self.arguments {
            command.arg(anchored(argument)?);
        }
        Ok(command)
    }
}

/// Any other file in a command may be one that the engine writes.
fn is_script(file: &Path) -> bool {
    let (ending, mut start) = (file.extension().unwrap_or_default(), [0; 2]);
    SCRIPT_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
        || File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok() && &start == b"#!"
}

/// Makes `FILE` or `--flag=FILE` name the same file from another folder, if there is such a file.
fn anchored(argument: &str) -> io::Result<OsString> {
    let value_start = argument.find('=').map(|equals| equals + 1);
    for (flag, file) in [Some(0), value_start].into_iter().flatten().map(|at| argument.split_at(at))
    {
        if Path::new(file).is_relative() && Path::new(file).exists() {
            return Ok(OsString::from_iter([flag.into(), path::absolute(file)?.into_os_string()]));
        }
    }
    Ok(argument.into())
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(not(windows))]
use shlex::split;

/// A POSIX shell would eat the backslashes in a path.
#[cfg(windows)]
fn split(text: &str) -> Option<Vec<String>> {
    Some(winsplit::split(text))
}
