//! The Smart Game Format, as Gomoku's and renju's tools write it. Black is O.
//!
//! The main line gives the game. All else goes in its study, from which it is written back.

mod clock;
mod collection;
mod heading;
mod main_line;
mod nodes;
mod study;
mod syntax;
mod values;
mod write;

use noughts_core::SavedGame;

pub(crate) use self::collection::{games, has_a_game};
pub use self::heading::black_in;
use self::main_line::MainLine;
pub(crate) use self::study::Extras;
pub use self::study::stops_short;
use self::syntax::{Token, tokens};
pub(crate) use self::write::write;
use crate::error::ReadError;
use crate::reader::Reader;

/// Reads the text of one game.
pub(crate) fn read(text: &str, reader: &Reader) -> Result<SavedGame, ReadError> {
    // The game comes first, so that one with an illegal move is refused before a tree is built.
    let mut saved = MainLine::of(text, reader)?.replay(reader)?;
    let mut tree = nodes::parse(text)?;
    study::find_moves(&mut tree, saved.game.start());
    saved.clock = clock::take(&mut tree, &saved);
    saved.study = study::of(tree, &saved)?;
    Ok(saved)
}

/// Whether `text` is one game, with no other text round it.
pub(crate) fn is_bare(text: &str) -> bool {
    let first = games(text.as_bytes()).next();
    first.is_some_and(|game| game.is_ok_and(|bytes| bytes == text.trim().as_bytes()))
}

/// The text of one game as it is, except that it says that it is UTF-8 wherever that matters.
pub(crate) fn copy(text: &str) -> Result<String, ReadError> {
    let mut tree = nodes::parse(text)?;
    let is_utf8 = |token| matches!(token, Ok(Token::Value(name, value)) if name == "CA" && value == heading::UTF_8);
    if text.is_ascii() || tokens(text).any(is_utf8) {
        return Ok(format!("{text}\n"));
    }
    heading::declare_utf8(&mut tree);
    Ok(nodes::print(&tree))
}
