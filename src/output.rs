//! Standard output, for people and for programs.

use std::io::{self, Write};

use anstream::adapter::strip_str;
use anyhow::Context;
use noughts_core::Cell;
use serde::{Serialize, Serializer};

use crate::terminal;

/// Writes text at once and in one piece, with its colours only where they are wanted.
pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    match terminal::wants_colour() {
        true => write(anstream::stdout(), text.as_bytes()),
        false => write(io::stdout(), without_colour(text).as_bytes()),
    }
}

/// The same, between controls for the terminal that are sent whether colours are wanted or not.
pub(crate) fn print_between(before: &str, text: &str, after: &str) -> anyhow::Result<()> {
    let text = if terminal::wants_colour() { text } else { &without_colour(text) };
    write(io::stdout(), [before, text, after].concat().as_bytes())
}

/// A stream that stripped the colour would make a write for each piece that is left.
fn without_colour(text: &str) -> String {
    strip_str(text).collect()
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
