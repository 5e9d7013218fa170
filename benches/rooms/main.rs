//! A load generator for rooms, on loopback. `docs/benchmarks.md` has the method and the figures.

mod client;
#[path = "../support/server.rs"]
mod server;

use std::io::Write;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::ensure;
use noughts_core::Size;
use noughts_page::{RoomAsk, Token};
use rand::RngExt;
use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use self::client::Player;
use self::server::Server;

const TIME_BETWEEN_MOVES: Duration = Duration::from_secs(2);
const MOVES: u32 = 12;
/// Every room has one, since that is the most work. No flag falls within a run.
const CLOCK: &str = "10m%2B3s";
const OPENED_AT_ONCE: usize = 100;
const LONGEST_PART: Duration = Duration::from_secs(300);
const MOST_DELAY: Duration = Duration::from_millis(10);
const MOST_DELAY_WITH_A_PEST: Duration = Duration::from_millis(50);
const MOST_KILOBYTES: f64 = 100.0;
const KILLS: usize = 100;
const ROOMS_AT_A_KILL: usize = 20;
const PEST_CONNECTIONS: usize = 50;
/// The pest's address. Players have those below it.
const PEST: u8 = 250;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    let Some(_) = std::env::args().find(|arg| arg == "--bench") else { return kills(1).await };
    rlimit::increase_nofile_limit(u64::MAX)?;
    let chosen: Vec<usize> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    println!(" rooms  pest    median       p99  p99/fsync  KB a room");
    for &rooms in if chosen.is_empty() { &[100, 1000][..] } else { &chosen } {
        timeout(LONGEST_PART, load(rooms, false)).await??;
    }
    if chosen.is_empty() {
        timeout(LONGEST_PART, load(1000, true)).await??;
        timeout(LONGEST_PART, kills(KILLS)).await??;
    }
    Ok(())
}

/// Two players, who fill the board row by row.
struct Table {
    room: Token,
    size: Size,
    players: [Player; 2],
    /// How many moves either of them has been told of.
    told: u64,
}

impl Table {
    async fn open(server: SocketAddr, size: &str) -> anyhow::Result<Self> {
        let (room, household) =
            (Token::random(&mut rand::rng()), rand::rng().random_range(1..PEST));
        let query = format!("size={size}&clock={CLOCK}");
        let (o, _) = Player::enter(server, household, room, Some(&query)).await?;
        let (x, _) = Player::enter(server, household, room, None).await?;
        Ok(Self { room, size: size.parse()?, players: [o, x], told: 0 })
    }

    /// Returns the time from sending a move until the other player has it.
    async fn play(&mut self) -> anyhow::Result<Duration> {
        let cell = self.size.cells().nth(self.told as usize).expect("a game ends on its board");
        let ([mover, other], start) = (&mut self.players, Instant::now());
        mover.play(cell, self.told).await?;
        self.told = other.until_version(self.told + 1).await?;
        let delay = start.elapsed();
        mover.until_version(self.told).await?;
        self.players.reverse();
        Ok(delay)
    }
}

async fn open_tables(
    server: SocketAddr,
    count: usize,
    size: &'static str,
) -> anyhow::Result<Vec<Table>> {
    let mut tables = Vec::new();
    while tables.len() < count {
        let batch = 0..OPENED_AT_ONCE.min(count - tables.len());
        for table in JoinSet::from_iter(batch.map(|_| Table::open(server, size))).join_all().await {
            tables.push(table?);
        }
    }
    Ok(tables)
}

async fn load(rooms: usize, has_pest: bool) -> anyhow::Result<()> {
    let data = scratch()?;
    let fsync = bare_fsync(&data)?;
    let server = Server::start(data.path())?;
    // What the first room costs is the server's, and not a room's.
    Table::open(server.address, "15").await?.play().await?;
    let idle = kilobytes(&server);
    let tables = open_tables(server.address, rooms, "15").await?;
    let pests = (0..PEST_CONNECTIONS).filter(|_| has_pest).map(|_| pester(server.address));
    let (_pests, start) = (JoinSet::from_iter(pests), Instant::now());
    let games = tables.into_iter().map(|mut table| async move {
        let first = start + TIME_BETWEEN_MOVES.mul_f64(rand::random());
        let mut delays = Vec::new();
        for due in (0..MOVES).map(|number| first + TIME_BETWEEN_MOVES * number) {
            sleep_until(due).await;
            delays.push(table.play().await?);
        }
        anyhow::Ok((table, delays))
    });
    let games = JoinSet::from_iter(games).join_all().await;
    let games = games.into_iter().collect::<Result<Vec<_>, _>>()?;
    let grown = kilobytes(&server).zip(idle).filter(|_| !has_pest);
    let each = grown.map(|(busy, idle)| (busy - idle) / rooms as f64);
    let [median, p99] = percentiles(games.iter().flat_map(|game| game.1.clone()).collect());
    let (ratio, memory) = (p99.div_duration_f64(fsync), each.map(|it| format!("{it:.0}")));
    let pest = if has_pest { "yes" } else { "no" };
    println!(
        "{rooms:6} {pest:>5} {median:9.1?} {p99:9.1?} {ratio:10.1} {:>10}",
        memory.unwrap_or_default()
    );
    let most_delay = if has_pest { MOST_DELAY_WITH_A_PEST } else { MOST_DELAY };
    ensure!(rooms > 1000 || p99 <= most_delay, "moves take too long");
    ensure!(each.is_none_or(|each| each <= MOST_KILOBYTES), "rooms take too much memory");
    Ok(())
}

/// Opens room after room from one address, and floods each without reading.
async fn pester(server: SocketAddr) {
    loop {
        let room = Token::random(&mut rand::rng());
        let Ok((mut pest, _)) = Player::enter(server, PEST, room, Some("size=26")).await else {
            continue;
        };
        for number in 0..200 {
            let _ = pest.send(RoomAsk::Rename(number.to_string())).await;
        }
        sleep(Duration::from_millis(100)).await;
    }
}

/// Kills a server again and again in mid-play, and then looks for every move that it told of.
async fn kills(count: usize) -> anyhow::Result<()> {
    let (data, mut told) = (scratch()?, Vec::new());
    for _ in 0..count {
        let server = Server::start(data.path())?;
        let tables = open_tables(server.address, ROOMS_AT_A_KILL, "25x26").await?;
        let games = JoinSet::from_iter(tables.into_iter().map(|mut table| async move {
            while table.play().await.is_ok() {}
            (table.room, table.told)
        }));
        sleep(Duration::from_millis(rand::rng().random_range(20..200))).await;
        drop(server);
        told.extend(games.join_all().await);
    }
    let (server, mut lost) = (Server::start(data.path())?, 0);
    for &(room, moves) in &told {
        lost += moves.saturating_sub(Player::enter(server.address, 1, room, None).await?.1);
    }
    let moves: u64 = told.iter().map(|room| room.1).sum();
    println!("{count} kills: {lost} lost of {moves} acknowledged moves");
    ensure!(lost == 0, "moves were lost");
    Ok(())
}

/// The server's resident memory, where the system has `/proc`.
fn kilobytes(server: &Server) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1.024)
}

/// On the disk that the project is on, since the usual place may be in memory.
fn scratch() -> std::io::Result<TempDir> {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))
}

/// The 99th percentile of the least that storing a move could take: one page, written and synced.
fn bare_fsync(folder: &TempDir) -> anyhow::Result<Duration> {
    let mut file = tempfile::tempfile_in(folder)?;
    let write = |_| {
        let start = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_data()).map(|()| start.elapsed())
    };
    Ok(percentiles((0..1000).map(write).collect::<Result<_, _>>()?)[1])
}

/// The median and the 99th percentile.
fn percentiles(mut times: Vec<Duration>) -> [Duration; 2] {
    times.sort_unstable();
    [50, 99].map(|percent| times[times.len() * percent / 100])
}
