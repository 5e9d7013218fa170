//! Games in Piskvork's format.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_core::Rule;
use noughts_formats::{from_psq, to_psq};

fuzz_target!(|text: &str| {
    if let Ok(saved) = from_psq(text, Rule::Freestyle) {
        assert_eq!(from_psq(&to_psq(&saved).unwrap(), Rule::Freestyle), Ok(saved));
    }
});
