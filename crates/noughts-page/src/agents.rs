//! Agents that pages have loaded from files.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use noughts_core::Rules;
use noughts_learn::Agent;
use noughts_words::{Phrase, phrase};
use serde::Serialize;

/// What all loaded agents may take together.
const MEMORY: usize = 256 << 20;

/// The agents that a host can seat. Clones share them. One that is in no game makes way for a new
/// one, so a page loads its file again whenever it opens a game with it.
#[derive(Clone, Default)]
pub struct Agents(Arc<Mutex<Vec<Arc<Loaded>>>>);

pub(crate) struct Loaded {
    pub(crate) name: String,
    pub(crate) agent: Agent,
    memory: usize,
}

/// What it takes to play an agent that has been loaded.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seating {
    /// Its name as a player.
    player: String,
    rules: Rules,
}

impl Agents {
    /// Takes in an agent's file.
    pub(crate) fn load(&self, file: &[u8]) -> Result<Seating, Phrase> {
        self.load_within(file, MEMORY)
    }

    fn load_within(&self, file: &[u8], most_memory: usize) -> Result<Seating, Phrase> {
        let refusal = |why| phrase!("problem-bad-agent", why = Phrase::text(why));
        let agent = Agent::from_bytes(file).map_err(refusal)?;
        // A file ends with its checksum, so it gets the same name each time.
        let checksum = u32::from_le_bytes(file.last_chunk().copied().unwrap_or_default());
        let name = format!("agent:loaded-{checksum:08x}.agent");
        let seating = Seating { player: name.clone(), rules: agent.rules() };

        // A table takes more room than its file, and the others have tables of the board's lines.
        let new = Loaded { name, agent, memory: 3 * file.len() + (1 << 20) };
        let mut all = self.all();
        let known = all.iter().position(|it| it.name == new.name);
        let newest = known.map_or_else(|| Arc::new(new), |index| all.remove(index));
        while all.iter().chain([&newest]).map(|it| it.memory).sum::<usize>() > most_memory {
            let unused = all.iter().position(|it| Arc::strong_count(it) == 1);
            all.remove(unused.ok_or_else(|| phrase!("problem-too-many-agents"))?);
        }
        all.push(newest);
        Ok(seating)
    }

    /// The agent stays loaded for as long as this is held.
    pub(crate) fn named(&self, name: &str) -> Option<Arc<Loaded>> {
        self.all().iter().find(|it| it.name == name).cloned()
    }

    fn all(&self) -> MutexGuard<'_, Vec<Arc<Loaded>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use noughts_learn::Learner;

    use super::*;

    #[test]
    fn only_an_agent_that_is_in_no_game_makes_way() {
        let agents = Agents::default();
        let load = |learner| {
            let file = Agent::new(Rules::default(), learner, true).to_bytes();
            agents.load_within(&file, 3 << 19).ok().map(|seating| seating.player)
        };
        let table = load(Learner::Table).unwrap();
        let seated = agents.named(&table).unwrap();
        assert_eq!(load(Learner::Table).as_ref(), Some(&table));
        assert_eq!(load(Learner::Patterns), None);
        drop(seated);
        assert!(agents.named(&load(Learner::Patterns).unwrap()).is_some());
        assert!(agents.named(&table).is_none());
    }
}
