//! `noughts-page` for a web worker. These are bindings only, and all that crosses them is JSON text
//! or bytes. They are part of the program's insides, and may change in any release.

use std::sync::LazyLock;

use noughts_core::StopFlag;
use noughts_page::{Agents, Job, Reaction, Service, Thinking};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Each worker has its own, so the host gives a file to both.
static AGENTS: LazyLock<Agents> = LazyLock::new(Agents::default);

/// One page's session. Each method returns `{"reply", "stops", "job"}`: what to tell the page,
/// whether to stop any thinking, and then the text of any job for [`think`].
#[wasm_bindgen]
pub struct Visit(noughts_page::Visit);

#[wasm_bindgen]
impl Visit {
    /// A visit with no game yet.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(noughts_page::Visit::new(seed.into(), AGENTS.clone()))
    }

    /// Answers a request from the page.
    pub fn receive(&mut self, request: &str) -> Result<String, JsError> {
        as_json(self.0.receive_json(request))
    }

    /// Takes in one of a job's answers.
    pub fn hear(&mut self, answer: &str) -> Result<String, JsError> {
        as_json(self.0.hear(serde_json::from_str(answer)?))
    }
}

fn as_json(Reaction { reply, thinking }: Reaction) -> Result<String, JsError> {
    let stops = !matches!(thinking, Thinking::Unchanged);
    // As text, since JavaScript's numbers would round the seed.
    let job = match thinking {
        Thinking::Start(job) => Some(serde_json::to_string(&job)?),
        Thinking::Stop | Thinking::Unchanged => None,
    };
    Ok(json!({ "reply": reply, "stops": stops, "job": job }).to_string())
}

/// Does a job, and calls `reply` with each answer. To stop it, end the worker.
#[wasm_bindgen]
pub fn think(job: &str, reply: &js_sys::Function) -> Result<(), JsError> {
    serde_json::from_str::<Job>(job)?.run(&AGENTS, StopFlag::default(), |answer| {
        let answer = serde_json::to_string(&answer).expect("an answer is plain data");
        reply.call1(&JsValue::NULL, &answer.into()).expect_throw("an answer can be passed on");
    });
    Ok(())
}

/// Calls the [`Service`] with this name.
#[wasm_bindgen]
pub fn call(service: &str, input: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(service.parse::<Service>()?.call(input, &AGENTS)?)
}

/// The most bytes that [`call`] takes, so that no more of a huge file need be read.
#[wasm_bindgen(js_name = largestInput)]
pub fn largest_input() -> usize {
    Service::LARGEST_INPUT
}
