//! The computers that a page may play. None of them is a program, or a file on the host.

use std::sync::Arc;

use noughts_core::{Player, Rules};
use noughts_engine::Level;
use noughts_session::{Limit, Seat};

use crate::agents::{Agents, Loaded};
use crate::lesson::Pupil;

pub(crate) enum Opponent {
    Level(Level),
    Pupil(Pupil),
    Loaded(Arc<Loaded>),
}

impl Opponent {
    pub(crate) fn named(name: &str, agents: &Agents) -> Option<Self> {
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        (level.copied().map(Self::Level))
            .or_else(|| Pupil::named(name).map(Self::Pupil))
            .or_else(|| agents.named(name).map(Self::Loaded))
    }

    /// The seat for a player's name, in a game by `rules`.
    pub(crate) fn seat(name: &str, rules: Rules, agents: &Agents) -> Result<Seat, &'static str> {
        let name = match Self::named(name.trim(), agents) {
            Some(Self::Level(level)) => level.to_string(),
            Some(Self::Pupil(pupil)) if rules == Pupil::rules() => pupil.to_string(),
            Some(Self::Pupil(_)) => return Err("the agent plays only three in a row on 3x3"),
            Some(Self::Loaded(it)) if rules == it.agent.rules() => it.name.clone(),
            Some(Self::Loaded(_)) => {
                return Err("the agent plays only the game that it was trained for");
            }
            None if name.starts_with("agent:loaded-") => {
                return Err("the agent is not in this browser; open its file first");
            }
            None if name.trim().eq_ignore_ascii_case(Seat::PERSON) => return Ok(Seat::Person),
            None => return Err("the player must be human, random, easy, medium, hard or best"),
        };
        Ok(Seat::Computer { name, limit: Limit::default() })
    }

    pub(crate) fn player(&self, seed: u64, memory: usize) -> Box<dyn Player> {
        match self {
            Self::Level(level) => level.player_within(seed, memory),
            Self::Pupil(pupil) => pupil.agent().player(seed),
            Self::Loaded(it) => it.agent.player(seed),
        }
    }
}
