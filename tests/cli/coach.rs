//! Hints and reviews, line by line and from a file.

use serde_json::json;

use crate::support::{Sandbox, run};

/// X's first move loses.
const O_WINS: &str = "b2\nb1\na1\na2\nc3\n";

#[test]
fn a_hint_gives_its_reason() {
    for (position, reason) in [
        ("oo./xx./... o", "try c1 (2). It wins."),
        ("oo./.x./... x", "try c1 (2). It blocks O's line."),
        ("ox./.o./..x o", "It makes two threats at once."),
        ("o../.x./..o x", "It stops a fork by O."),
        (".x./.o./... o", "It wins by force."),
    ] {
        run(&["--from", position], "hint\nquit\n").succeeds().says(reason);
    }
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--save", "game.toml"], O_WINS).succeeds();
    let report = sandbox.run(&["review", "game.toml", "--json"], "").succeeds().json();
    assert_eq!(report["result"], "o");
    let moves = report["moves"].as_array().unwrap();
    let facts =
        moves.iter().map(|m| json!([m["mark"], m["cell"], m["before"], m["after"], m["better"]]));
    assert_eq!(
        facts.collect::<serde_json::Value>(),
        json!([
            ["o", "b2", "draw", "draw", []],
            ["x", "b1", "draw", "loss", ["a1", "c1", "a3", "c3"]],
            ["o", "a1", "win", "win", []],
            ["x", "a2", "loss", "loss", []],
            ["o", "c3", "win", "win", []],
        ])
    );
    sandbox
        .run(&["review", "game.toml"], "")
        .succeeds()
        .has_line("Move 2, X at b1: this turned a draw into a loss.")
        .says("O could answer")
        .ends_with("The result last changed at move 2.");
}

#[test]
fn what_is_not_proved_is_unknown() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--size", "15", "--save", "game.psq"], "h8\nh9\nquit\n").succeeds();
    let args = ["review", "game.psq", "--nodes", "500"];
    let report = sandbox.run(&[&args[..], &["--json"]].concat(), "").json();
    assert_eq!(report["result"], "open");
    let moves = report["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 2);
    for reviewed in moves {
        assert_eq!([&reviewed["before"], &reviewed["after"]], ["unknown"; 2]);
        assert_eq!(reviewed["better"], json!([]));
    }
    sandbox.run(&args, "").says("2 moves could not be settled");
}

#[test]
fn a_review_needs_a_game() {
    run(&["review"], "").is_refused("no game has been kept");
    run(&["review", "missing.toml"], "").is_refused("missing.toml");
}

#[test]
fn a_review_needs_a_move() {
    run(&[], "review\nquit\n").succeeds().says("no move to review").never_says("retry N");
}

#[test]
fn a_certain_draw_is_told_again_after_it_was_taken_back() {
    let game = run(&[], "0\n4\n8\n1\n7\n6\n2\n5\nretry 1\nredo\nquit\n");
    assert_eq!(game.succeeds().stdout.matches("will be a draw").count(), 2);
}

#[cfg(unix)]
#[test]
fn a_forfeited_game_is_over_for_the_coach_too() {
    use crate::support::fake_engine;
    use crate::support::terminal::Terminal;

    let sandbox = Sandbox::new();
    let args = ["--plain", "--size", "9", "--vs", &fake_engine("repeating")];
    let mut game = Terminal::start(&sandbox, &args);
    game.play("e5 e6");
    for entry in ["hint", "values", "quit"] {
        game.answer("to review: ", entry);
    }
    let text = game.exits(0).text();
    assert_eq!(text.matches("The game is over.").count(), 2, "{text}");
    assert!(!text.contains("--resume"), "{text}");
}

#[test]
fn a_move_can_be_gone_over_and_tried_again() {
    let game = run(&[], "b2\nb1\na1\nshow 2\nretry 9\nretry 2\nredo\nretry 2\nc3\nquit\n");
    game.succeeds().says("a1, c1, a3 or c3 would have kept the draw.").says("from 1 to 3");
    game.has_line("Put back b1 and a1.").has_line("X plays c3");
}

#[test]
fn a_faults_lines_can_be_stepped_through() {
    let entries = "b2\nb1\na1\nnext\nwhy 1\nwhy 2\nnext\nback\nbetter\nthreats\nquit\n";
    let game = run(&[], entries);
    game.succeeds().says("Name a move first").says("only a fault has one");
    game.says("After move 2 (proved): 2 of 5.").says("In place of move 2 (proved): 1 of 8.");
    game.has_line("O can finish a line at c3, with a1 b2.");
}

#[test]
fn a_plot_keeps_proof_apart_from_opinion_and_replaces_nothing_unasked() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--size", "15", "--save", "game.toml"], "h8 h9 i8 i9 j8 a1\nquit\n").succeeds();
    let plot = |file| sandbox.run(&["review", "game.toml", "--nodes", "2000", "--plot", file], "");
    plot("game.svg").succeeds().says("O's chances after each move");
    let svg = sandbox.read("game.svg");
    assert!(["opinion", "proved", "??"].iter().all(|word| svg.contains(word)), "{svg}");
    plot("game.svg").is_refused("--force");
    plot("game.toml").is_refused("a file of its own");
    plot("game.png").is_refused("only SVG");
}
