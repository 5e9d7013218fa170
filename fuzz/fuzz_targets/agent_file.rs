//! Agents' files.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_core::{Limits, Mark, Position};
use noughts_learn::Agent;

fuzz_target!(|bytes: &[u8]| {
    // Hardly any input would get past the checksum, so each is also tried with the right one.
    let contents = &bytes[..bytes.len().saturating_sub(4)];
    let resealed = [contents, &crc32fast::hash(contents).to_le_bytes()].concat();
    for agent in [bytes, &resealed].into_iter().flat_map(Agent::from_bytes) {
        let written = agent.to_bytes();
        assert_eq!(Agent::from_bytes(&written).unwrap().to_bytes(), written);
        let start = Position::new(agent.rules(), Mark::O);
        assert!(!agent.best_moves(&start, &Limits::default()).unwrap().is_empty());
        // This adds up counts that the file gave.
        agent.episodes();
    }
});
