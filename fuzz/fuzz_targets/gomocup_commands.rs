//! What a manager says to `pbrain-noughts`.

#![no_main]

use std::io::Cursor;
use std::num::NonZeroUsize;

use libfuzzer_sys::fuzz_target;
use noughts_arena::{LineError, serve_gomocup};

/// Sent after every line, so that no input makes the search long or its tables large.
const HURRY: &[u8] = b"\nINFO time_left 0\nINFO max_memory 1\n";

fuzz_target!(|bytes: &[u8]| {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let commands = Vec::from_iter(lines.flat_map(|line| [line, HURRY].concat()));
    let mut replies = Vec::new();
    let result = serve_gomocup(Cursor::new(commands), &mut replies, 0, NonZeroUsize::MIN);
    assert!(matches!(result, Ok(()) | Err(LineError::TooLong)));
    let replies = String::from_utf8(replies).unwrap();
    assert!(!replies.contains(|c: char| c.is_control() && c != '\n'));
});
