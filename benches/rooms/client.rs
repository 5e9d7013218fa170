//! A server on loopback, and its rooms' players.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use noughts_core::Cell;
use noughts_page::{RoomAsk, RoomRequest, Token};
use serde::Deserialize;
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// Dropping it kills it, as `kill -9` does.
pub(crate) struct Server {
    child: Child,
    pub(crate) address: SocketAddr,
}

impl Server {
    pub(crate) fn start(data: &Path) -> anyhow::Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        command.args(["serve", "--port", "0", "--max-rooms", "100000", "--data"]).arg(data);
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(child.stdout.take().context("no output")?).lines();
        let url = lines.next().context("the server did not start")??;
        Ok(Self { child, address: url.split('/').nth(2).context("no address")?.parse()? })
    }

    /// Its resident memory, where the system has `/proc`.
    pub(crate) fn kilobytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1.024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// As little of a reply as will do, since the server shares this machine.
#[derive(Deserialize)]
struct Reply {
    refusal: Option<serde_json::Value>,
    update: Option<Update>,
}

#[derive(Deserialize)]
struct Update {
    room: Standing,
}

#[derive(Deserialize)]
struct Standing {
    version: u64,
}

pub(crate) struct Player(WebSocketStream<TcpStream>);

impl Player {
    /// Returns the room's version too. Each `household` has an address of its own, on Linux.
    pub(crate) async fn enter(
        server: SocketAddr,
        household: u8,
        room: Token,
        create: Option<&str>,
    ) -> anyhow::Result<(Self, u64)> {
        let socket = TcpSocket::new_v4()?;
        if cfg!(target_os = "linux") {
            socket.bind((Ipv4Addr::new(127, 0, 1, household), 0).into())?;
        }
        socket.set_nodelay(true)?;
        let url = format!("ws://{server}/api/room?room={room}");
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let stream = socket.connect(server).await?;
        let mut player =
            Self(tokio_tungstenite::client_async_with_config(url, stream, config).await?.0);
        let secret = Token::random(&mut rand::rng());
        player.send(RoomAsk::Enter { secret, create: create.map(str::to_owned) }).await?;
        let version = player.until_version(0).await?;
        Ok((player, version))
    }

    pub(crate) async fn send(&mut self, ask: RoomAsk) -> anyhow::Result<()> {
        let text = serde_json::to_string(&RoomRequest { id: 1, ask })?;
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn play(&mut self, cell: Cell, version: u64) -> anyhow::Result<()> {
        let command = noughts_session::Command::Play(cell);
        self.send(RoomAsk::Command { command, version, offers: 0 }).await
    }

    /// Reads until it is told of at least this version, and returns the one that it was told.
    pub(crate) async fn until_version(&mut self, least: u64) -> anyhow::Result<u64> {
        loop {
            let Message::Text(text) = self.0.next().await.context("closed")?? else { continue };
            match serde_json::from_str(&text)? {
                Reply { refusal: Some(why), .. } => bail!(why),
                Reply { update: Some(Update { room }), .. } if room.version >= least => {
                    return Ok(room.version);
                }
                _ => {}
            }
        }
    }
}
