//! `noughts-page` for a web worker. These are bindings only, and all that crosses them is JSON text
//! or bytes.

use std::sync::LazyLock;

use noughts_page::{Agents, Job, Service};
use wasm_bindgen::prelude::*;

/// Each worker has its own, so the host gives a file to both.
static AGENTS: LazyLock<Agents> = LazyLock::new(Agents::default);

/// One page's session. Each method returns a reaction as JSON, with any job for [`think`].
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
        Ok(self.0.receive_json(request).to_json()?)
    }

    /// Takes in one of a job's answers.
    #[wasm_bindgen(js_name = receiveAnswer)]
    pub fn receive_answer(&mut self, answer: &str) -> Result<String, JsError> {
        Ok(self.0.receive_answer_json(answer)?.to_json()?)
    }
}

/// Does a job, and calls `reply` with each answer. To stop it, end the worker.
#[wasm_bindgen]
pub fn think(job: &str, reply: &js_sys::Function) -> Result<(), JsError> {
    Ok(Job::run_json(job, &AGENTS, &mut |answer| {
        reply.call1(&JsValue::NULL, &answer.into()).expect_throw("an answer can be passed on");
    })?)
}

/// Calls the [`Service`] with this name. An error's message is a phrase, as JSON.
#[wasm_bindgen]
pub fn call(service: &str, input: &[u8]) -> Result<Vec<u8>, JsError> {
    Service::call_by_name(service, input, &AGENTS).map_err(|why| JsError::new(&why))
}

/// The most bytes that [`call`] takes, so that no more of a huge file need be read.
#[wasm_bindgen(js_name = largestInput)]
pub fn largest_input() -> usize {
    Service::LARGEST_INPUT
}
