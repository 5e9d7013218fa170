//! Small pieces of wording that every command shares.

use noughts_engine::Value;
use noughts_session::Worth;
pub(crate) use noughts_session::text::{counted, joined, listed, printable, sentence};

/// Quotes text if a shell would otherwise split it or change it.
pub(crate) fn as_argument(text: &str) -> String {
    // The Windows prompt knows only double quotes, and no file's name can hold one.
    if cfg!(windows) {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./:\\".contains(c);
        let quote = if !text.is_empty() && text.chars().all(is_plain) { "" } else { "\"" };
        return format!("{quote}{text}{quote}");
    }
    // Only a NUL can't be quoted, and no argument holds one.
    shlex::try_quote(text).map_or_else(|_| text.to_owned(), Into::into)
}

/// `win`, `draw`, `loss` or `unknown`.
pub(crate) fn value_word(value: Option<Value>) -> String {
    Worth::from(value).to_string()
}
