//! How long people wait for a busy server to think, on loopback. `docs/benchmarks.md` has the method
//! and the figures.

mod page;
#[path = "../support/server.rs"]
mod server;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::ensure;
use noughts_page::Ask;
use noughts_session::Command;
use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use self::page::Page;
use self::server::Server;

const PLAYERS: u8 = 30;
const ANALYSERS: u8 = 6;
const ROUNDS: usize = 5;
/// The address of everyone who has none of their own.
const SCHOOL: u8 = 1;
const LONGEST_ON_15X15: Duration = Duration::from_secs(3);
const LONGEST_ON_3X3: Duration = Duration::from_millis(300);
const LONGEST_RUN: Duration = Duration::from_secs(300);
/// Between the rounds of one person's requests, so that they meet the others at different stages.
const PAUSE: Duration = Duration::from_millis(300);

/// Nothing is forced here, so a search uses all the time that it is given.
const OPEN_GAME: &str = "size=15&moves=h8i9j7";

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    let Some(_) = std::env::args().find(|arg| arg == "--bench") else { return Ok(()) };
    let data = TempDir::new()?;
    let server = Server::start(data.path())?;
    let rows = timeout(LONGEST_RUN, measure(server.address)).await??;
    println!("{:48} {:>9} {:>9} {:>9}", "", "median", "slowest", "limit");
    let mut is_in_time = true;
    for Row { name, mut waits, limit } in rows {
        waits.sort_unstable();
        let (median, slowest) = (waits[waits.len() / 2], waits[waits.len() - 1]);
        println!("{name:48} {median:9.2?} {slowest:9.2?} {limit:9.0?}");
        is_in_time &= slowest <= limit;
    }
    ensure!(is_in_time, "a reply took too long");
    Ok(())
}

struct Row {
    name: String,
    waits: Vec<Duration>,
    limit: Duration,
}

async fn measure(server: SocketAddr) -> anyhow::Result<Vec<Row>> {
    let alone = play(server, SCHOOL, "best").await?;
    let mut rows = vec![on_15x15("best, alone", alone)];
    rows.extend(crowd(server, "30 at one address", |_| SCHOOL).await?);
    rows.extend(crowd(server, "30 at their own", |player| player).await?);
    rows.extend(beside_analysers(server).await?);
    Ok(rows)
}

fn on_15x15(name: &str, waits: Vec<Duration>) -> Row {
    Row { name: format!("15x15, {name}"), waits, limit: LONGEST_ON_15X15 }
}

/// Everyone plays `best` at the same moment, and one more person plays `hard`.
async fn crowd(
    server: SocketAddr,
    name: &str,
    household: fn(u8) -> u8,
) -> anyhow::Result<[Row; 2]> {
    let games = JoinSet::from_iter((1..=PLAYERS).map(|it| play(server, household(it), "best")));
    sleep(PAUSE).await;
    let hard = play(server, SCHOOL, "hard").await?;
    let best = games.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    Ok([on_15x15(&format!("best, {name}"), best), on_15x15(&format!("hard, among {name}"), hard)])
}

/// Asks for a move by `level`, and for another as soon as that has come.
async fn play(server: SocketAddr, household: u8, level: &str) -> anyhow::Result<Vec<Duration>> {
    let (mut page, mut waits) = (Page::open(server, household).await?, Vec::new());
    for _ in 0..ROUNDS {
        waits.push(page.start(&format!("{OPEN_GAME}&vs={level}")).await?);
    }
    Ok(waits)
}

async fn beside_analysers(server: SocketAddr) -> anyhow::Result<Vec<Row>> {
    let mut analysers = JoinSet::from_iter((0..ANALYSERS).map(|_| analyse(server)));
    let mut rows = Vec::new();
    for (name, query, command) in [
        ("a move", "vs=best&moves=a1", None),
        ("a puzzle", "puzzle=any", None),
        ("a puzzle that doesn't exist", "puzzle=5", None),
        ("a hint", "moves=a1", Some(Command::Hint)),
        ("values", "moves=a1", Some(Command::Values(true))),
        ("a review", "moves=a1b1a2b2a3", Some(Command::Review)),
    ] {
        let waits = now_and_then(server, query, command).await?;
        rows.push(Row {
            name: format!("3x3, {name}, six analysing"),
            waits,
            limit: LONGEST_ON_3X3,
        });
    }
    let puzzles = now_and_then(server, "size=15&puzzle=any", None).await?;
    rows.push(on_15x15("a puzzle, six analysing", puzzles));
    rows.push(on_15x15("best, six analysing", play(server, SCHOOL, "best").await?));
    // An analyser ends only by failing, and the server would then have had too little to do.
    if let Some(ended) = analysers.try_join_next() {
        ended??;
    }
    Ok(rows)
}

/// Analyses for ever.
async fn analyse(server: SocketAddr) -> anyhow::Result<()> {
    let mut page = Page::open(server, SCHOOL).await?;
    loop {
        page.start(OPEN_GAME).await?;
        page.ask(Ask::Command(Command::Analyse)).await?;
    }
}

/// Times opening the game at `query` and giving any `command`, once in each round.
async fn now_and_then(
    server: SocketAddr,
    query: &str,
    command: Option<Command>,
) -> anyhow::Result<Vec<Duration>> {
    let (mut page, mut waits) = (Page::open(server, SCHOOL).await?, Vec::new());
    for _ in 0..ROUNDS {
        sleep(PAUSE).await;
        let mut wait = page.start(query).await?;
        if let Some(command) = command {
            wait += page.ask(Ask::Command(command)).await?;
        }
        waits.push(wait);
    }
    Ok(waits)
}
