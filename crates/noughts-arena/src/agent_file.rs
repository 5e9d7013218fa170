//! A trained agent, by the name of its file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use noughts_learn::{Agent, AgentFileError};

use crate::cause;

const MOST_BYTES: u64 = 1 << 30;

/// An agent's file can't be read, or is for another board, for the reason given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path} can't be used: {1}", path = .0.display())]
pub struct UnusableAgent(PathBuf, String);

/// An agent's file. It is read when first needed, and once for all clones.
#[derive(Clone, Debug)]
pub struct AgentFile {
    path: PathBuf,
    agent: Arc<OnceLock<Result<Agent, UnusableAgent>>>,
}

impl AgentFile {
    /// Names a file, without reading it yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), agent: Arc::default() }
    }

    /// An agent that has no file yet. Its path is empty, and it equals only its own clones.
    pub fn holding(agent: Agent) -> Self {
        Self { path: PathBuf::new(), agent: Arc::new(Ok(agent).into()) }
    }

    /// Whether the file at `path` starts as an agent's does.
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0; 16];
        // Opening a pipe would wait for a writer.
        path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && Agent::from_bytes(&start).err() != Some(AgentFileError::NotAnAgent)
    }

    /// The file's name, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The agent that the file holds.
    pub fn agent(&self) -> Result<Agent, UnusableAgent> {
        let load = || {
            let bytes = read(&self.path).map_err(|why| self.refusal(cause(&why)))?;
            Agent::from_bytes(&bytes).map_err(|why| self.refusal(why))
        };
        self.agent.get_or_init(load).clone()
    }

    pub(crate) fn refusal(&self, why: impl ToString) -> UnusableAgent {
        UnusableAgent(self.path.clone(), why.to_string())
    }
}

impl PartialEq for AgentFile {
    fn eq(&self, other: &Self) -> bool {
        let is_named = !self.path.as_os_str().is_empty();
        (is_named && self.path == other.path) || Arc::ptr_eq(&self.agent, &other.agent)
    }
}

impl Eq for AgentFile {}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Asked before it is opened, since opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    if metadata.len() > MOST_BYTES {
        return Err(io::Error::other("it is larger than the limit of 1 GiB"));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
