//! What a link calls a room.

use std::fmt;
use std::str::FromStr;

use crate::Token;

/// Where there are several servers, an id starts with the number of the one that has the room, as in
/// `2-…`, so that a proxy can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct RoomId {
    /// That number, if it has one.
    pub server: Option<u16>,
    /// What tells the room from every other.
    pub token: Token,
}

impl RoomId {
    /// What follows the `#` in a [private link](Self::private_link), before the room and the secret.
    pub const PRIVATE_LINK: &str = "my-private-seat=";

    /// The link that gives whoever opens it the seat that `secret` holds. A browser sends no server
    /// what follows a `#`.
    pub fn private_link(self, page: &str, secret: Token) -> String {
        format!("{page}#{}{self}.{secret}", Self::PRIVATE_LINK)
    }
}

impl FromStr for RoomId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A token may have a dash of its own, but then neither part of it is a whole one.
        let numbered = text.split_once('-').and_then(|(number, token)| {
            Some(Self { server: Some(number.parse().ok()?), token: token.parse().ok()? })
        });
        numbered.map_or_else(|| text.parse().map(|token| Self { server: None, token }), Ok)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.server.iter().try_for_each(|number| write!(f, "{number}-"))?;
        self.token.fmt(f)
    }
}

noughts_core::serde_as_text!(RoomId, std::convert::identity);
