//! The Smart Game Format, as Gomoku's and renju's tools write it. Black is O.
//!
//! The main line gives the game. All else goes in its study, from which it is written back.
//!
//! | property | read | written |
//! | --- | --- | --- |
//! | `GM` | 4; 1, as renju's tools write it; or 5, as ORC Game Center does, if `RU` or `--rule` gives the rule | 4 |
//! | `CA` | the game's encoding, unless its bytes are UTF-8; one that is missing, or falsely UTF-8, is guessed as for TOML | UTF-8 |
//! | `SZ` | 15 if it is left out | yes |
//! | `RU` | Gomocup's number, or a name; any other needs `--rule` | the number, or `misere` |
//! | `PB`, `PW` | the names, on one line and trimmed | the names, or the computer's |
//! | `AB`, `AW`, `AE`, `PL` | set-up stones, before the first move | for a game that began part-way |
//! | `RE` | where the board doesn't show it: a loss on time for `+T`, a forfeit for `+F`, a draw for `0`, `Draw` or `B+Draw`, a game called off for `Void`, and otherwise a resignation | yes |
//! | `TM`, `OT`, `BL`, `WL` | the clock, in seconds, if every move has its time left and any `OT` is an increment, as in `OT[3 fischer]`. An unfinished game needs `SPENT` too, or its times are only kept | for a game with a clock |
//! | `SPENT` | our own: the seconds that the turn in progress has taken | for an unfinished game with a clock |
//! | `OPENING`, `CHOICES`, `CHOICESLEFT` | our own: the opening rule, the answers to its questions, and the seconds left after each | where there are any |
//! | `UNDONE` | our own: the turns that were taken back | where there are any |
//! | `LASTPLAYED` | our own: the game stands at this node, and the moves after it were only tried | where the main line goes on past the game |
//!
//! - A line is played as far as any pass that renju doesn't allow, move out of turn, or change of
//!   stones in mid-game. The rest is kept but not played, and on the main line a warning says so.
//! - Two passes at the end of a game that has a winner are not taken for a draw.
//! - An illegal move ends a variation in the same way. On the main line it is refused, unless it is
//!   a foul that ends the game.
//! - Set-up stones may be a diagram. If nothing says who is next, it is the side with fewer, or
//!   else Black.
//! - A node with two moves, or with a move and set-up stones, is read as two nodes. So is a first
//!   node with a move.
//! - Properties' names may be in small letters. Text before, between and after games is passed
//!   over.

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

/// Whether `text` has no other text round or between its games.
pub(crate) fn is_bare(text: &str) -> bool {
    let is_sign = |byte: &u8| !byte.is_ascii_whitespace();
    let in_games = games(text.as_bytes()).flatten().flatten();
    in_games.filter(is_sign).eq(text.bytes().filter(is_sign))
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
