//! SGF's brackets and escapes. No tree is built, so a file of any size or depth takes no memory.

use noughts_core::excerpt;

use crate::error::ReadError;

/// Checks `text`, and calls `visit` for each value on the main line of the `wanted` game, from 1.
/// It is given the property's name and the value, escapes and all, and says whether to read on.
/// Returns how many games and variations it has read.
pub(super) fn visit_main_line(
    text: &str,
    wanted: usize,
    mut visit: impl FnMut(&str, &str) -> bool,
) -> Result<usize, ReadError> {
    let damage = |why: &str| ReadError::because(format!("its SGF is damaged or cut short{why}"));
    let (mut rest, mut name) = (text.trim_start_matches('\u{feff}'), String::new());
    let (mut games, mut variations, mut depth, mut is_on_main_line) = (0, 0, 0, false);
    while let Some(at) = rest.find(['(', ')', ';', '[']) {
        let (word, sign, mut after) = (rest[..at].trim(), &rest[at..=at], &rest[at + 1..]);
        match (word, sign, depth) {
            ("", "(", 0) => (games, depth, is_on_main_line) = (games + 1, 1, games + 1 == wanted),
            ("", "(", _) => (variations, depth) = (variations + 1, depth + 1),
            // The main line takes the first branch each time, so the first `)` is its end.
            ("", ")", 1..) => (depth, is_on_main_line) = (depth - 1, false),
            ("", ";", 1..) => name.clear(),
            (_, "[", 1..) => {
                if !word.is_empty() {
                    // Old files spell names out, as in `AddBlack`, and only the capitals count.
                    name = word.replace(|c: char| !c.is_ascii_uppercase(), "");
                }
                let length = value_length(after).ok_or_else(|| damage(""))?;
                if is_on_main_line && !visit(&name, &after[..length]) {
                    return Ok(games + variations);
                }
                after = &after[length + 1..];
            }
            _ => return Err(damage(&format!(" at \"{}\"", excerpt(rest)))),
        }
        rest = after;
    }
    if depth > 0 || games == 0 {
        return Err(damage(""));
    }
    if games < wanted {
        Err(ReadError::no_such_game(wanted, games))
    } else {
        Ok(games + variations)
    }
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

/// What a value of one line says. A line break in it is a space, or nothing if it is escaped.
pub(super) fn unescaped(value: &str) -> String {
    let (mut characters, mut text) = (value.trim().chars().filter(|&c| c != '\r'), String::new());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            '\n' => text.push(' '),
            plain => text.push(plain),
        }
    }
    text
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace(':', "\\:")
}
