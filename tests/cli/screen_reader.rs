//! The game in words.

use crate::support::{QUICK_WIN, Sandbox, run};

#[test]
fn nothing_is_drawn_and_a_win_is_told_by_its_direction_and_ends() {
    let by_flag = run(&["--screen-reader"], QUICK_WIN);
    by_flag.succeeds().says("across from a1 to c1").never_says("│").never_says("Free: 0");
    by_flag.ends_with("O wins in 5 moves.");

    let sandbox = Sandbox::new();
    let mut by_setting = assert_cmd::Command::from_std(sandbox.command(&[]));
    by_setting.env("NOUGHTS_SCREEN_READER", "1").write_stdin(QUICK_WIN);
    by_setting.assert().success().stdout(by_flag.stdout);
}

#[test]
fn the_marks_are_named_by_board_row_column_and_neighbourhood() {
    let entries = "e5\nf5\ne6\na1\nboard\nrow 5\nColumn E\naround e5\nrow 9\nquit\n";
    run(&["--screen-reader", "--size", "9"], entries)
        .succeeds()
        .says("Row 1: X at a1.\nRow 5: O at e5. X at f5.\nRow 6: O at e6.\nFree: 77 cells.")
        .says(">\nRow 5: O at e5. X at f5.\nO to play>")
        .has_line("Column e: O at e5 and e6.")
        .has_line("e5 has O. Around e5: O at e6. X at f5.")
        .has_line("Row 9: no marks.");
}

#[test]
fn a_row_or_column_that_is_not_there_gets_the_range() {
    run(&["--screen-reader"], "row 4\ncolumn\naround z9\nquit\n")
        .succeeds()
        .says("from 1 to 3")
        .says("from a to c")
        .says("off the board");
}

#[test]
fn values_are_listed() {
    run(&["--screen-reader"], "b2\nvalues\nquit\n")
        .succeeds()
        .has_line("For X:")
        .has_line("Draw: a1, c1, a3 and c3.")
        .has_line("Loss: b1, a2, c2 and b3.");
}

#[test]
fn diagonals_moves_and_the_score_can_be_asked_for() {
    let entries =
        "last\nh8\ni9\ng9\ndiagonal h8\ndiagonal o1\ndiagonal\nlast\nmoves\nscore\nquit\n";
    run(&["--screen-reader", "--size", "15"], entries)
        .succeeds()
        .has_line("No move has been played yet.")
        .has_line("Diagonal a1 to o15: O at h8. X at i9.")
        .says("Diagonal o1 to a15: O at h8 and g9.")
        .says("like: diagonal h8")
        .has_line("Last move: 3, O at g9.")
        .has_line("Moves: 1, O at h8. 2, X at i9. 3, O at g9.")
        .has_line("Score: 0 wins for O, 0 wins for X, 0 draws.");
}

#[test]
fn a_turn_is_only_its_move_and_its_prompt() {
    run(&["--screen-reader"], QUICK_WIN).says("O plays a1\nX to play>\nX plays a2\nO to play>\n");
}

#[test]
fn a_resumed_game_says_who_is_playing_and_what_happened_last() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--names", "Ann,Ben", "--save", "g.toml"], "b2\na1\nc3\nundo\nquit\n").succeeds();
    sandbox
        .run(&["--screen-reader", "--resume", "g.toml"], "quit\n")
        .says("Ann (O) against Ben (X). Last move: 2, X at a1.")
        .says("redo");
}

#[test]
fn each_answer_says_what_is_so() {
    let aloud = |args: &[&str], input| run(&[&["--screen-reader"], args].concat(), input);
    aloud(&["--from", "a1h8c1i8e1j8g3k8"], "hint\nquit\n")
        .says("but X can still win at l8")
        .never_says("doesn't stop");
    aloud(&["--from", "xo./.x./... o"], "last\nquit\n")
        .says("3 marks")
        .never_says("No move has been played yet.");
    let to_the_end = format!("b2\nb1\na1\na2\nshow 2\nwhy\n{}quit\n", "next\n".repeat(6));
    let review = run(&["--screen-reader"], to_the_end);
    assert_eq!(review.stdout.matches("5 of 5").count(), 1, "{}", review.stdout);
}
