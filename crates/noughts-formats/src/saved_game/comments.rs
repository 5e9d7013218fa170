//! The comments that a person has added to a saved game, and how they get back into it.

use std::collections::BTreeMap;
use std::mem;

use noughts_core::SavedGame;
use toml_parser::lexer::TokenKind;

use super::document::{to_toml, to_toml_in_columns};
use super::tokens::tokens;

/// The comments of a saved game, each with the key or the move that it stood above or beside.
#[derive(Clone, Debug, Default)]
pub struct Comments {
    above: BTreeMap<Place, String>,
    beside: BTreeMap<Place, String>,
    /// The lines after the last key.
    below: String,
    /// Whether the moves ran over several lines, in which case each is given its own.
    has_columns: bool,
}

/// A key in lower case, and which of its values, from 1. The key itself is 0. No two tables have a
/// key of the same name, so the table need not be known.
type Place = (String, usize);
/// Stands for the `]` after a key's values, however many they are.
const END: usize = usize::MAX;

/// Whether `text` has no comments.
pub(crate) fn is_bare(text: &str) -> bool {
    tokens(text).all(|(kind, ..)| kind != TokenKind::Comment)
}

impl Comments {
    /// The comments in a text that [`from_toml`](super::from_toml) has accepted.
    pub fn of(text: &str) -> Self {
        let mut found = Self::default();
        for_each_line(text, |_, places, comment| match places {
            [] if comment.is_empty() && found.below.is_empty() => {}
            [] => found.below.extend([comment, "\n"]),
            [.., last] => {
                *found.above.entry(places[0].clone()).or_default() += &mem::take(&mut found.below);
                *found.beside.entry(last.clone()).or_default() += comment;
                found.has_columns |= last.0 == "moves" && last.1 != END;
            }
        });
        found.beside.retain(|_, comment| !comment.is_empty());
        found
    }

    /// The text of `saved` with these comments. Those whose move or key has gone come last.
    pub fn around(&self, saved: &SavedGame) -> String {
        let Self { mut above, mut beside, below, has_columns } = self.clone();
        let bare = if has_columns { to_toml_in_columns(saved) } else { to_toml(saved) };
        let mut text = String::new();
        for_each_line(&bare, |line, places, _| {
            let indent = &line[..line.len() - line.trim_start().len()];
            for lines in places.iter().filter_map(|place| above.remove(place)) {
                text.extend(lines.lines().flat_map(|comment| [indent, comment, "\n"]));
            }
            text += line;
            for comment in places.iter().filter_map(|place| beside.remove(place)) {
                text.extend([" ", &comment]);
            }
            text += "\n";
        });
        text.extend(above.into_values().chain(beside.into_values().map(|comment| comment + "\n")));
        text + &below
    }
}

/// Calls `visit` with the text of each line, the places that are on it, and its comment or "".
fn for_each_line(text: &str, mut visit: impl FnMut(&str, &[Place], &str)) {
    let (mut key, mut values) = (String::new(), 0);
    let (mut line_start, mut places, mut comment) = (0, Vec::new(), "");
    for (kind, start, token) in tokens(text) {
        match kind {
            TokenKind::Atom if token.starts_with(char::is_alphabetic) => {
                (key, values) = (token.to_lowercase(), 0);
                places.push((key.clone(), 0));
            }
            _ if kind == TokenKind::Atom || kind.encoding().is_some() => {
                values += 1;
                places.push((key.clone(), values));
            }
            TokenKind::RightSquareBracket => places.push((key.clone(), END)),
            TokenKind::Comment => comment = token,
            TokenKind::Newline | TokenKind::Eof if start + token.len() > line_start => {
                visit(&text[line_start..start], &mem::take(&mut places), mem::take(&mut comment));
                line_start = start + token.len();
            }
            _ => {}
        }
    }
}
