//! Saved games in TOML.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_formats::{Comments, from_toml, to_toml};

fuzz_target!(|text: &str| {
    if let Ok(saved) = from_toml(text) {
        assert_eq!(from_toml(&Comments::of(text).around(&saved)).as_ref(), Ok(&saved));
        assert_eq!(from_toml(&to_toml(&saved)), Ok(saved));
    }
});
