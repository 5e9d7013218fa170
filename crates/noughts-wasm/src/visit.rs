//! The session, which only the starter module has.

use wasm_bindgen::prelude::*;

use crate::AGENTS;

/// One page's session. Each method returns a reaction as JSON, with any job for [`think`](crate::think).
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
