//! What the page can ask that needs no game. Bytes go in, and bytes come out.

use std::str::FromStr;

use noughts_core::Rule;
use noughts_session::{ReadyMade, Refusal};
use serde_json::json;

use crate::{Agents, lesson, saved};

/// A call whose time and memory are bounded by its input's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    /// From someone's game file to the text that [`Ask::Resume`](crate::Ask::Resume) takes.
    Read,
    /// The same for pasted text, which comes as JSON with the rules that were on show.
    Paste,
    /// From a saved game's text to SGF.
    Sgf,
    /// From nothing to the ready-made games and the rules' names, as JSON.
    Games,
    /// From a pupil and a board, as JSON, to how well it plays and what it thinks there.
    Lesson,
    /// From a pupil, as JSON, to its agent file.
    Agent,
    /// From an agent's file, which is kept for a while, to its name and a game with it, as JSON.
    Load,
}

impl Service {
    /// The most bytes that any call takes.
    pub const LARGEST_INPUT: usize = 16 << 20;

    /// What an input past [`LARGEST_INPUT`](Self::LARGEST_INPUT) is told.
    pub fn too_large() -> Refusal {
        Refusal::because("this file is larger than the limit of 16 MiB")
    }

    /// Blocks until it has the answer.
    pub fn call(self, input: &[u8], agents: &Agents) -> Result<Vec<u8>, Refusal> {
        match self {
            _ if input.len() > Self::LARGEST_INPUT => Err(Self::too_large()),
            Self::Read => saved::read_file(input).map(String::into_bytes),
            Self::Paste => saved::read_paste(input).map(String::into_bytes),
            Self::Sgf => saved::as_sgf(input).map(String::into_bytes),
            Self::Games => {
                Ok(json!({ "games": ReadyMade::all(), "rules": Rule::ALL }).to_string().into())
            }
            Self::Lesson => lesson::report(input),
            Self::Agent => lesson::agent_file(input),
            Self::Load => agents.load(input),
        }
    }
}

impl FromStr for Service {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        match name {
            "read" => Ok(Self::Read),
            "paste" => Ok(Self::Paste),
            "sgf" => Ok(Self::Sgf),
            "games" => Ok(Self::Games),
            "lesson" => Ok(Self::Lesson),
            "agent" => Ok(Self::Agent),
            "load" => Ok(Self::Load),
            _ => Err(Refusal::because("there is no such service")),
        }
    }
}
