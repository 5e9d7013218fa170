//! Positions, such as `xo./.x./... o`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_core::{Rule, Rules, Setup};

fuzz_target!(|text: &str| {
    let Ok(setup) = text.parse::<Setup>() else { return };
    for in_a_row in [None, Some(2), Some(4)] {
        let Ok(rules) = Rules::new(setup.size(), in_a_row, Rule::Freestyle) else { continue };
        let Ok(position) = setup.clone().position(rules) else { continue };
        let again: Setup = position.to_string().parse().unwrap();
        assert_eq!(again.position(rules), Ok(position));
    }
});
