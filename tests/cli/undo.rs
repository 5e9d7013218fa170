//! Taking moves back.

use crate::support::{Sandbox, data, run};

#[test]
fn between_two_people_it_takes_back_one_move() {
    let game = run(&[], "a1\nb2\nundo\nb2\nundo\nundo\nb2\nquit\n");
    assert_eq!(game.plays(), ["O plays a1", "X plays b2", "X plays b2", "O plays b2"]);
    game.succeeds().has_line("O goes first.");
}

#[test]
fn it_takes_back_the_computers_reply_too_and_saves() {
    let sandbox = Sandbox::new();
    let args = ["--vs", "best", "--seed", "1", "--save", "game.toml"];
    sandbox.run(&args, "a1\nundo\nquit\n").succeeds().says("Took back b2 and a1.");
    assert!(sandbox.saved_moves("game.toml").is_empty());
}

#[test]
fn it_leaves_the_computers_opening_move() {
    let game = run(&["--o", "best", "--seed", "1"], "undo\nquit\n");
    assert_eq!(game.succeeds().says("no move of yours").plays().len(), 1);
}

#[test]
fn it_stops_at_the_starting_position() {
    run(&[], "undo\nquit\n").succeeds().says("no move of yours");
    run(&["--from", "xo./.x./... o"], "undo\nb2\nquit\n").says("no move of yours").says("taken");
}

#[test]
fn it_reaches_moves_from_before_a_resume() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--save", "game.toml"], "a1\nb2\nquit\n").succeeds();
    sandbox.run(&["--resume", "game.toml"], "undo\nquit\n").succeeds();
    assert_eq!(sandbox.saved_moves("game.toml"), ["a1"]);
}

#[test]
fn undone_moves_are_saved_in_version_3_until_another_is_played() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--save", "g.toml"], "b2\na1\nc3\na3\nundo\nundo\nquit\n").succeeds();
    assert_eq!(sandbox.read("g.toml"), data("saved-v3.toml"));
    sandbox.run(&["--resume", "g.toml"], "redo\nquit\n").succeeds().has_line("Put back c3.");
    sandbox.run(&["--resume", "g.toml"], "b1\nquit\n").succeeds();
    assert!(sandbox.read("g.toml").starts_with("version = 1"));
    assert_eq!(sandbox.saved_moves("g.toml"), ["b2", "a1", "c3", "b1"]);
}
