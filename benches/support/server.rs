//! A server on loopback, and sockets to it.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

pub(crate) type Socket = WebSocketStream<TcpStream>;

/// Dropping it kills it, as `kill -9` does.
pub(crate) struct Server {
    pub(crate) child: Child,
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
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Each `household` has an address of its own, on Linux.
pub(crate) async fn connect(
    server: SocketAddr,
    household: u8,
    path: &str,
) -> anyhow::Result<Socket> {
    let socket = TcpSocket::new_v4()?;
    if cfg!(target_os = "linux") {
        socket.bind((Ipv4Addr::new(127, 0, 1, household), 0).into())?;
    }
    socket.set_nodelay(true)?;
    let (url, stream) = (format!("ws://{server}/{path}"), socket.connect(server).await?);
    let config = Some(WebSocketConfig::default().read_buffer_size(4096));
    Ok(tokio_tungstenite::client_async_with_config(url, stream, config).await?.0)
}
