//! The full screen, at a pseudo-terminal.

use insta::assert_snapshot;
use nix::sys::signal::Signal;

use crate::support::terminal::{CTRL_C, DOWN, ESC, LEFT, RIGHT, Terminal, UP};
use crate::support::{Sandbox, fake_engine};

const UNDO: &str = "\x1a";
const REDO: &str = "\x19";
const SAVE: &str = "\x13";

const KEPT_GAME: &str = "state/noughts/game.toml";
/// X's first move loses.
const O_WINS: &str = "b2\rb1\ra1\ra2\rc3\r";

fn game(sandbox: &Sandbox, args: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(sandbox, &[&["--seed", "1"], args].concat());
    terminal.shows("in a row wins");
    terminal
}

#[test]
fn arrows_the_mouse_and_every_typed_form_play_a_move() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(&[UP, UP, LEFT, " ", RIGHT, "\r"].concat()).shows("Move 3");
    screen.click("8").shows("Move 4").press("4\r2, 1\rC2\r").shows("Move 7");
    assert_eq!(sandbox.saved_moves(KEPT_GAME), ["a1", "b1", "c3", "b2", "a2", "c2"]);
    screen.press("b2\r").shows("taken").press("z9\r").shows("off the board").shows("Move 7");
}

#[test]
fn every_column_letter_starts_a_move() {
    let sandbox = Sandbox::new();
    let cells: Vec<String> = ('a'..='z').map(|letter| format!("{letter}1")).collect();
    game(&sandbox, &["--size", "26"]).press(&(cells.join("\r") + "\r")).shows("Move 27");
    assert_eq!(sandbox.saved_moves(KEPT_GAME), cells);
}

#[test]
fn a_win_is_marked_and_one_key_starts_the_rematch() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--names", "Ann,Ben"]);
    assert_snapshot!("win", screen.press(O_WINS).shows("O wins in 5 moves.").screen());
    screen.press_until("\r", "Move 1, Ben (X) to play").shows("1  Ann (O)");
}

#[test]
fn the_review_opens_at_the_fault_and_the_player_can_try_again() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(O_WINS).press("\t");
    assert_snapshot!("review", screen.shows("last changed at move 2").screen());
    screen.press(LEFT).shows("Move 1, O at b2: this keeps the draw.");
    screen.press(DOWN).press("t").shows("Move 2, X to play");
    assert_eq!(sandbox.saved_moves(KEPT_GAME), ["b2"]);
}

#[test]
fn a_faults_lines_are_stepped_through_and_the_graph_is_clicked() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(O_WINS).press("\t").shows("last changed at move 2");
    screen.press("w").shows("After move 2 (proved): 1 of 5.");
    screen.press(RIGHT).press("next\r").shows("3 of 5.");
    screen.press("b").shows("In place of move 2").press(ESC).shows("last changed at move 2");
    screen.press(RIGHT).shows("Move 3, O at a1").click("O  O  O  O").shows("Move 2, X at b1");
}

#[test]
fn words_typed_after_a_game_or_in_its_review_are_not_taken_for_keys() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(O_WINS).press("review\r").shows("last changed at move 2");
    screen.press(SAVE).press("lost.toml\r").shows("Saved");
    screen.press("\t").shows("last changed at move 2").press("quit\r").exits(0);
    assert_eq!(sandbox.saved_moves("lost.toml").len(), 5);
    assert_eq!(sandbox.saved_moves(KEPT_GAME).len(), 5);
}

#[test]
fn the_board_stays_still_in_a_review_and_a_narrow_one_is_whole() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    let rule = |screen: &mut Terminal| screen.screen().lines().position(|line| line.contains('┼'));
    let at_fault = rule(screen.press(O_WINS).press("\t").shows("last changed at move 2"));
    assert_eq!(rule(screen.press(LEFT).shows("Move 1, O at b2")), at_fault);
    screen.press(RIGHT).shows("Move 2, X at b1").resize(40, 14).shows("answer a1.");
    screen.resize(30, 12).shows("move 2.");
}

#[test]
fn a_review_under_way_does_not_hold_up_the_rematch() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--size", "26", "--nodes", "1000000000000"]);
    screen.press("a1\rm9\ra2\rp20\ra3\rt5\ra4\rf22\ra5\r\t").shows("Reviewing");
    screen.press("\r").shows("Move 1, X to play").press(ESC).exits(0);
}

#[test]
fn the_help_scrolls_in_a_small_terminal() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("?").shows("Esc back").resize(40, 14).shows("↑↓ more");
    screen.press(&DOWN.repeat(40)).shows("doubt").press(ESC).shows("Move 1");
}

#[test]
fn a_large_terminal_keeps_the_words_near_the_board() {
    let sandbox = Sandbox::new();
    let screen = game(&sandbox, &[]).resize(200, 60).shows("Esc quit").screen();
    let used: Vec<&str> = screen.trim_matches('\n').lines().collect();
    assert!(used.len() <= 25, "{screen}");
    assert!(used.iter().all(|line| line.is_empty() || line.starts_with(&" ".repeat(60))));
}

#[test]
fn a_long_name_leaves_room_for_its_mark() {
    let sandbox = Sandbox::new();
    game(&sandbox, &["--names", "Alexandrina-Victoria,Ben"]).shows("0  Alexandrina… (O)");
}

#[test]
fn the_board_scrolls_to_the_computers_move() {
    let sandbox = Sandbox::new();
    let from = format!("x./x./../../.o/o.{} o", "/..".repeat(20));
    let mut screen = game(&sandbox, &["--from", &from, "-k", "3", "--vs", "best"]);
    screen.press(&DOWN.repeat(30)).shows(" 26 ·").press("\r").shows("X plays a3").shows("  1*X*");
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_program() {
    let sandbox = Sandbox::new();
    let mut screen = Terminal::start_detached(&sandbox, &["--size", "3"]);
    screen.shows("Move 1");
    assert!(screen.ends_when_closed());
}

#[test]
fn a_hint_gives_its_reason_and_a_key_shows_every_value() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--from", "oo./.x./... x"]);
    screen.press("\t").shows("Hint: try c1 (2). It blocks O's line.");
    screen.press("\x01").shows("Analysis").press(ESC).shows("Hint: try c1 (2).");
    assert_snapshot!("values", screen.press("=").shows("│   loss").screen());
    assert_snapshot!("help", screen.press("?").shows("Esc back").screen());
}

#[test]
fn undo_redo_and_save_have_keys() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("a1\rb2\r").press(UNDO).press(UNDO).shows("Took back a1.");
    screen.press(REDO).shows("Put back a1.").press(SAVE).press("my game.toml\r").shows("Saved");
    assert_eq!(sandbox.saved_moves("my game.toml"), ["a1"]);
}

#[test]
fn gomoku_fits_and_a_larger_board_scrolls() {
    let sandbox = Sandbox::new();
    let mut gomoku = game(&sandbox, &["--size", "15", "--rows-from", "top"]);
    assert_snapshot!(
        "gomoku",
        gomoku.press("h8\ri9\r").press(LEFT).press("x").shows(": x").screen()
    );
    let mut largest = game(&sandbox, &["--size", "26"]);
    assert!(!largest.screen().contains(" 26 ·"));
    largest.press(&DOWN.repeat(30)).shows(" 26 ·").press(&UP.repeat(30)).shows("  1 ·");
}

#[test]
fn a_ready_made_game_counts_rows_as_on_the_menu_unless_it_is_told_or_piped() {
    let saved_moves = |flags: &str| {
        let sandbox = Sandbox::new();
        let mut screen = game(&sandbox, &Vec::from_iter(flags.split(' ')));
        screen.press("a1\r").shows("plays a1").press(ESC).exits(0);
        sandbox.saved_moves(KEPT_GAME)
    };
    for flags in ["--rule renju", "--rule caro", "--size 15", "--size 15 --rule exact"] {
        assert_eq!(saved_moves(flags), ["a15"], "{flags}");
    }
    for flags in ["--rule renju --rows-from top", "--size 9", "--size 15 -k 4"] {
        assert_eq!(saved_moves(flags), ["a1"], "{flags}");
    }
    // If this counted from the top, it would take the cell that is typed next.
    assert_eq!(saved_moves("--rule renju --from a15"), ["a15"]);

    let sandbox = Sandbox::new();
    sandbox.run(&["--rule", "renju", "--save", "piped.toml"], "a1\nquit\n").succeeds();
    assert_eq!(sandbox.saved_moves("piped.toml"), ["a1"]);
}

#[test]
fn resizing_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--size", "4"]);
    screen.press("b2\rc").shows("to play: c").resize(20, 5).shows("Too small");
    assert_snapshot!("narrow", screen.resize(40, 14).shows("to play: c").screen());
    screen.resize(200, 60).shows("to play: c").press("3\r").shows("X plays c3");
}

#[test]
fn nothing_is_played_unseen_in_a_terminal_that_is_too_small() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("b2\r").shows("Move 2").resize(20, 5).shows("Too small");
    screen.press(&[UP, " ", "a1\r", ESC].concat()).exits(0);
    assert_eq!(sandbox.saved_moves(KEPT_GAME), ["b2"]);
}

#[test]
fn a_move_shows_and_keys_work_while_the_computer_thinks() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--size", "15", "--vs", "best", "--time", "10m"]);
    screen.press("h8\r").shows("best (X) is thinking").shows("1  O h8");
    screen.press("a1\r").shows("It is best (X)'s turn").press(UNDO).shows("Move 1, O to play");
    screen.press("h8\r").shows("is thinking").press(ESC).exits(0);
}

#[test]
fn two_computers_can_be_watched_and_an_engine_can_forfeit() {
    let sandbox = Sandbox::new();
    let mut watched = game(&sandbox, &["--o", "best", "--x", "best", "--size", "1x2"]);
    watched.shows("O plays").shows("Draw after 2 moves.");
    let mut played = game(&sandbox, &["--size", "9", "--vs", &fake_engine("crashing-second")]);
    played.press("e5\r").shows("X forfeits").shows("rematch");
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let ways_out: [fn(&mut Terminal) -> &mut Terminal; 4] = [
        |screen| screen.press(ESC).exits(0),
        |screen| screen.press("quit\r").exits(0),
        |screen| screen.press("b").press(CTRL_C).exits(130),
        |screen| screen.signal(Signal::SIGTERM),
    ];
    for leave in ways_out {
        let sandbox = Sandbox::new();
        let mut screen = game(&sandbox, &[]);
        assert!(!screen.press("b2\r").shows("Move 2").is_ordinary());
        assert!(leave(&mut screen).is_ordinary());
        assert_eq!(sandbox.saved_moves(KEPT_GAME), ["b2"]);
    }
}

#[test]
fn help_the_version_and_errors_never_take_the_terminal() {
    let runs: [(&[&str], u32); 4] =
        [(&["--help"], 0), (&["--version"], 0), (&["--size", "99"], 2), (&["--resume", "none"], 2)];
    for (args, status) in runs {
        let raw = Terminal::start(&Sandbox::new(), args).exits(status).raw();
        assert!(!raw.contains("\x1b[?"), "{raw:?}");
    }
}

#[test]
fn a_failing_save_is_shown_after_the_computers_reply_and_on_leaving() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--vs", "easy", "--save", "missing/game.toml"]);
    assert!(screen.press("a1\r").shows("Move 3").screen().contains("The game is not saved"));
    assert!(screen.press(ESC).exits(0).screen().contains("The game is not saved"));
}

#[test]
fn a_move_can_be_shown_or_retried_by_its_number() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(O_WINS).press("show 4\r").shows("Move 4, X at a2: X was already lost.");
    screen.press("retry 3\r").shows("Move 3, O to play").press("show 7\r").shows("from 1 to 2");
}

#[test]
fn an_arrow_or_a_click_drops_what_was_typed() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("asd").press(LEFT).press("\r").shows("O plays a2");
    screen.press("asd").click("8").shows("X plays c3").press(UP).press("\r").shows("O plays c2");
}

#[test]
fn the_mouse_alone_reaches_the_review_a_move_and_the_rematch() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press(O_WINS).click("review").shows("last changed at move 2");
    screen.click("X a2").shows("Move 4, X at a2").click("←").shows("Move 3, O at a1");
    screen.click("→").shows("Move 4, X at a2").click("rematch").shows("Move 1, X to play");
    screen.click("help").click("Esc back").click("Esc quit").exits(0);
}

#[test]
fn the_key_for_resigning_asks_first() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("b2\r\x12").shows("giving up. Press y or n.").press("\r").shows("O plays b2");
    screen.press("\x12").click("resign").shows("X resigns.").shows("O wins in 1 moves.");
}

#[test]
fn a_name_stays_text() {
    let sandbox = Sandbox::new();
    game(&sandbox, &["--names", "\x1b[2JAnn,Ben"]).shows("\\u{1b}[2JAnn (O) to play");
}

#[test]
fn the_analysis_board_rates_moves_for_either_side_and_leaves_the_game_alone() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &["--x", "easy"]);
    screen.press("\x01").shows("Analysis: move 1, O to play").shows("Proved: a draw.");
    screen.press("a1\rb2\rc3\ra3\r").shows("Proved: O wins.").shows("1. c1: wins in 2");
    screen.press("\t").shows("Analysis: move 6, X to play");
    screen.press(&UNDO.repeat(2)).press("a2\r").shows("Proved: a draw.");
    screen.press(SAVE).press("kept.toml\r").shows("Saved");
    screen.press(ESC).shows("Move 1, O to play");
    for file in ["kept.toml", KEPT_GAME] {
        assert!(sandbox.read(file).contains("a1 b2 c3 (a3 c1) (a2)"), "{}", sandbox.read(file));
    }
}

#[test]
fn comments_are_shown_as_text_in_play_and_on_the_analysis_board() {
    let sandbox = Sandbox::new();
    let start = "version = 3\nsize = '3x3'\nin_a_row = 3\nfirst = 'o'\nmoves = ['b2']\n";
    sandbox.write(
        "g.toml",
        format!("{start}study = \"b2 {{The centre}} a1 {{A corner\\u001b[2J}}\"\n"),
    );
    let mut screen = Terminal::start(&sandbox, &["--resume", "g.toml"]);
    screen
        .shows("Move 2")
        .press("\x01")
        .shows("The centre")
        .press(REDO)
        .shows("A corner\\u{1b}[2J");
    screen.press(ESC).shows("Move 2, X to play").press("a1\r").shows("A corner");
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_takes_it_again() {
    let sandbox = Sandbox::new();
    let mut screen = game(&sandbox, &[]);
    screen.press("b2\r").shows("Move 2").send(Signal::SIGTSTP);
    screen.until(|it| !it.screen().contains("Move 2"));
    crate::support::wait_until("a shell could use the terminal", || screen.is_ordinary());
    screen.await_suspension().send(Signal::SIGCONT).shows("Move 2").click("8").shows("Move 3");
    assert!(!screen.is_ordinary());
}

#[test]
fn a_board_on_which_wins_are_rare_is_said_to_be_once_and_only_at_a_terminal() {
    let sandbox = Sandbox::new();
    let mut screen = Terminal::start(&sandbox, &["--size", "5"]);
    assert!(!screen.shows("-k 4").press("a1\r").shows("Move 2").screen().contains("-k 4"));
    assert!(!game(&sandbox, &["--size", "5", "-k", "4"]).screen().contains("rare"));
    sandbox.run(&["--size", "5"], "quit\n").succeeds().never_says("-k 4");
}
