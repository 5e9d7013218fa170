//! Lines from a person or a pipe.

use std::io::{self, BufRead, Read};

use anyhow::Context;

use crate::exit::bad_input;

const LONGEST_LINE: usize = 64 * 1024;

/// Reads lines that end in LF, CRLF or CR, and never holds more than the longest one allowed.
pub(crate) struct Lines {
    source: Box<dyn BufRead>,
    after_carriage_return: bool,
}

impl Lines {
    pub(crate) fn new(source: impl BufRead + 'static) -> Self {
        Self { source: Box::new(source), after_carriage_return: false }
    }

    /// Standard input, with whatever follows the last line asked for left to the next reader.
    pub(crate) fn stdin_sparingly() -> Self {
        #[cfg(unix)]
        if !io::IsTerminal::is_terminal(&io::stdin()) {
            use std::os::fd::AsFd;
            if let Ok(descriptor) = io::stdin().as_fd().try_clone_to_owned() {
                return Self::new(io::BufReader::with_capacity(1, std::fs::File::from(descriptor)));
            }
        }
        Self::new(io::stdin().lock())
    }

    /// The next line, or `None` at the end. Bytes that aren't UTF-8 become U+FFFD.
    pub(crate) fn next(&mut self) -> anyhow::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte.context("standard input can't be read")?;
            let ends_crlf = std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if ends_crlf => {}
                b'\n' | b'\r' => return Ok(Some(decode(&line))),
                _ if line.len() == LONGEST_LINE => {
                    return Err(bad_input("a line of input is longer than the limit of 64 KiB"));
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| decode(&line)))
    }
}

fn decode(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').to_owned()
}
