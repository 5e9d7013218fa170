//! The brain at work: it listens even while it thinks, for `END` and for a call to move now.

use std::io::{BufReader, Read, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use noughts_core::StopFlag;

use super::brain::{Brain, Turn};
use super::wire::keyword;
use crate::{LineError, Lines};

/// How many commands are read ahead: more than the longest `BOARD`.
const BACKLOG: usize = 1024;

/// Nothing is written after `END`, except to commands that came together with it. Those are from
/// a script, which sends everything at once and still wants its answers.
const TOGETHER: Duration = Duration::from_millis(50);

/// How long a script's commands may still think after `END`, which has to work within a second.
const SEARCH_AFTER_END: Duration = Duration::from_millis(400);

/// A line, when it came, and the flag that cuts short any search that it starts.
type Arrival = (Instant, StopFlag, Result<String, LineError>);

/// Plays as `best` over the Gomocup protocol, until `END` or the end of the commands.
///
/// The search has so many `threads` until the manager names a number, and the calling thread is one
/// of them. Another only waits for commands, and after a failed write is left waiting for one more.
///
/// ```
/// let commands = "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n\
///                 0,5,2\n2,5,2\n4,5,2\n6,5,2\nDONE\n";
/// let mut replies = Vec::new();
/// noughts_arena::serve_gomocup(commands.as_bytes(), &mut replies, 0, std::num::NonZeroUsize::MIN)?;
/// assert_eq!(replies, b"OK\n4,0\n");
/// # Ok::<(), noughts_arena::LineError>(())
/// ```
pub fn serve_gomocup(
    commands: impl Read + Send + 'static,
    mut replies: impl Write,
    seed: u64,
    threads: NonZeroUsize,
) -> Result<(), LineError> {
    let (end, mut brain) = (Arc::new(OnceLock::new()), Brain::new(seed, threads));
    let (sender, arrivals) = mpsc::sync_channel(BACKLOG);
    let listeners_end = Arc::clone(&end);
    thread::Builder::new().spawn(move || listen(commands, sender, &listeners_end))?;
    for (arrived, stop, line) in arrivals {
        let mut written = Ok(());
        let mut say = |text: String| {
            if written.is_ok() && end.get().is_none_or(|end| end.duration_since(arrived) < TOGETHER)
            {
                written =
                    replies.write_all((text + "\n").as_bytes()).and_then(|()| replies.flush());
            }
        };
        let reply = brain.execute(&line?, Turn { stop, say: &mut say });
        reply.into_iter().for_each(say);
        written?;
    }
    Ok(())
}

/// Passes on every line before `END`, which overtakes those that are waiting, and notes when that came.
fn listen(commands: impl Read, others: SyncSender<Arrival>, end: &OnceLock<Instant>) {
    let (mut latest, mut stop) = (Instant::now(), StopFlag::default());
    for line in Lines::new(BufReader::new(commands)) {
        let (command, rest) = line.as_deref().map(keyword).unwrap_or_default();
        if command == "END" {
            end.get_or_init(Instant::now);
            drop(others);
            if latest.elapsed() < TOGETHER {
                thread::sleep(SEARCH_AFTER_END);
            }
            return stop.raise();
        }
        // Piskvork's "move now" is to take the time away. A script means that for its next move.
        let takes_the_time = command == "INFO" && keyword(rest) == ("TIMEOUT_TURN".to_owned(), "0");
        if command == "YXSTOP" || takes_the_time && latest.elapsed() >= TOGETHER {
            std::mem::take(&mut stop).raise();
        }
        latest = Instant::now();
        let is_last = line.is_err();
        if others.send((latest, stop.clone(), line)).is_err() || is_last {
            return;
        }
    }
}
