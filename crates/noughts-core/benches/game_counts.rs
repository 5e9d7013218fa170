//! Walks the game trees that are too large for a test, and checks their counts.
//!
//! `cargo bench -p noughts-core --bench game_counts`

#[path = "../tests/common/tree.rs"]
mod tree;

use std::time::Instant;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    for (rules, expected) in tree::expected().filter(|(_, counts)| !counts.is_small()) {
        let start = Instant::now();
        let counts = tree::count(rules);
        let time = start.elapsed();
        assert_eq!(counts, expected, "{rules}");
        println!("{rules}: {} positions, {} games, {time:.1?}", counts.positions, counts.games);
    }
}
