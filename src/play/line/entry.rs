//! What a line typed at the prompt asks for.

use std::path::PathBuf;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    Undo,
    Hint,
    Board,
    Save(Option<PathBuf>),
    Help,
    Quit,
    /// Not a command, so a move or an answer.
    Other(&'a str),
}

impl<'a> Entry<'a> {
    pub(super) fn parse(line: &'a str) -> Self {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (unquoted(word).to_lowercase().as_str(), unquoted(rest.trim())) {
            ("undo", "") => Self::Undo,
            ("hint", "") => Self::Hint,
            ("board", "") => Self::Board,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(typed_path(file))),
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit" | "q", "") => Self::Quit,
            _ => Self::Other(line),
        }
    }
}

fn unquoted(text: &str) -> &str {
    let between = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or_else(|| between('\'')).unwrap_or(text)
}

/// No shell has seen this text, so `~/` is still to be expanded.
fn typed_path(text: &str) -> PathBuf {
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
