//! The JSON that passes between the static site's workers. It is made here, and not in the bindings,
//! since those are built for speed and this crate for size.

use noughts_core::StopFlag;
use noughts_session::{Question, Task};
use noughts_words::Phrase;
use serde_json::json;

use crate::{Agents, Job, Reaction, Service, Thinking, Visit};

impl Reaction {
    /// `{"reply", "stops", "job"}`: what to tell the page, whether to stop any thinking, and then
    /// any job, as `{"text", "suitsStarter"}`.
    #[inline(never)]
    pub fn to_json(&self) -> serde_json::Result<String> {
        let stops = !matches!(self.thinking, Thinking::Unchanged);
        // As text, since JavaScript's numbers would round the seed.
        let job = match &self.thinking {
            Thinking::Start(job) => Some(json!({
                "text": serde_json::to_string(job)?,
                "suitsStarter": job.suits_starter(),
            })),
            Thinking::Stop | Thinking::Unchanged => None,
        };
        Ok(json!({ "reply": self.reply, "stops": stops, "job": job }).to_string())
    }
}

impl Visit {
    /// [`receive_answer`](Self::receive_answer), for an answer's text.
    #[inline(never)]
    pub fn receive_answer_json(&mut self, answer: &str) -> serde_json::Result<Reaction> {
        Ok(self.receive_answer(serde_json::from_str(answer)?))
    }
}

impl Service {
    /// [`call`](Self::call), for the service with this `name`. An error is a phrase's JSON.
    #[inline(never)]
    pub fn call_by_name(name: &str, input: &[u8], agents: &Agents) -> Result<Vec<u8>, String> {
        let output = name.parse().map_err(Phrase::text).and_then(|it: Self| it.call(input, agents));
        output.map_err(|why| json!(why).to_string())
    }
}

impl Job {
    /// Whether the starter module can do it. That has no agents and no search, and so can only make
    /// a plain move on a board that is small enough to work out in full.
    fn suits_starter(&self) -> bool {
        let Question { task, game, .. } = &self.question;
        matches!(task, Task::Move(name) if !name.starts_with("agent:"))
            && noughts_engine::is_tiny(game.position())
            && game.demand().is_none()
    }

    /// [`run`](Self::run), for a job's text and its answers'.
    #[inline(never)]
    pub fn run_json(
        job: &str,
        agents: &Agents,
        reply: &mut dyn FnMut(String),
    ) -> serde_json::Result<()> {
        serde_json::from_str::<Self>(job)?.run(agents, StopFlag::default(), |answer| {
            reply(serde_json::to_string(&answer).expect("an answer is plain data"));
        });
        Ok(())
    }
}
