//! One socket to a room, which finds out when it is dead.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use noughts_page::{Reply, RoomAsk, RoomId, RoomRequest, Token, Update, Wish};
use noughts_words::{Phrase, phrase};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Address;

const HEARTBEAT: Duration = Duration::from_millis(2500);
/// A machine that changes network doesn't close its sockets. They only fall silent.
const LONGEST_SILENCE: Duration = Duration::from_secs(9);
/// The longest game's update is a tenth of this.
const LARGEST_MESSAGE: usize = 1 << 20;

/// All that it takes to enter a room.
#[derive(Clone, Debug)]
pub struct Ticket {
    /// Where the room is.
    pub server: Address,
    /// Its id.
    pub room: RoomId,
    /// What the seat is held by.
    pub secret: Token,
    /// The query to make it from, if it is new.
    pub create: Option<String>,
    /// Whether to take a free seat.
    pub wish: Wish,
}

/// Why a room can't be had.
#[derive(Debug)]
pub enum Trouble {
    /// The server says no, and would again.
    Refused(Phrase),
    /// The server can't be reached just now.
    Broken(Phrase),
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        Self::Broken(match error {
            Error::Io(why) => Phrase::text(why),
            Error::Http(response) => {
                let (code, status) = (response.status(), Phrase::text(response.status()));
                let moved = response.headers().get("location").and_then(|it| it.to_str().ok());
                match moved.and_then(|to| to.split("api/room").next()) {
                    Some(page) => phrase!("terminal-server-moved", status, page),
                    None if code == 403 => phrase!("terminal-server-forbids", status),
                    None if code.is_server_error() => phrase!("terminal-server-fails", status),
                    None => phrase!("terminal-server-has-no-rooms", status),
                }
            }
            other => Phrase::text(other),
        })
    }
}

pub(crate) struct Connection {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    latest_id: u64,
    heard_at: Instant,
    pinged_at: Instant,
}

impl Connection {
    pub(crate) async fn enter(ticket: &Ticket) -> Result<(Self, Box<Update>), Trouble> {
        timeout(LONGEST_SILENCE, Self::enter_untimed(ticket)).await.map_err(|_| silent())?
    }

    async fn enter_untimed(ticket: &Ticket) -> Result<(Self, Box<Update>), Trouble> {
        let Ticket { server, room, secret, create, wish } = ticket.clone();
        let config = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
        // A proxy may send a new room to any of its servers.
        let socket = server.socket_of(room) + if create.is_some() { "&new=1" } else { "" };
        let (stream, _) = connect_async_with_config(socket, Some(config), true).await?;
        let now = Instant::now();
        let mut connection = Self { stream, latest_id: 0, heard_at: now, pinged_at: now };
        connection.send(RoomAsk::Enter { secret, create, wish }).await?;
        loop {
            match connection.receive().await? {
                Some(Reply { refusal: Some(why), .. }) => return Err(Trouble::Refused(why)),
                Some(Reply { update: Some(update), .. }) => return Ok((connection, update)),
                _ => connection.ping().await?,
            }
        }
    }

    /// Returns the id that the reply will have.
    pub(crate) async fn send(&mut self, ask: RoomAsk) -> Result<u64, Trouble> {
        self.latest_id += 1;
        let request = RoomRequest { id: self.latest_id, ask };
        let text = serde_json::to_string(&request).expect("a request is plain data");
        self.stream.send(Message::text(text)).await?;
        Ok(self.latest_id)
    }

    /// `None` when it is time to [`ping`](Self::ping). This can be cancelled without loss.
    pub(crate) async fn receive(&mut self) -> Result<Option<Reply>, Trouble> {
        loop {
            let Ok(message) = timeout_at(self.pinged_at + HEARTBEAT, self.stream.next()).await
            else {
                return if self.heard_at.elapsed() > LONGEST_SILENCE {
                    Err(silent())
                } else {
                    Ok(None)
                };
            };
            self.heard_at = Instant::now();
            match message.unwrap_or(Err(Error::ConnectionClosed))? {
                Message::Text(text) => {
                    let unknown = |_| Trouble::Refused(phrase!("terminal-other-version"));
                    return serde_json::from_str(&text).map(Some).map_err(unknown);
                }
                Message::Close(Some(frame)) => {
                    let key = frame.reason.to_string().into();
                    let reason = Phrase::Message { key, args: Default::default() };
                    return Err(Trouble::Broken(phrase!("terminal-server-says", reason)));
                }
                _ => {}
            }
        }
    }

    pub(crate) async fn ping(&mut self) -> Result<(), Trouble> {
        self.pinged_at = Instant::now();
        Ok(self.stream.send(Message::Ping(Vec::new().into())).await?)
    }
}

fn silent() -> Trouble {
    Trouble::Broken(phrase!("terminal-server-silent"))
}
