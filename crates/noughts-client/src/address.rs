//! A server's address or a room's link, as people type and paste them.

use std::fmt;
use std::str::FromStr;

use noughts_page::{RoomId, Token};
use tokio_tungstenite::tungstenite::http::Uri;

/// Where a server's page is, and the room or the game that the address names there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Starts with `http` or `https`, and ends with a slash.
    page: String,
    query: String,
    room: Option<RoomId>,
    secret: Option<Token>,
}

impl Address {
    /// The room, if this is a room's link.
    pub const fn room(&self) -> Option<RoomId> {
        self.room
    }

    /// What holds a seat there, if this is the private link to one.
    pub const fn secret(&self) -> Option<Token> {
        self.secret
    }

    /// The query that sets up a game: the address's own, overruled by `choices`.
    pub fn query_with(&self, choices: impl IntoIterator<Item = (&'static str, String)>) -> String {
        form_urlencoded::Serializer::new(self.query.clone()).extend_pairs(choices).finish()
    }

    /// The link to `room` by way of this address.
    pub fn link_to(&self, room: RoomId) -> String {
        format!("{}?room={room}", self.page)
    }

    pub(crate) fn socket_of(&self, room: RoomId) -> String {
        format!("{}api/room?room={room}", self.page.replacen("http", "ws", 1))
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected a room's link, or a server's address such as http://192.168.1.7:3333/";
        const BROKEN: &str = "this link to a room is cut short or mistyped; ask for it again";
        // Mail puts a link in brackets, and a sentence ends it with a full stop.
        let text = text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,;!".contains(c));
        let text = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let scheme =
            uri.scheme_str().filter(|it| ["http", "https"].contains(it)).ok_or(EXPECTED)?;
        let is_plain = |it: &&_| {
            let port = uri.port().map(|port| format!(":{port}")).unwrap_or_default();
            uri.host().is_some_and(|host| !host.is_empty() && **it == *format!("{host}{port}"))
        };
        let host = uri.authority().filter(is_plain).ok_or(EXPECTED)?;
        let path = uri.path().trim_end_matches("/index.html").trim_end_matches('/');
        let query = uri.query().unwrap_or_default().to_owned();
        let room = form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == "room");
        let room = room.map(|(_, id)| id.parse().map_err(|_| BROKEN)).transpose()?;
        let seat = text.split_once('#').and_then(|(_, it)| it.strip_prefix(RoomId::PRIVATE_LINK));
        let read = |(room, secret): (&str, &str)| room.parse().ok().zip(secret.parse().ok());
        let seat = seat.map(|it| it.split_once('.').and_then(read).ok_or(BROKEN)).transpose()?;
        let (own_room, secret) = seat.unzip();
        Ok(Self {
            page: format!("{scheme}://{host}{path}/"),
            query,
            room: own_room.or(room),
            secret,
        })
    }
}

/// The server alone.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &str = "AAECAwQFBgcICQoLDA0ODw";

    #[test]
    fn a_link_is_read_however_it_was_passed_on() {
        for (before, after) in [
            ("https://a.example/games/?room=", ""),
            (" <HTTPS://a.example/games?utm=1&room=", ">.\r\n"),
            ("\"https://a.example/games/index.html?room=", "#top\""),
        ] {
            let address: Address = format!("{before}{ROOM}{after}").parse().unwrap();
            let socket = address.socket_of(address.room().unwrap());
            assert_eq!(socket, format!("wss://a.example/games/api/room?room={ROOM}"));
        }
        for host in ["localhost:3333", "[::1]:80", "a.example"] {
            assert_eq!(host.parse::<Address>().unwrap().to_string(), format!("http://{host}/"));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let cut_short = format!("http://a.example/?room={}", &ROOM[1..]);
        for text in ["", "a b", "ftp://a", "http://me@a", "http://a:99999", "http://:1", &cut_short]
        {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
