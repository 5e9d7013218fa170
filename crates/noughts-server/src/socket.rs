//! A WebSocket that carries requests and replies, and keeps its peer within the limits.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use noughts_page::Reply;
use noughts_words::phrase;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use crate::allowance::{Allowance, Pace};
use crate::pool::Failure;
use crate::until_closing;

/// Most messages are a few dozen bytes, and every connection holds this much.
const READ_BUFFER: usize = 512;
/// A peer that is silent for this long is pinged, and has as long again to answer. A browser does
/// that even for a hidden tab, whose own timers may not run for minutes.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);

/// Why a socket is at an end.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    /// The peer has said that it is going.
    Farewell,
    /// The connection is broken, or the peer has stopped reading.
    PeerGone,
    Silent,
    TooLarge,
    Malformed,
    Flooding,
    ServerClosing,
    /// It was refused a room, and has been told why.
    TurnedAway,
    Failed(Failure),
}

/// What a peer has sent that needs an answer.
pub(crate) enum Incoming {
    Request(Utf8Bytes),
    /// The text `ping`, since a page can't send the protocol's own.
    Ping,
    Refused(Reply),
    Silence,
}

pub(crate) struct Socket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    allowance: Allowance,
    closing: watch::Receiver<bool>,
    silent_since: Instant,
    is_pinged: bool,
}

/// Answers a request for a socket, and hands the socket to `converse`, in a task of its own.
pub(crate) fn accept<F: Future<Output = ()> + Send + 'static>(
    mut request: Request,
    largest_message: usize,
    closing: watch::Receiver<bool>,
    converse: impl FnOnce(Socket) -> F + Send + 'static,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address is for a WebSocket.").into_response();
    };
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        if let Ok(upgraded) = upgrade.await {
            converse(Socket::new(upgraded, largest_message, closing).await).await;
        }
    });
    response
}

impl Socket {
    async fn new(
        upgraded: Upgraded,
        largest_message: usize,
        closing: watch::Receiver<bool>,
    ) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_frame_size(Some(largest_message))
            .max_message_size(Some(largest_message));
        let io = TokioIo::new(upgraded);
        let stream = WebSocketStream::from_raw_socket(io, Role::Server, Some(config)).await;
        let now = Instant::now();
        let allowance = Allowance::new(now.into_std());
        Self { stream, allowance, closing, silent_since: now, is_pinged: false }
    }

    /// Waits for something to pass to [`request_in`](Self::request_in). This writes nothing of its
    /// own, so it can be cancelled without loss.
    pub(crate) async fn receive(&mut self) -> Result<Incoming, Ending> {
        loop {
            let message = tokio::select! {
                biased;
                () = until_closing(&mut self.closing) => return Err(Ending::ServerClosing),
                message = self.stream.next() => message.ok_or(Ending::PeerGone)??,
                () = sleep_until(self.silent_since + LONGEST_SILENCE) => {
                    return if self.is_pinged { Err(Ending::Silent) } else { Ok(Incoming::Silence) };
                }
            };
            (self.silent_since, self.is_pinged) = (Instant::now(), false);
            return Ok(match (self.allowance.spend(self.silent_since.into_std()), message) {
                (_, Message::Close(_)) => return Err(Ending::Farewell),
                (Pace::Flooding, _) => return Err(Ending::Flooding),
                (_, Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => continue,
                (_, Message::Binary(_)) => {
                    Incoming::Refused(Reply::refused(None, phrase!("problem-not-text")))
                }
                (Pace::TooFast, Message::Text(text)) => {
                    Incoming::Refused(Reply::unread(&text, phrase!("problem-too-fast")))
                }
                (Pace::Allowed, Message::Text(text)) if text == "ping" => Incoming::Ping,
                (Pace::Allowed, Message::Text(text)) => Incoming::Request(text),
            });
        }
    }

    /// The text of a request. Anything else is dealt with here.
    pub(crate) async fn request_in(
        &mut self,
        incoming: Incoming,
    ) -> Result<Option<Utf8Bytes>, Ending> {
        match incoming {
            Incoming::Request(text) => return Ok(Some(text)),
            Incoming::Ping => self.stream.send(Message::text("pong")).await?,
            Incoming::Refused(reply) => self.send(&reply).await?,
            Incoming::Silence => {
                self.stream.send(Message::Ping(Bytes::new())).await?;
                (self.silent_since, self.is_pinged) = (Instant::now(), true);
            }
        }
        Ok(None)
    }

    pub(crate) async fn send(&mut self, reply: &Reply) -> Result<(), Ending> {
        let text = serde_json::to_string(reply).expect("a reply is plain data");
        Ok(self.stream.send(Message::text(text)).await?)
    }

    /// Gives the peer the reason, as the key of a message, if it is still there to hear it.
    pub(crate) async fn close(mut self, ending: Ending) {
        let (code, reason) = match ending {
            Ending::PeerGone => return,
            Ending::Farewell => {
                // The library has queued the answer.
                let _ = self.stream.flush().await;
                return;
            }
            Ending::Silent => (CloseCode::Away, "problem-ping-unanswered"),
            Ending::TooLarge => (CloseCode::Size, "problem-large-message"),
            Ending::Malformed => (CloseCode::Protocol, "problem-bad-frame"),
            Ending::Flooding => (CloseCode::Policy, "problem-too-fast"),
            Ending::ServerClosing => (CloseCode::Away, "problem-server-stopping"),
            Ending::TurnedAway => (CloseCode::Normal, "room-not-entered"),
            Ending::Failed(why @ Failure::Busy) => (CloseCode::Again, why.key()),
            Ending::Failed(why @ Failure::Panicked) => (CloseCode::Error, why.key()),
        };
        let _ = self.stream.close(Some(CloseFrame { code, reason: reason.into() })).await;
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        match error {
            Error::Capacity(_) => Self::TooLarge,
            Error::Protocol(_) | Error::Utf8(_) => Self::Malformed,
            _ => Self::PeerGone,
        }
    }
}
