//! Where each game of a file begins and ends. Text between games is passed over.

use std::io::{self, BufRead};
use std::iter::{self, Peekable};
use std::mem;

use super::syntax::damage;
use crate::error::ReadError;
use crate::records::LARGEST_TEXT;

/// Only a game's first node may have these, so they show where one begins even after a game that
/// was cut short.
const ROOT_PROPERTIES: [&[u8]; 3] = [b"GM", b"FF", b"SZ"];

/// Whether a game begins anywhere in `text`.
pub(crate) fn has_a_game(text: &str) -> bool {
    text.split('(').skip(1).any(|after| after.trim_start().starts_with(';'))
}

/// The bytes of each game, whose syntax has not been checked.
pub(crate) fn games(source: impl BufRead) -> impl Iterator<Item = Result<Vec<u8>, ReadError>> {
    let mut splitter = Some(Splitter { bytes: source.bytes().peekable(), begun: Vec::new() });
    let mut is_first = true;
    iter::from_fn(move || {
        let game = splitter.as_mut()?.next_game();
        splitter.take_if(|_| !matches!(game, Ok(Some(_))));
        let if_there_is_none = mem::take(&mut is_first).then(|| Err(damage("")));
        game.transpose().or(if_there_is_none)
    })
}

struct Splitter<R: BufRead> {
    bytes: Peekable<io::Bytes<R>>,
    /// As much of the next game as has been read.
    begun: Vec<u8>,
}

/// What the next byte is part of.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Structure,
    /// A move's value, which can't hold a bracket as text can.
    Move,
    Value,
    Escape,
}

impl<R: BufRead> Splitter<R> {
    fn next_game(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let (mut game, mut place, mut depth) = (mem::take(&mut self.begun), Place::Value, 1);
        if game.is_empty() {
            if !self.find_start()? {
                return Ok(None);
            }
            (game, place) = (vec![b'('], Place::Structure);
        }
        while let Some(byte) = self.next_byte()? {
            game.push(byte);
            match (place, byte) {
                _ if game.len() > LARGEST_TEXT => {
                    return Err(ReadError::because("it is larger than the limit of 16 MiB"));
                }
                (Place::Structure | Place::Move, b'(') => {
                    (place, depth) = (Place::Structure, depth + 1);
                }
                (Place::Structure, b')') if depth > 1 => depth -= 1,
                (Place::Structure, b')') => {
                    // If its nodes go on, it has a bracket too many, and the syntax check will say so.
                    game.extend(self.next_sign().filter(|sign| b";)".contains(sign)));
                    break;
                }
                (Place::Structure, b'[') => {
                    if let Some(start @ 1..) = start_of_root(&game) {
                        self.begun = game.split_off(start);
                        break;
                    }
                    let is_move = game.ends_with(b";B[") || game.ends_with(b";W[");
                    place = if is_move { Place::Move } else { Place::Value };
                }
                (Place::Move | Place::Value, b']') => place = Place::Structure,
                (Place::Value, b'\\') => place = Place::Escape,
                (Place::Escape, _) => place = Place::Value,
                _ => {}
            }
        }
        Ok(Some(game))
    }

    /// Reads up to the `(` that begins a game, if there is another.
    fn find_start(&mut self) -> Result<bool, ReadError> {
        while let Some(byte) = self.next_byte()? {
            if byte == b'(' && self.next_sign() == Some(b';') {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn next_byte(&mut self) -> Result<Option<u8>, ReadError> {
        self.bytes.next().transpose().map_err(ReadError::because)
    }

    /// Passes white space, and looks at the byte after it.
    fn next_sign(&mut self) -> Option<u8> {
        while self.bytes.next_if(|it| it.as_ref().is_ok_and(u8::is_ascii_whitespace)).is_some() {}
        self.bytes.peek()?.as_ref().ok().copied()
    }
}

/// Where the `(` is, if `bytes` end like `(;GM[`.
fn start_of_root(bytes: &[u8]) -> Option<usize> {
    let name = bytes.strip_suffix(b"[")?;
    let node = ROOT_PROPERTIES.iter().find_map(|root| name.strip_suffix(*root))?;
    let before = node.trim_ascii_end().strip_suffix(b";")?.trim_ascii_end().strip_suffix(b"(")?;
    Some(before.len())
}
