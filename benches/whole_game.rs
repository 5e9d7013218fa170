//! A whole 3x3 game of `best` against `best`, against the cost of merely starting the program.
//! `docs/benchmarks.md` has the figures.

use std::process::Command;
use std::time::Instant;

const WARM_UP_ROUNDS: usize = 20;
const ROUNDS: usize = 1000;
const MOST_TIMES_START_UP: f64 = 1.6;
const MOST_TIMES_ENGLISH: f64 = 1.2;
const MOST_MEGABYTES: f64 = 10.0;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        round(0);
        return;
    }
    (0..WARM_UP_ROUNDS).for_each(|seed| _ = round(seed));
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let ratio = median(rounds.iter().map(|(start_up, game)| game / start_up));
    let (start_up, game) =
        (median(rounds.iter().map(|it| it.0)), median(rounds.iter().map(|it| it.1)));
    println!("noughts --version   {start_up:.2} ms (median of {ROUNDS})");
    println!("best against best   {game:.2} ms");
    println!("ratio               {ratio:.2} (at most {MOST_TIMES_START_UP})");
    assert!(ratio <= MOST_TIMES_START_UP, "the game is too slow");

    let megabytes = peak_megabytes();
    compare_languages();

    let Some(megabytes) = megabytes else {
        return println!("peak memory         not measured on this system");
    };
    println!("peak memory         {megabytes:.1} MB (under {MOST_MEGABYTES})");
    assert!(megabytes < MOST_MEGABYTES, "the game takes too much memory");
}

fn compare_languages() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    for folder in folders.flatten().filter(|it| it.path().is_dir()) {
        let tag = folder.file_name().display().to_string();
        let game = |flags: &[&str]| time(&[&["--o", "best", "--x", "best"], flags].concat(), "\n");
        let ratio = median((0..ROUNDS / 5).map(|_| game(&["--lang", &tag]) / game(&[])));
        println!("in {tag:16} {ratio:.2} times the English game (at most {MOST_TIMES_ENGLISH})");
        assert!(ratio <= MOST_TIMES_ENGLISH, "the language is too slow");
    }
}

/// Times one start-up and one game, back to back so that other work slows both alike. For the same
/// reason, each ratio is taken within its pair.
fn round(seed: usize) -> (f64, f64) {
    let version = concat!(env!("CARGO_PKG_VERSION"), "\n");
    let game = ["--o", "best", "--x", "best", "--seed", &seed.to_string()];
    (time(&["--version"], version), time(&game, "Draw after 9 moves.\n"))
}

/// In milliseconds.
fn time(args: &[&str], ending: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(args);
    let start = Instant::now();
    let output = command.output().expect("the program starts");
    let taken = start.elapsed();
    assert!(output.status.success() && output.stdout.ends_with(ending.as_bytes()), "{output:?}");
    taken.as_secs_f64() * 1e3
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The largest resident set of any run so far.
#[cfg(unix)]
fn peak_megabytes() -> Option<f64> {
    use nix::sys::resource::{UsageWho, getrusage};

    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1.0 } else { 1024.0 };
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss();
    Some(peak as f64 * bytes_per_unit / 1e6)
}

#[cfg(not(unix))]
fn peak_megabytes() -> Option<f64> {
    None
}
