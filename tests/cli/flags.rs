//! Flags that set up the board and the sides.

use std::collections::BTreeSet;

use crate::support::{QUICK_WIN, run};

#[test]
fn help_and_version_go_to_standard_output() {
    for args in [&["--help"][..], &["play", "--help"], &["completions", "--help"]] {
        assert!(!run(args, "").succeeds().stdout.is_empty());
    }
    run(&["--version"], "").succeeds().has_line(concat!("noughts ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn k_defaults_to_the_shorter_side_within_limits() {
    for (size, k) in [("3", 3), ("4", 4), ("15", 5), ("4x9", 4), ("1x7", 3), ("2", 2), ("1x2", 2)] {
        run(&["--size", size], "quit\n").succeeds().says(&format!("{k} in a row"));
    }
}

#[test]
fn the_largest_board_reaches_its_last_cell() {
    let game = run(&["--size", "26", "--in-a-row", "2"], "675\ni1\n25,25\n");
    game.succeeds().ends_with("O wins in 3 moves.");
    assert_eq!(game.cells(), ["z26", "i1", "y25"]);
}

#[test]
fn x_can_go_first() {
    run(&["--first", "x"], QUICK_WIN).has_line("X goes first.").ends_with("X wins in 5 moves.");
}

#[test]
fn a_coin_toss_falls_both_ways() {
    let first_move = |seed: u8| {
        run(&["--first", "random", "--seed", &seed.to_string()], "a1\n").plays().concat()
    };
    let seen: BTreeSet<_> = (0..12).map(first_move).collect();
    assert_eq!(Vec::from_iter(seen), ["O plays a1", "X plays a1"]);
}

#[test]
fn a_numbering_changes_only_bare_numbers() {
    for (numbering, cell) in [("zero", "c3"), ("one", "b3"), ("numpad", "b1"), ("magic", "a1")] {
        let game = run(&["--numbering", numbering], "8\n2,1\nc2\nquit\n");
        assert_eq!(game.cells(), [cell, "a2", "c2"], "{numbering}");
    }
}

#[test]
fn from_starts_part_way_and_counts_the_marks_already_there() {
    let game = run(&["--from", "xo./.x./... o"], "c1\nc3\n");
    game.succeeds().never_says("goes first").ends_with("X wins in 5 moves.");
    assert_eq!(game.plays(), ["O plays c1", "X plays c3"]);
}

#[test]
fn from_takes_every_spelling_of_a_position() {
    for position in ["-O-/-X-/--- O", "_o_/_x_/___ o", ".o..x.... o"] {
        assert_eq!(run(&["--from", position], "b1\na1\n").plays(), ["O plays a1"], "{position}");
    }
}

#[test]
fn from_a_finished_game_gives_its_result() {
    run(&["--from", "xxx/oo./..."], "").succeeds().ends_with("X wins in 5 moves.");
}

#[test]
fn names_label_turns_and_cannot_drive_the_terminal() {
    run(&["--names", "Zoë,B\x1b[2Jen"], QUICK_WIN).says("Zoë (O)").says(r"B\u{1b}[2Jen (X)");
}

#[test]
fn a_bad_flag_is_refused_by_name() {
    let cases: &[(&[&str], &str)] = &[
        (&["--size", "1"], "1x1"),
        (&["--size", "27"], "1 to 26"),
        (&["--size", "big"], "big"),
        (&["-k", "1"], "2 to 3"),
        (&["-k", "4"], "2 to 3"),
        (&["--first", "z"], "random"),
        (&["--vs", "genius"], "genius"),
        (&["--vs", "easy", "--x", "hard"], "--vs"),
        (&["--names", "Ann"], "two names"),
        (&["--numbering", "roman"], "numpad"),
        (&["--numbering", "magic", "--size", "4"], "3x3"),
        (&["--time", "soon"], "200ms"),
        (&["--time", "-1"], "200ms"),
        (&["--seed", "-1"], "--seed"),
        (&["--from", "xxx/.../... x"], "X has 3 marks"),
        (&["--from", "xo./.../..."], "to move"),
        (&["--from", "x../.../...", "--size", "4"], "--size"),
        (&["--from", "x../.../...", "--first", "o"], "--first"),
        (&["--colour"], "--colour"),
    ];
    for (args, cause) in cases {
        run(args, QUICK_WIN).is_refused(cause);
    }
}
