//! Agents that pages have loaded from files.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use noughts_learn::Agent;
use noughts_session::Refusal;
use serde_json::json;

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

impl Agents {
    /// Takes in an agent's file. The answer has its name as a player, and the query of a game with it.
    pub(crate) fn load(&self, file: &[u8]) -> Result<Vec<u8>, Refusal> {
        self.load_within(file, MEMORY)
    }

    fn load_within(&self, file: &[u8], most_memory: usize) -> Result<Vec<u8>, Refusal> {
        let refusal = |why| Refusal::because(format!("this agent can't be opened: {why}"));
        let agent = Agent::from_bytes(file).map_err(refusal)?;
        // A file ends with its checksum, so it gets the same name each time.
        let checksum = u32::from_le_bytes(file.last_chunk().copied().unwrap_or_default());
        let (name, rules) = (format!("agent:loaded-{checksum:08x}.agent"), agent.rules());
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("size", &rules.size().to_string())
            .append_pair("k", &rules.in_a_row().to_string())
            .append_pair("rule", &rules.rule().to_string())
            .append_pair("vs", &name)
            .append_pair("x_name", "Your agent")
            .finish();
        let answer = json!({ "player": name, "query": query }).to_string().into();

        // A table takes more room than its file, and the others have tables of the board's lines.
        let new = Loaded { name, agent, memory: 3 * file.len() + (1 << 20) };
        let mut all = self.all();
        let known = all.iter().position(|it| it.name == new.name);
        let newest = known.map_or_else(|| Arc::new(new), |index| all.remove(index));
        while all.iter().chain([&newest]).map(|it| it.memory).sum::<usize>() > most_memory {
            let unused = all.iter().position(|it| Arc::strong_count(it) == 1);
            all.remove(
                unused.ok_or_else(|| {
                    Refusal::because("too many agents are in games here; try later")
                })?,
            );
        }
        all.push(newest);
        Ok(answer)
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
    use noughts_core::Rules;
    use noughts_learn::Learner;

    use super::*;

    #[test]
    fn only_an_agent_that_is_in_no_game_makes_way() {
        let agents = Agents::default();
        let load = |learner| {
            let file = Agent::new(Rules::default(), learner, true).to_bytes();
            let answer = agents.load_within(&file, 3 << 19).ok()?;
            let answer: serde_json::Value = serde_json::from_slice(&answer).unwrap();
            answer["player"].as_str().map(str::to_owned)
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
