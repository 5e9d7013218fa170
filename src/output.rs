//! Standard output, for people and for programs.

use std::io::{self, Write};

use anstream::AutoStream;
use anyhow::Context;
use noughts_core::Cell;
use serde::{Serialize, Serializer};

/// Writes text at once and in one piece, with its colours only where they are wanted.
pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    write(anstream::stdout(), &adapted(text)?)
}

/// The same, between controls for the terminal that are sent whether colours are wanted or not.
pub(crate) fn print_between(before: &str, text: &str, after: &str) -> anyhow::Result<()> {
    write(io::stdout(), &[before.as_bytes(), &adapted(text)?, after.as_bytes()].concat())
}

fn adapted(text: &str) -> io::Result<Vec<u8>> {
    // Colour is stripped piece by piece, which would otherwise be a write for each piece.
    let mut adapted = AutoStream::new(Vec::new(), AutoStream::choice(&io::stdout()));
    adapted.write_all(text.as_bytes())?;
    Ok(adapted.into_inner())
}

pub(crate) fn ring_bell() -> anyhow::Result<()> {
    print_between("\x07", "", "")
}

pub(crate) fn print_lines(lines: &[String]) -> anyhow::Result<()> {
    print(&lines.iter().flat_map(|line| [line, "\n"]).collect::<String>())
}

/// Writes one JSON object on a line of its own.
pub(crate) fn print_json(object: &impl Serialize) -> anyhow::Result<()> {
    let mut line = String::new();
    for c in serde_json::to_string(object)?.chars() {
        // JSON lets some control characters through, and a terminal would obey them.
        if c.is_control() {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    write(io::stdout(), (line + "\n").as_bytes())
}

/// A JSON object with its cells in the board's order.
pub(crate) struct ByCell<T>(pub(crate) Vec<(Cell, T)>);

impl<T: Serialize> Serialize for ByCell<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(cell, value)| (cell.to_string(), value)))
    }
}

fn write(mut stdout: impl Write, bytes: &[u8]) -> anyhow::Result<()> {
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .context("standard output can't be written")
}
