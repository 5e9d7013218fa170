//! Saved games as TOML text, which is our own format and holds everything.
//!
//! Comments stay when a game is resumed and played on, each above or beside its key or move, and
//! those of a named file go with the game to `--save`. If the moves ran over several lines, each
//! move gets its own. A comment whose move is undone, or whose key has gone, moves to the end of
//! the file. `convert`, the page and Python write the game without its comments.

mod comments;
mod document;
mod tokens;

pub use self::comments::Comments;
pub(crate) use self::comments::is_bare;
pub use self::document::{from_toml, to_toml};
