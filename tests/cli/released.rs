//! Files that 0.1.0 wrote still open whole. The samples in `tests/data/0.1.0` never change.

use std::fs;
use std::path::Path;

use serde_json::Value;
use toml::Table;

use crate::support::Sandbox;

/// A folder with a copy of each sample, and the two that belong in the state folder in their place.
fn with_samples() -> Sandbox {
    let sandbox = Sandbox::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/0.1.0");
    for sample in fs::read_dir(&samples).unwrap().map(Result::unwrap) {
        fs::copy(sample.path(), sandbox.path("").join(sample.file_name())).unwrap();
    }
    fs::create_dir_all(sandbox.path("state/noughts")).unwrap();
    for (sample, name) in [("kept.toml", "game.toml"), ("menu.toml", "menu.toml")] {
        fs::copy(samples.join(sample), sandbox.path("state/noughts").join(name)).unwrap();
    }
    sandbox
}

#[test]
fn a_saved_game_loses_nothing_when_it_is_resumed_and_saved_again() {
    let sandbox = with_samples();
    for name in ["agent.toml", "from.toml", "kept.toml", "named.toml"] {
        let args = ["--resume", name, "--save", "again.toml", "--force"];
        sandbox.run(&args, "save again.toml\nquit\n").succeeds();
        let [old, new] = [name, "again.toml"].map(|it| sandbox.read(it).parse::<Table>().unwrap());
        for (key, value) in &old {
            assert_eq!(new.get(key), Some(value), "`{key}` in {name}");
        }
    }
}

#[test]
fn a_game_that_was_saved_with_a_comment_or_for_piskvork_opens() {
    let sandbox = with_samples();
    for (args, moves) in [
        ("forfeited.toml --o human --x human", &["a4", "a1"][..]),
        ("game.psq", &["h8", "i9", "o1", "a1"]),
    ] {
        let args = format!("--save again.toml --force --resume {args}");
        sandbox.run(&Vec::from_iter(args.split(' ')), "a1\nquit\n").succeeds();
        assert_eq!(sandbox.saved_moves("again.toml"), moves);
    }
}

#[test]
fn a_finished_game_of_a_match_has_its_result() {
    with_samples().run(&["--resume", "finished.toml"], "").ends_with("O wins in 5 moves.");
}

#[test]
fn the_kept_game_is_resumed() {
    with_samples().run(&["--resume"], "quit\n").succeeds().says("Move 3, Zoë (O)");
}

/// The last digit of a rating depends on the system's `tanh`.
fn is_alike(now: &Value, then: &Value) -> bool {
    match (now, then, now.as_f64().zip(then.as_f64())) {
        (Value::Object(now), Value::Object(then), _) => {
            now.keys().eq(then.keys()) && now.iter().all(|(key, it)| is_alike(it, &then[key]))
        }
        (.., Some((now, then))) => (now - then).abs() < 1e-6,
        _ => now == then,
    }
}

#[test]
fn an_agent_of_each_learner_is_what_it_was_and_trains_on() {
    let sandbox = with_samples();
    for learner in ["table", "patterns"] {
        let agent = format!("{learner}.agent");
        let then: Value = serde_json::from_str(&sandbox.read(&format!("{learner}.json"))).unwrap();
        let now = sandbox.run(&["inspect", &agent, "--json"], "").succeeds().json();
        for (key, value) in then.as_object().unwrap() {
            assert!(is_alike(&now[key], value), "`{key}` of {agent}: {} for {value}", now[key]);
        }
        sandbox.run(&["train", "--resume", &agent, "--episodes", "10"], "").succeeds();
        let later = sandbox.run(&["inspect", &agent, "--json"], "").succeeds().json();
        assert_eq!(later["episodes"], then["episodes"].as_u64().unwrap() + 10);
    }
}

#[cfg(unix)]
#[test]
fn the_menu_has_the_choices_that_were_made_and_offers_the_kept_game() {
    let sandbox = with_samples();
    let mut menu = crate::support::terminal::Terminal::start(&sandbox, &[]);
    menu.shows("‹ Gomoku ›").shows("15x15, after 2 moves");
    menu.press("\t").shows("‹ easy ›").shows("Zoë");
}
