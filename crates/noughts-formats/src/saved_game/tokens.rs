//! From text to a TOML table, in little memory. The `toml` crate takes dozens of times the size of
//! what it is given, so it is given only the tokens that matter.

use noughts_core::MoveList;
use toml::Table;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::error::ReadError;

/// The most bytes of keys and values. The longest game needs 6 KiB, and the rest is for names.
const LARGEST: usize = 256 << 10;

/// Each token's kind, where it starts, and its text.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, usize, &str)> {
    let spans = Source::new(text).lex().map(|token| (token.kind(), token.span()));
    spans.map(|(kind, span)| (kind, span.start(), &text[span.start()..span.end()]))
}

pub(super) fn parse_table(text: &str) -> Result<Table, ReadError> {
    let (mut abridged, mut largest) = (String::new(), LARGEST);
    for (_, token) in tokens_that_matter(text) {
        // A study may be long, but it is one string, and so takes little more than its own size.
        if largest == LARGEST && token.starts_with(['"', '\'']) && is_before_study(&abridged) {
            largest += token.len();
        }
        if abridged.len() + token.len() > largest {
            return Err(ReadError::because("its keys and values are past the limit of 256 KiB"));
        }
        abridged += token;
    }
    abridged.parse().map_err(|error: toml::de::Error| {
        let mut places = tokens_that_matter(text).flat_map(|(start, it)| start..start + it.len());
        let place = places.nth(error.span().map_or(0, |at| at.start)).unwrap_or(text.len());
        let line = text.as_bytes()[..place].split(|&byte| byte == b'\n').count();
        ReadError::damaged_line(line, error.message())
    })
}

fn is_before_study(text: &str) -> bool {
    text.trim_end().strip_suffix('=').is_some_and(|key| key.trim_end().ends_with("study"))
}

/// Leaves out comments, blank lines, and the rest of an array that is already too long to be right.
fn tokens_that_matter(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut is_line_blank, mut entries) = (true, 0);
    tokens(text).filter_map(move |(kind, start, token)| {
        match kind {
            TokenKind::RightSquareBracket => entries = 0,
            _ if entries == MoveList::TOO_MANY => return None,
            TokenKind::Comment => return None,
            TokenKind::Whitespace | TokenKind::Newline if is_line_blank => return None,
            TokenKind::Whitespace => return Some((start, " ")),
            TokenKind::Comma => entries += 1,
            _ => {}
        }
        is_line_blank = kind == TokenKind::Newline;
        Some((start, token))
    })
}
