//! Saving and resuming in Piskvork's format.

use crate::support::{Sandbox, run};

/// With a name in a Windows code page.
const TOURNAMENT_GAME: &[u8] =
    b"Piskvorky 15x12, 5:5, 0\r\n8,6,120\r\n15,12,95\r\nh\xe1dej.exe\r\nb.zip\r\n0\r\n";

#[test]
fn the_name_of_a_file_chooses_its_format() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--size", "6x9", "--save", "a.psq"], "i2\nc6\nsave b.PSQ\nquit\n").succeeds();
    assert_eq!(sandbox.read("a.psq"), "Piskvorky 9x6, 0:0, 0\r\n9,2,0\r\n3,6,0\r\n0\r\n");
    assert_eq!(sandbox.read("b.PSQ"), sandbox.read("a.psq"));
}

#[test]
fn a_resumed_file_with_more_than_moves_is_left_as_it_is_and_they_go_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("old.psq", TOURNAMENT_GAME);
    sandbox.run(&["--resume", "old.psq"], "a1\nquit\n").exits(0).complains("old-2.psq");
    sandbox.run(&["convert", "old-2.psq", "-"], "").has_line("h6 o12 a1");
    sandbox.run(&["--resume", "old.psq", "--save", "old.psq"], "a1\n").is_refused("--force");
    sandbox.run(&["--resume", "old.psq", "--save", "new.toml"], "a1\nquit\n").succeeds();
    assert_eq!(std::fs::read(sandbox.path("old.psq")).unwrap(), TOURNAMENT_GAME);
    assert_eq!(sandbox.saved_moves("new.toml"), ["h6", "o12", "a1"]);
}

#[test]
fn a_game_that_it_cannot_hold_is_refused_before_play() {
    run(&["--save", "game.psq"], "a1\n").is_refused("5 in a row, not 3");
    run(&["--from", "o..../", "-k", "5", "--save", "game.psq"], "b1\n").is_refused("empty board");
    let sandbox = Sandbox::new();
    sandbox.run(&[], "save game.psq\nquit\n").exits(0).complains(".toml").never_says("Saved");
    assert!(sandbox.listing().is_empty());
}

#[test]
fn damage_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("game.psq", "Piskvorky 15x15, 0:0, 0\r8,8,0\r8,8,0\r");
    sandbox.run(&["--resume", "game.psq"], "").is_refused("line 3").complains("taken");
    sandbox.write("game.psq", "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n8,1");
    sandbox.run(&["--resume", "game.psq"], "").is_refused("line 3").complains("cut off");
}
