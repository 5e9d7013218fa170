//! What scripts rely on when the game is piped, and what a turn shows.

use std::io::{BufRead, BufReader, Write};

use crate::support::{QUICK_WIN, Sandbox, run};

#[test]
fn the_exact_lines_do_not_change_with_names() {
    for args in [&[][..], &["play"], &["--plain"], &["--names", "Ann,Ben"]] {
        let game = run(args, QUICK_WIN);
        game.succeeds().has_line("O goes first.").ends_with("O wins in 5 moves.");
        let plays = ["O plays a1", "X plays a2", "O plays b1", "X plays b2", "O plays c1"];
        assert_eq!(game.plays(), plays);
    }
}

#[test]
fn a_pipe_gets_no_colour_no_rematch_and_no_kept_game() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], QUICK_WIN).never_says("\x1b").never_says("again?").never_says("Score");
    assert!(sandbox.listing().is_empty());
}

#[test]
fn a_script_can_wait_for_each_reply_and_need_not_close_its_pipe() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(&[]);
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(output.any(|line| line == "O goes first."));
    for cell in QUICK_WIN.lines() {
        writeln!(input, "{cell}").unwrap();
        assert!(output.any(|line| line.ends_with(&format!(" plays {cell}"))));
    }
    assert_eq!(output.last().unwrap(), "O wins in 5 moves.");
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn input_after_the_result_is_left_for_the_next_reader() {
    let input = format!("{QUICK_WIN}left over\n");
    Sandbox::new().run_script(r#""$0" && cat"#, input).succeeds().ends_with("left over");
}

#[test]
fn a_refused_entry_names_its_cause_and_costs_no_turn() {
    let causes = [
        ("b2", ["b2", "taken"]),
        ("9", ["off the board", "0 to 8"]),
        ("4,1", ["off the board", "1 to 3"]),
        ("d1", ["off the board", "a1 to c3"]),
        ("middle", ["not understood", "b1"]),
    ];
    for (entry, words) in causes {
        let game = run(&[], format!("b2\n{entry}\na1\nquit\n"));
        assert_eq!(game.plays(), ["O plays b2", "X plays a1"]);
        let names_cause = |line: &str| words.iter().all(|word| line.contains(word));
        assert!(game.stdout.lines().any(names_cause), "{}", game.stdout);
    }
}

#[test]
fn a_certain_draw_is_noticed_once_and_played_out() {
    let game = run(&[], "0\n4\n8\n1\n7\n6\n2\n5\n3\n");
    game.succeeds().ends_with("Draw after 9 moves.");
    assert_eq!(game.stdout.matches("will be a draw").count(), 1);
    run(&[], QUICK_WIN).never_says("will be a draw");
}

#[test]
fn a_turn_fits_a_small_terminal() {
    for (size, most_lines) in [("3", 12), ("5", 16), ("15", 22), ("26", 33)] {
        let game = run(&["--size", size], "a1\nquit\n");
        let turn = game.stdout.lines().skip_while(|&line| line != "O plays a1");
        assert!((1..=most_lines).contains(&turn.count()), "{}", game.stdout);
        assert!(game.stdout.lines().all(|line| line.chars().count() <= 80), "{}", game.stdout);
    }
}

#[test]
fn commands_cost_no_turn() {
    let game = run(&[], "HELP\nboard\n hint \nsave\nb2\nQuit\na1\n");
    game.succeeds().says("save FILE").says("Hint").says("Name the file");
    assert_eq!(game.plays(), ["O plays b2"]);
}
