//! `--puzzle`.

use crate::support::run;

#[test]
fn a_seed_gives_the_same_puzzle_as_json_and_as_a_game() {
    let args = ["--puzzle", "1", "--seed", "3"];
    let puzzle = run(&[&args[..], &["--json"]].concat(), "").succeeds().json();
    assert_eq!(puzzle["win_in"], 1);
    let position = puzzle["position"].as_str().unwrap();
    let solution = puzzle["solutions"][0].as_str().unwrap();
    let game = run(&args, format!("position\n{solution}\n"));
    game.succeeds().has_line("O to play and win in 1.").says(position).says("Solved!");
}

#[test]
fn a_gomoku_puzzle_agrees_with_the_solver() {
    let args = ["--puzzle", "3", "--rule", "renju", "--seed", "1", "--nodes", "1000000", "--json"];
    let puzzle = run(&args, "").succeeds().json();
    let position = puzzle["position"].as_str().unwrap();
    let solved = run(&["solve", position, "--rule", "renju", "--line", "--json"], "").json();
    assert_eq!((&solved["win_in"], &solved["quickest"]), (&3.into(), &true.into()));
    assert!(puzzle["solutions"].as_array().unwrap().contains(&solved["line"][0]));
}

#[cfg(unix)]
#[test]
fn a_puzzle_is_resumed_with_its_goal() {
    use crate::support::Sandbox;
    use crate::support::terminal::Terminal;

    let sandbox = Sandbox::new();
    let mut game =
        Terminal::start(&sandbox, &["--plain", "--puzzle", "2", "--size", "15", "--seed", "1"]);
    game.play("a1 quit");
    game.exits(0);
    sandbox.run(&["--resume"], "quit\n").succeeds().says("O to play and win in 2.");
}

#[test]
fn a_puzzle_that_cannot_be_had_is_refused() {
    run(&["--puzzle", "6"], "").is_refused("no puzzle with a win in 6 was found on 3x3");
    run(&["--puzzle", "0"], "").is_refused("a win in 1 to");
    run(&["--puzzle", "99", "--size", "15"], "").is_refused("a win in 1 to");
    run(&["--puzzle", "--vs", "easy"], "").is_refused("--vs");
}
