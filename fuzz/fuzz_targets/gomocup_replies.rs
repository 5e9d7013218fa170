//! What an engine says to us. The engine is `cat`, which prints the input and ends.

#![no_main]

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use libfuzzer_sys::fuzz_target;
use noughts_arena::Who;
use noughts_core::{Game, Limits, Mark, Rule, Rules};
use signal_hook::consts::SIGPIPE;
use tempfile::NamedTempFile;

fuzz_target!(init: survive_broken_pipes(), |bytes: &[u8]| play_against(bytes));

/// A Rust program does so from the start, but this one's `main` is libFuzzer's.
fn survive_broken_pipes() {
    signal_hook::flag::register(SIGPIPE, Arc::new(AtomicBool::new(false))).unwrap();
}

fn play_against(bytes: &[u8]) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let who: Who = format!("engine:cat '{}'", file.path().display()).parse().unwrap();
    let rules = Rules::new("2x5".parse().unwrap(), Some(5), Rule::Freestyle).unwrap();
    let (mut engine, mut game) = (who.player(rules, 0).unwrap(), Game::new(rules, Mark::O));
    // The first move answers BEGIN, and the second TURN.
    for _ in 0..2 {
        let Ok(cell) = engine.choose(&game, &Limits::default()) else { return };
        game.play(cell).unwrap();
        let reply = game.position().legal_moves().next().unwrap();
        game.play(reply).unwrap();
    }
}
