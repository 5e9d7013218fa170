//! `noughts-page` for a web worker. These are bindings only, and all that crosses them is JSON text
//! or bytes.
//!
//! With the `starter` feature, this is the small module that holds the game and moves on 3x3.
//! Without it, it is the full module, which thinks on any board and has every service.

#[cfg(feature = "starter")]
pub mod visit;

use std::sync::LazyLock;

use noughts_page::{Agents, Job, Service};
use wasm_bindgen::prelude::*;

/// Each worker has its own, so the host gives a file to each.
static AGENTS: LazyLock<Agents> = LazyLock::new(Agents::default);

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
