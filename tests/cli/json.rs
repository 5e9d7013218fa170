//! The game for programs.

use serde_json::{Value, json};

use crate::support::{QUICK_WIN, Run, Sandbox, run};

fn events(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

/// Each event but the turns.
fn kinds(run: &Run) -> String {
    let events = events(run);
    let kinds = events.iter().map(|it| it["event"].as_str().unwrap());
    Vec::from_iter(kinds.filter(|&kind| kind != "turn")).join(" ")
}

#[test]
fn a_game_is_only_objects_from_its_start_to_its_end() {
    let game = run(&["--json"], QUICK_WIN);
    assert_eq!(kinds(game.succeeds()), "start move move move move move end");
    let events = events(&game);
    assert_eq!(events[1]["legal"].as_array().unwrap().len(), 9);
    let first = json!({"event": "move", "mark": "o", "cell": "a1", "position": "o../.../... x"});
    assert_eq!(events[2], first);
    let end = events.last().unwrap();
    assert_eq!((&end["result"], &end["lines"]), (&json!("o"), &json!([["a1", "b1", "c1"]])));
}

#[test]
fn every_entry_is_answered_and_then_there_is_a_turn() {
    let entries =
        "b2\nb2\nwhat\n\nhint\nvalues\nthreats\nundo\nredo\nboard\nhelp\nreview\nshow 1\nresign\n";
    let game = run(&["--json", "--vs", "best", "--seed", "1"], entries);
    let expected = "start move move refusal refusal refusal hint values news undo redo board news \
                    review refusal end";
    assert_eq!(kinds(game.succeeds()), expected);
    let turns = events(&game).into_iter().filter(|it| it["event"] == "turn");
    assert_eq!(turns.count(), entries.lines().count());
}

#[test]
fn no_entry_touches_a_file() {
    let sandbox = Sandbox::new();
    let game = sandbox.run(&["--json"], "save a.toml\nSAVE b\nsave\nquit\n");
    assert_eq!(kinds(game.succeeds()), "start refusal refusal refusal");
    assert!(sandbox.listing().is_empty());
}

#[test]
fn the_flags_still_save_and_resume_and_cells_count_from_the_top() {
    let sandbox = Sandbox::new();
    let flags = ["--json", "--size", "9", "--rows-from", "bottom", "--save", "g.toml"];
    sandbox.run(&flags, "a1\n").exits(1).says(r#""cell":"a9""#);
    let resumed = sandbox.run(&["--json", "--resume", "g.toml"], "quit\n");
    assert_eq!(events(&resumed)[0]["moves"], json!(["a9"]));
}
