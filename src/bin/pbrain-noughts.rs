//! The `pbrain-noughts` program: `best`, speaking the Gomocup protocol.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use noughts_arena::{LineError, serve_gomocup};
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
}

fn main() -> ExitCode {
    // Games that don't vary are better than no games.
    let seed = Args::parse().seed.unwrap_or_else(|| SysRng.try_next_u64().unwrap_or_default());
    let (status, error) = match serve_gomocup(io::stdin(), io::stdout(), seed) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(LineError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(error @ LineError::TooLong) => (2, error),
        Err(error) => (1, error),
    };
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(status)
}
