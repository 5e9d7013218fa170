//! Helpers that every reader of text shares.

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
