//! SGF's brackets and escapes.

use std::borrow::Cow;
use std::iter;

use noughts_core::excerpt;

use crate::error::ReadError;

/// In bytes. A name is copied for each of its values.
const LONGEST_NAME: usize = 64;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name, and one of its values, escapes and all.
    Value(Cow<'a, str>, &'a str),
}

/// The tokens of one game. Nothing after an error means anything.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = Result<Token<'_>, ReadError>> {
    let (mut name, mut depth) = (None, 0_usize);
    iter::from_fn(move || {
        let Some(at) = rest.bytes().position(|byte| matches!(byte, b'(' | b')' | b';' | b'['))
        else {
            return (depth > 0).then(|| Err(damage("")));
        };
        let (word, sign, after) = (rest[..at].trim(), &rest[at..=at], &rest[at + 1..]);
        if !word.is_empty() || sign != "[" {
            name = name_in(word);
        }
        let token;
        (token, depth, rest) = match (word, sign, depth, &name) {
            ("", "(", ..) => (Token::Open, depth + 1, after),
            ("", ")", 1.., _) => (Token::Close, depth - 1, after),
            ("", ";", 1.., _) => (Token::Node, depth, after),
            (_, "[", 1.., Some(name)) => {
                let Some(end) = value_length(after) else { return Some(Err(damage(""))) };
                (Token::Value(name.clone(), &after[..end]), depth, &after[end + 1..])
            }
            _ => return Some(Err(damage(&format!(" at \"{}\"", excerpt(rest))))),
        };
        Some(Ok(token))
    })
}

pub(super) fn damage(place: &str) -> ReadError {
    ReadError::because(format!("its SGF is damaged or cut short{place}"))
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. A name with none is
/// taken as if it were all capitals.
fn name_in(word: &str) -> Option<Cow<'_, str>> {
    let counts = |it: char| it.is_ascii_uppercase() || it.is_ascii_digit();
    let name = if word.len() > LONGEST_NAME {
        return None;
    } else if word.chars().all(counts) {
        Cow::from(word)
    } else if word.contains(|it: char| it.is_ascii_uppercase()) {
        word.replace(|it| !counts(it), "").into()
    } else {
        word.to_ascii_uppercase().replace(|it| !counts(it), "").into()
    };
    (!name.is_empty()).then_some(name)
}

/// How far it is to the first `]` that is not escaped.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// What a value says. A line break that is escaped is only there to keep the file's lines short.
pub(super) fn unescaped(value: &str) -> String {
    let (mut characters, mut text) = (value.chars(), String::new());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            plain => text.push(plain),
        }
    }
    text
}

/// The same for a value of one line, in which any other line break is a space.
pub(super) fn unescaped_line(value: &str) -> String {
    unescaped(value.trim()).replace('\n', " ")
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A value in its brackets. One that came from SGF has its escapes already, but one from a study
/// that someone has edited may not, and must not break out.
pub(super) fn bracketed(value: &str) -> String {
    let text = format!("[{value}]");
    if value_length(&text) == Some(text.len() - 1) { text } else { format!("[{}]", escaped(value)) }
}
