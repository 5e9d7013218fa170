//! No game that is played at a terminal is lost.

use std::fs;

use serde_json::{Value, json};

use crate::support::terminal::{CTRL_C, DOWN, ESC, Terminal, UP};
use crate::support::{QUICK_WIN, Sandbox, data, fake_engine};

const LAST_GAME: &str = "state/noughts/game.toml";
const AGAIN: &str = "or r to review: ";
const PROMPT: &str = "to play> ";

fn line(sandbox: &Sandbox, args: &[&str]) -> Terminal {
    Terminal::start(sandbox, &[&["--plain"], args].concat())
}

fn listing(sandbox: &Sandbox) -> Vec<Value> {
    let run = sandbox.run(&["games", "--json"], "");
    run.succeeds().stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The moves of each game, in the order of `noughts games`.
fn games(sandbox: &Sandbox) -> Vec<String> {
    let moves = |game: &Value| sandbox.saved_moves(game["file"].as_str().unwrap()).join(" ");
    listing(sandbox).iter().map(moves).collect()
}

#[test]
fn every_game_has_a_file_and_the_last_is_listed_first() {
    let sandbox = Sandbox::new();
    sandbox.run(&["games"], "").succeeds().says("No game has been kept");
    let mut game = line(&sandbox, &["--names", "Ann,Ben"]);
    game.play(QUICK_WIN).answer(AGAIN, "y").play("c3 quit").exits(0);
    let facts =
        |game: &Value| json!([game["size"], game["in_a_row"], game["moves"], game["result"]]);
    let facts: Value = listing(&sandbox).iter().map(facts).collect();
    assert_eq!(facts, json!([["3x3", 3, 1, "open"], ["3x3", 3, 5, "o"]]));
    sandbox.run(&["games"], "").says("-1.toml  3x3, O won in 5 moves, Ann against Ben");
}

#[test]
fn trying_again_leaves_a_finished_game_whole_in_every_file() {
    let also_saved = ["--resume", "a.toml", "--save", "./a.toml"];
    let runs = ["retry 5", "undo"].map(|way| [(way, &also_saved[..2]), (way, &also_saved[..])]);
    for (way_back, args) in runs.concat() {
        let sandbox = Sandbox::new();
        line(&sandbox, &["--save", "a.toml"]).play(QUICK_WIN).answer(AGAIN, "n").exits(0);
        let mut game = line(&sandbox, args);
        game.answer(AGAIN, way_back).expect("a.toml keeps the game").play("c3 quit").exits(0);
        assert_eq!(sandbox.saved_moves("a.toml").len(), 5);
        assert_eq!(games(&sandbox), ["a1 a2 b1 b2 c3", "a1 a2 b1 b2 c1"]);
    }
}

#[test]
fn an_undo_that_is_redone_leaves_one_game() {
    let sandbox = Sandbox::new();
    let mut game = line(&sandbox, &[]);
    game.play(QUICK_WIN).answer(AGAIN, "undo").play("redo").answer(AGAIN, "n").exits(0);
    assert_eq!(games(&sandbox), ["a1 a2 b1 b2 c1"]);
}

#[test]
fn of_two_windows_the_one_just_left_is_resumed() {
    for (way_out, status) in [("quit\r", 0), (CTRL_C, 130)] {
        let sandbox = Sandbox::new();
        let (mut first, mut second) = (line(&sandbox, &[]), line(&sandbox, &[]));
        first.play("a1").expect(PROMPT);
        second.play("c3").expect(PROMPT);
        first.press(way_out).exits(status);
        assert_eq!(sandbox.saved_moves(LAST_GAME), ["a1"]);
        assert_eq!(games(&sandbox), ["a1", "c3"]);
        second.hang_up();
    }
}

#[test]
fn one_game_resumed_twice_becomes_two() {
    let sandbox = Sandbox::new();
    line(&sandbox, &[]).play("b2 quit").exits(0);
    let (mut first, mut second) = (line(&sandbox, &["--resume"]), line(&sandbox, &["--resume"]));
    second.expect(PROMPT);
    first.play("a1 quit").exits(0);
    second.press("c3\r").play("quit").exits(0);
    assert_eq!(games(&sandbox), ["b2 c3", "b2 a1"]);
}

#[test]
fn a_named_file_that_changes_under_a_run_is_left_and_the_run_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--save", "a.toml"], "b2\nquit\n").succeeds();
    let mut slow = line(&sandbox, &["--resume", "a.toml"]);
    slow.expect(PROMPT);
    sandbox.run(&["--resume", "a.toml"], "a1\nquit\n").succeeds();
    slow.press("c3\r").expect("now in a-2.toml: a.toml was changed").play("quit").exits(0);
    assert_eq!(sandbox.saved_moves("a.toml"), ["b2", "a1"]);
    assert_eq!(sandbox.saved_moves("a-2.toml"), ["b2", "c3"]);
}

#[test]
fn a_last_game_with_no_file_of_its_own_gets_one() {
    for (args, kept) in [(&[][..], &["b1", "a1 b2 c3"][..]), (&["--resume"], &["a1 b2 c3 b1"])] {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.path("state/noughts")).unwrap();
        sandbox.write(LAST_GAME, data("saved-v1.toml"));
        assert_eq!(games(&sandbox), ["a1 b2 c3"]);
        line(&sandbox, args).play("b1 quit").exits(0);
        assert_eq!(games(&sandbox), kept);
    }
}

#[test]
fn a_game_that_an_engine_forfeited_stays_ended() {
    let sandbox = Sandbox::new();
    let mut game = line(&sandbox, &["--size", "9", "--vs", &fake_engine("crashing-second")]);
    game.play("e5").answer(AGAIN, "n").exits(0);
    sandbox
        .run(&["--resume"], "")
        .succeeds()
        .has_line("X forfeits.")
        .ends_with("O wins in 1 moves.");
}

#[test]
fn an_enter_that_was_meant_for_the_game_starts_no_rematch() {
    let sandbox = Sandbox::new();
    let mut game = line(&sandbox, &[]);
    game.play("a1 a2 b1 b2").answer(PROMPT, "c1\r\rn").exits(0);
    assert!(!game.text().contains("X goes first"));

    let mut screen = Terminal::start(&sandbox, &["--size", "3"]);
    screen.shows("Move 1").press("b2\rb1\ra1\ra2\rc3\r\r\t").shows("last changed at move 2");
}

#[test]
fn the_score_survives_a_visit_to_the_menu_and_a_restart() {
    let sandbox = Sandbox::new();
    let mut screen = Terminal::start(&sandbox, &[]);
    screen
        .shows("Play a friend")
        .press("\rb2\rresign\r")
        .shows("X resigns.")
        .press_until("\r", "Move 1");
    screen.press("b2\rresign\r").shows("O resigns.").press(ESC).shows("X won in 1 move");
    screen.press(UP).press("\r").shows("1  O").shows("1  X").press_until("\r", "Move 1");
    screen.press("a1\r").shows("Move 2").press("quit\r").exits(0);
    line(&sandbox, &["--resume"]).play("score").expect("1 win for O, 1 win for X");
}

#[test]
fn the_menu_reopens_or_reviews_any_kept_game() {
    let sandbox = Sandbox::new();
    line(&sandbox, &[]).play("b2 b1 a1 a2 c3").answer(AGAIN, "y").play("c1 quit").exits(0);
    let mut screen = Terminal::start(&sandbox, &[]);
    screen.click("Kept games").shows("2 kept games").press(DOWN).press("\t");
    screen.shows("last changed at move 2").click("Esc").click("Esc menu");
    screen.click("Kept games").shows("▶ 20").press("\r").shows("Move 2, O to play");
}

#[test]
fn a_damaged_kept_game_is_named_and_hides_no_other() {
    let sandbox = Sandbox::new();
    line(&sandbox, &[]).play("b2 quit").exits(0);
    sandbox.write("state/noughts/games/bad.toml", "version = ");
    sandbox.run(&["games"], "").exits(0).complains("bad.toml").says("after 1 move");
}

#[test]
fn the_menu_resumes_the_game_that_it_offers_whatever_another_window_does() {
    let sandbox = Sandbox::new();
    let mut screen = Terminal::start(&sandbox, &[]);
    screen.shows("Play a friend").press("\rb2\r").shows("Move 2").press(ESC).shows("after 1 move");
    line(&sandbox, &[]).play("a1 c3 quit").exits(0);
    screen.press("\r").shows("O b2").press("a3\r").shows("Move 3").press("quit\r").exits(0);
    assert_eq!(games(&sandbox), ["b2 a3", "a1 c3"]);
}

#[test]
fn a_game_is_still_kept_after_the_state_folder_is_deleted() {
    let sandbox = Sandbox::new();
    let mut game = line(&sandbox, &[]);
    game.play("b2").expect(PROMPT);
    fs::remove_dir_all(sandbox.path("state/noughts")).unwrap();
    game.press("a1\r").play("quit").exits(0);
    assert_eq!(games(&sandbox), ["b2 a1"]);
}

#[test]
fn without_the_copy_of_the_last_game_the_latest_is_resumed() {
    let sandbox = Sandbox::new();
    line(&sandbox, &[]).play("a1 quit").exits(0);
    line(&sandbox, &[]).play("b2 quit").exits(0);
    fs::remove_file(sandbox.path(LAST_GAME)).unwrap();
    line(&sandbox, &["--resume"]).play("c3 quit").exits(0);
    sandbox.write(LAST_GAME, "");
    line(&sandbox, &["--resume"]).play("c1 quit").exits(0);
    assert_eq!(games(&sandbox), ["b2 c3 c1", "a1"]);
}

#[test]
fn a_long_list_of_games_turns_by_the_page() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("state/noughts/games")).unwrap();
    for number in 1..=30 {
        sandbox.write(&format!("state/noughts/games/old-{number}.toml"), data("saved-v1.toml"));
    }
    let mut screen = Terminal::start(&sandbox, &[]);
    screen.click("Kept games").shows("▶ old-30 ").click("page").click("page").shows("▶ old-1 ");
}

#[test]
fn comments_in_a_kept_game_stay_beside_its_one_header() {
    let sandbox = Sandbox::new();
    line(&sandbox, &[]).play("a1 quit").exits(0);
    sandbox.write(LAST_GAME, format!("# mine\n{}#: also mine\n", sandbox.read(LAST_GAME)));
    line(&sandbox, &["--resume"]).play("b2 c3 quit").exits(0);
    assert_eq!(sandbox.saved_moves(LAST_GAME), ["a1", "b2", "c3"]);
    let text = sandbox.read(LAST_GAME);
    for comment in ["# mine", "#: also mine", "#: file", "#: score"] {
        assert_eq!(text.matches(comment).count(), 1, "{text}");
    }
}

#[test]
fn a_named_file_that_has_ended_or_has_other_players_is_not_taken_for_the_kept_game() {
    let others: [(&[&str], &str); 2] = [
        (&["--resume", "g.toml"], "b1\nresign\n"),
        (&["--save", "g.toml", "--force", "--names", "Cy,Di"], "a1\nb1\nquit\n"),
    ];
    for (args, entries) in others {
        let sandbox = Sandbox::new();
        line(&sandbox, &["--save", "g.toml"]).play("a1 quit").exits(0);
        sandbox.run(args, entries).succeeds();
        let before = sandbox.read("g.toml");
        line(&sandbox, &["--resume"]).play("b2 quit").exits(0);
        assert_eq!(sandbox.read("g.toml"), before);
        assert_eq!(sandbox.saved_moves("g-2.toml"), ["a1", "b2"]);
    }
}
