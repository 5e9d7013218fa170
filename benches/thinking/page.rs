//! Someone at the page, who times how long the server keeps them waiting.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use noughts_page::{Ask, Request};
use serde::Deserialize;
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;

use crate::server::{Socket, connect};

/// As little of a reply as will do, since the server shares this machine.
#[derive(Deserialize)]
struct Reply {
    refusal: Option<Value>,
    update: Option<Update>,
}

#[derive(Deserialize)]
struct Update {
    view: View,
}

#[derive(Deserialize)]
struct View {
    is_thinking: bool,
}

pub(crate) struct Page(Socket);

impl Page {
    pub(crate) async fn open(server: SocketAddr, household: u8) -> anyhow::Result<Self> {
        Ok(Self(connect(server, household, "api/socket").await?))
    }

    /// Opens the game at `query`. Returns the time until the server has no more to think about.
    pub(crate) async fn start(&mut self, query: &str) -> anyhow::Result<Duration> {
        self.ask(Ask::Start(query.to_owned())).await
    }

    /// The same for any request.
    pub(crate) async fn ask(&mut self, ask: Ask) -> anyhow::Result<Duration> {
        let start = Instant::now();
        self.0.send(Message::text(serde_json::to_string(&Request { id: 1, ask })?)).await?;
        loop {
            let Message::Text(text) = self.0.next().await.context("closed")?? else { continue };
            match serde_json::from_str(&text)? {
                Reply { refusal: Some(why), .. } => bail!(why),
                Reply { update: Some(Update { view }), .. } if !view.is_thinking => {
                    return Ok(start.elapsed());
                }
                _ => {}
            }
        }
    }
}
