//! The web server behind `noughts serve`. It hands out the page's files, carries messages to
//! `noughts-page`, runs jobs and keeps rooms, each within limits.

mod allowance;
mod client;
mod connection;
mod files;
mod guard;
mod jobs;
mod lingering;
mod pool;
mod public_url;
mod rooms;
mod routes;
mod services;
mod shares;
mod socket;
mod visit;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use noughts_page::Agents;
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;
use tokio::time::timeout;

pub use files::PageFile;
pub use public_url::PublicUrl;
pub use rooms::{OpenError, Rooms, RoomsConfig};

/// How long a server that is closing waits for its connections to end.
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// What a server offers, and under which names.
pub struct Config {
    /// The page. `index.html` is also at the root.
    pub files: Vec<PageFile>,
    /// The names that it answers to, besides `localhost`, IP addresses and the public URL's.
    pub host_names: Vec<String>,
    /// Where a proxy offers it.
    pub public_url: Option<PublicUrl>,
    /// Which it is among several behind one proxy. Its rooms' ids start with this.
    pub number: Option<u16>,
    /// Where other devices can reach it directly, if that is known.
    pub network_address: Option<SocketAddr>,
    /// How many connections the system lets it have open.
    pub most_connections: usize,
}

/// A running server, on threads of its own.
pub struct Server {
    runtime: Runtime,
    rooms: Arc<Rooms>,
    closing: watch::Sender<bool>,
}

/// What all connections share.
struct Shared {
    pool: pool::Pool,
    uploads: services::Uploads,
    agents: Agents,
    rooms: Arc<Rooms>,
    links: rooms::Links,
    /// Each connection holds a receiver until it has ended.
    closing: watch::Sender<bool>,
}

impl Server {
    /// Starts answering on `listener`.
    pub fn start(listener: TcpListener, config: Config, rooms: Rooms) -> io::Result<Self> {
        let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
        let closing = watch::Sender::new(false);
        let rooms = Arc::new(rooms);
        let door = connection::Door::new(&config);
        let shared = Shared {
            pool: pool::Pool::for_this_machine(),
            uploads: services::Uploads::default(),
            agents: Agents::default(),
            rooms: rooms.clone(),
            links: rooms::Links::new(&config),
            closing: closing.clone(),
        };
        let router = routes::router(config, Arc::new(shared));
        let listener = runtime.block_on(async { connection::prepare(listener) })?;
        runtime.spawn(connection::accept_all(listener, door, router, closing.subscribe()));
        runtime.spawn(rooms.clone().remove_the_forgotten());
        Ok(Self { runtime, rooms, closing })
    }

    /// Stops listening and thinking, tells each page that the server is going, and closes the rooms'
    /// database.
    pub fn close(self) {
        self.closing.send_replace(true);
        // A client that doesn't read can't be told, and is not waited for.
        let _ =
            self.runtime.block_on(async { timeout(TIME_TO_CLOSE, self.closing.closed()).await });
        self.runtime.shutdown_background();
        self.rooms.close();
    }
}

/// A panic in one connection is no reason to fail all the others.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until the server is closing.
async fn until_closing(closing: &mut watch::Receiver<bool>) {
    // With no sender there is no server either.
    let _ = closing.wait_for(|&is_closing| is_closing).await;
}
