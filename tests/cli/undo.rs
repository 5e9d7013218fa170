//! Taking moves back.

use crate::support::{Sandbox, run};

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
