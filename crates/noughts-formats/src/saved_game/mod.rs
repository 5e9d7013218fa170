//! Saved games as TOML text, which is our own format and holds everything.

mod comments;
mod document;
mod tokens;

pub use self::comments::Comments;
pub use self::document::{from_toml, to_toml};
