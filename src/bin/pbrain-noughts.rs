//! The `pbrain-noughts` program: `best`, speaking the Gomocup protocol.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use noughts_arena::{LineError, has_reader_gone, serve_gomocup};
use rand::TryRng;
use rand::rngs::SysRng;

/// The best player of noughts, as a Gomoku engine. It speaks the Gomocup protocol on standard
/// input and output, so give it to a tournament manager, or type START 15 and then BEGIN.
#[derive(Parser)]
#[command(name = "pbrain-noughts", version, max_term_width = 100)]
struct Args {
    /// Fix the source of chance, which otherwise differs from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to search with, until the manager sends INFO thread_num
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "seed")]
    threads: NonZeroUsize,
}

fn main() -> ExitCode {
    let Args { seed, threads } = Args::parse();
    // Games that don't vary are better than no games.
    let seed = seed.unwrap_or_else(|| SysRng.try_next_u64().unwrap_or_default());
    let (status, error) = match serve_gomocup(io::stdin(), io::stdout(), seed, threads) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(LineError::Io(error)) if has_reader_gone(&error) => {
            return ExitCode::SUCCESS;
        }
        Err(error @ LineError::TooLong) => (2, error),
        Err(error) => (1, error),
    };
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(status)
}
