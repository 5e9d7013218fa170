//! An engine's process, which can neither block us nor outlive us.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::CommandLine;
use super::stopwatch::Stopwatch;
use crate::{LineError, Lines};

/// How many lines are held unread. Past that the engine has to wait, so a flood costs no memory.
const BACKLOG: usize = 64;

/// What the protocol allows between `END` and the end of the process.
const TIME_TO_END: Duration = Duration::from_secs(1);

type Children = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// Every engine that is running, by process id, where [`end_engines`] can reach it.
static RUNNING: Mutex<Children> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, Children> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every `engine:` player's program and whatever it started, and then calls `exit`.
///
/// Dropping a player ends its program too, so this is for leaving without unwinding, as on a
/// signal. Until `exit` returns, no engine starts, and none is blamed for having died.
pub fn end_engines(exit: impl FnOnce()) {
    let mut running = running();
    while let Some((_, child)) = running.pop_first() {
        kill(child);
    }
    exit();
}

/// Kills the child's whole group. Nothing reaps a child before this, so its id is still its own.
fn kill(mut child: Box<dyn ChildWrapper>) -> Option<ExitStatus> {
    // Either fails if there is nothing left to kill. The second is for a child that left its group.
    let _ = child.start_kill();
    let _ = child.inner_mut().start_kill();
    child.wait().ok()
}

/// What came of listening for a line.
pub(super) enum Received {
    Line(String),
    Nothing,
    EndlessLine,
    Closed,
}

/// A running program. Each of its pipes has a thread, because it may never read or write.
pub(super) struct Process {
    id: u32,
    input: Sender<String>,
    output: Receiver<Result<String, LineError>>,
}

impl Process {
    pub(super) fn spawn(command_line: &CommandLine) -> io::Result<Self> {
        let mut command = command_line.to_command()?;
        // What it writes to standard error would reach the terminal unescaped.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // The second has Windows end the job when we end, even if our window is closed on us.
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);

        // Locked first, so that `end_engines` can't miss a child that is just starting.
        let mut running = running();
        let mut child = command.spawn()?;
        let mut stdin = child.stdin().take().expect("standard input is piped");
        let stdout = child.stdout().take().expect("standard output is piped");
        let id = child.id();
        running.insert(id, child);
        drop(running);

        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(BACKLOG);
        // Made first, so that the child is killed if the system refuses a thread.
        let process = Self { id, input, output };
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            Lines::new(BufReader::new(stdout)).try_for_each(|line| was_read.send(line))
        })?;
        Ok(process)
    }

    pub(super) fn send(&self, line: &str) {
        // An engine that no longer reads is found out when it fails to answer.
        let _ = self.input.send(format!("{line}\r\n"));
    }

    pub(super) fn receive(&self, timeout: Duration) -> Received {
        match self.output.recv_timeout(timeout) {
            Ok(Ok(line)) => Received::Line(line),
            Ok(Err(LineError::TooLong)) => Received::EndlessLine,
            Ok(Err(LineError::Io(_))) | Err(RecvTimeoutError::Disconnected) => Received::Closed,
            Err(RecvTimeoutError::Timeout) => Received::Nothing,
        }
    }

    /// Ends it at once, and returns its status unless it had been ended already.
    pub(super) fn kill(&self) -> Option<ExitStatus> {
        running().remove(&self.id).and_then(kill)
    }

    /// Lets it end by itself, so that it can delete its temporary files.
    pub(super) fn shut_down(self) {
        self.send("END");
        let mut stopwatch = Stopwatch::start(TIME_TO_END);
        while let Some(wait) = stopwatch.next_wait() {
            if matches!(self.receive(wait), Received::Closed | Received::EndlessLine) {
                break;
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
