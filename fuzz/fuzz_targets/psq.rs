//! Games in Piskvork's format.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_formats::{Format, Reader};

fuzz_target!(|text: &str| {
    let read = |text: &str| Reader::default().game(text, Format::Psq);
    if let Ok(saved) = read(&format!("Piskvorky{}", text.trim_start_matches("Piskvorky"))) {
        assert_eq!(read(&Format::Psq.write(&saved).unwrap()), Ok(saved));
    }
});
