//! What a line typed in a game asks for, in either face.

use std::path::PathBuf;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    Undo,
    Redo,
    Hint,
    Values,
    Review,
    /// Go back to just before the move with this number.
    Retry(&'a str),
    /// Show the board just after the move with this number.
    Show(&'a str),
    Board,
    Row(&'a str),
    Column(&'a str),
    Around(&'a str),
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
            ("redo", "") => Self::Redo,
            ("hint", "") => Self::Hint,
            ("values", "") => Self::Values,
            ("review", "") => Self::Review,
            ("retry", number) => Self::Retry(number),
            ("show", number) => Self::Show(number),
            ("row", number) => Self::Row(number),
            ("column" | "col", letter) => Self::Column(letter),
            ("around", cell) => Self::Around(cell),
            ("board", "") => Self::Board,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(typed_path(file))),
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit" | "q", "") => Self::Quit,
            _ => Self::Other(line),
        }
    }
}

pub(super) fn unquoted(text: &str) -> &str {
    let between = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or_else(|| between('\'')).unwrap_or(text)
}

/// No shell has seen this text, so `~/` is still to be expanded.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
