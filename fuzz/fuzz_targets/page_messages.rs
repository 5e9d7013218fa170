//! What a page sends its host, a message to a line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_page::{RoomRequest, Service, Visit};

fuzz_target!(|text: &str| {
    let mut visit = Visit::new(0, Default::default());
    for message in text.lines() {
        assert!(visit.receive_json(message).reply.is_some());
        let _ = serde_json::from_str::<RoomRequest>(message);
    }
    let _ = Service::Read.call(text.as_bytes(), &Default::default());
});
