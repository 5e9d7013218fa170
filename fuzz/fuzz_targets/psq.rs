//! Games in Piskvork's format.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_core::RowsFrom;
use noughts_formats::{Format, Reader};

fuzz_target!(|text: &str| {
    let read = |text: &str| Reader::default().game(text, Format::Psq);
    if let Ok(saved) = read(&format!("Piskvorky{}", text.trim_start_matches("Piskvorky"))) {
        let again = read(&Format::Psq.write(&saved, RowsFrom::Top).unwrap());
        // The rule and the ending that a judge wrote are not written back.
        if Format::Psq.omission(&saved).is_none() {
            assert_eq!(again, Ok(saved));
        }
    }
});
