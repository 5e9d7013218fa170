//! Helpers that every reader of text shares, for its entries and its errors.

use std::fmt::{Display, Write};
use std::iter::{once, repeat};

/// Brackets and quotes, with the curly ones that word processors put in.
const WRAPPERS: &str = "()[]{}<>\"'`‘’“”«»";

/// Strips what people and their editors put round an entry.
pub(crate) fn unwrap_entry(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || WRAPPERS.contains(c))
}

/// Shortens input so that an error which quotes it stays a sentence.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// `a1 b2 c3`, with a space as the separator.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let separators = once("").chain(repeat(separator));
    separators.zip(items).fold(String::new(), |mut text, (separator, item)| {
        write!(text, "{separator}{item}").expect("a string can always be written to");
        text
    })
}

/// `a1, b2 and c3`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    match Vec::from_iter(items).as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {last_word} {last}", joined(most, ", "))
        }
        few => joined(few, ""),
    }
}
