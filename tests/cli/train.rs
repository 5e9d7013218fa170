//! `noughts train`

use std::fs;

use crate::support::{Run, Sandbox, fake_engine};

fn train(sandbox: &Sandbox, flags: &str) -> Run {
    sandbox.run(&Vec::from_iter(format!("train {flags}").split(' ')), "")
}

/// From the first heading on, the report can be read in 80 by 24, above the shell's prompt.
#[track_caller]
fn assert_fits_a_window(run: &Run) {
    let report = run.stdout.lines().skip_while(|line| !line.starts_with("Test games"));
    let height: usize = report.map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!((1..=23).contains(&height), "{}", run.stdout);
}

#[test]
fn one_command_makes_an_agent_with_no_mistake_and_says_how_to_play_it() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["train", "--out", "my agent", "--seed", "1"], "");
    run.succeeds().says("Test games against easy").says("█");
    assert_fits_a_window(&run);
    let quote = if cfg!(windows) { '"' } else { '\'' };
    assert!(run.last_line().ends_with(&format!("noughts --vs {quote}agent:my agent{quote}")));
    assert_eq!(sandbox.run(&["audit", "agent:my agent", "--json"], "").json()["mistakes"], 0);
}

#[test]
fn a_file_named_like_a_flag_is_printed_as_a_path() {
    train(&Sandbox::new(), "--out=-a --episodes 1").succeeds().says("noughts inspect ./-a");
}

#[test]
fn a_seed_gives_the_same_file_whether_or_not_it_is_tested_or_resumed() {
    for board in ["--size 3", "--size 6 -k 4 --learner patterns", "--size 3 --opponent medium"] {
        let sandbox = Sandbox::new();
        train(&sandbox, &format!("--out a --seed 7 --episodes 900 {board} --json")).succeeds();
        train(&sandbox, &format!("--out b --seed 7 --episodes 900 {board} --log log")).succeeds();
        train(&sandbox, &format!("--out c --seed 7 --episodes 250 {board}")).succeeds();
        let figures = train(&sandbox, "--resume c --seed 7 --episodes 650 --json").json();
        assert_eq!([&figures["episodes"], &figures["new_episodes"]], [900, 650]);
        let [a, b, c] = ["a", "b", "c"].map(|name| fs::read(sandbox.path(name)).unwrap());
        assert!(a == b && a == c, "{board}");
    }
}

#[test]
fn the_log_and_the_plot_show_it_learning() {
    let sandbox = Sandbox::new();
    train(&sandbox, "--out a --seed 1 --episodes 4,000 --log log.csv --plot plot.svg").succeeds();
    let log = sandbox.read("log.csv");
    let rows: Vec<Vec<&str>> = log.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0], ["episodes", "seconds", "wins", "draws", "losses", "mistakes"]);
    let (first, last) = (&rows[1], &rows[rows.len() - 1]);
    // An agent that knows nothing might go wrong wherever that can be done.
    assert_eq!(
        [first[0], first[5], last[0], last[4], last[5]],
        ["0", "3191", "4000", "0.0000", "0"]
    );
    assert!(
        sandbox.read("plot.svg").starts_with("<svg") && sandbox.read("plot.svg").contains("lost")
    );

    train(&sandbox, "--out b --size 5 --episodes 10 --log large.csv").succeeds();
    assert!(sandbox.read("large.csv").lines().skip(1).all(|row| row.split(',').nth(5) == Some("")));
}

#[test]
fn no_budget_at_all_still_writes_every_file() {
    for budget in ["--episodes 0", "--time 0", "--time 0 --size 9 --threads 2"] {
        let sandbox = Sandbox::new();
        let run = train(&sandbox, &format!("--out a {budget} --log b --plot c --json"));
        assert_eq!(run.succeeds().json()["episodes"], 0);
        assert_eq!(sandbox.listing(), ["a", "b", "c"]);
    }
}

#[test]
fn the_experiments_are_recorded_and_carried_on() {
    let sandbox = Sandbox::new();
    let book = "--opponent medium --epsilon 0.25 --draw-value -1 --no-symmetry";
    train(&sandbox, &format!("--out a --episodes 50 {book} --step-size 0.5")).succeeds();
    train(&sandbox, "--resume a --episodes 20 --learn-from-exploration").succeeds();
    train(&sandbox, "--resume a --episodes 10 --opponent itself").succeeds();
    sandbox
        .run(&["inspect", "a"], "")
        .says("table, without symmetry")
        .says("50 against medium: epsilon 0.25, step size 0.5, draw value -1")
        .says("20 against medium: epsilon 0.25, step size 0.5, draw value -1")
        .says("10 against itself")
        .says("learning from exploration");
}

#[test]
fn what_cannot_work_is_refused_before_training() {
    let sandbox = Sandbox::new();
    train(&sandbox, "--out old --episodes 1").succeeds();
    for (flags, cause) in [
        ("--out missing/a", "missing/a can't be written"),
        ("--out a/", "a/ can't be written"),
        ("--out a --plot missing/p.svg", "missing/p.svg can't be written"),
        ("--out a --log ./a", "named twice"),
        ("--out old", "already exists"),
        ("--resume old --out a --log old", "already exists"),
        ("--out a --plot p.PNG", "only SVG, so name p.svg"),
        ("--out a --episodes 1,5", "use a whole number"),
        ("--out a --epsilon 2", "epsilon can't be 2"),
        ("--out a --step-size nan", "step size can't be NaN"),
        ("--out a --opponent human", "only a computer"),
        ("--out a --learner network --opponent easy", "learns only against itself"),
        ("--out a --learner network --draw-value -1", "leave out --draw-value"),
        ("--out a --test-against agent:none", "none can't be used"),
        ("--resume old --size 4", "the agent is for 3x3"),
        ("--resume old --learner patterns", "leave out --learner"),
        ("--resume old --no-symmetry", "leave out --no-symmetry"),
        ("--resume none", "none can't be used"),
    ] {
        train(&sandbox, &format!("{flags} --time 1h")).is_refused(cause);
        assert_eq!(sandbox.listing(), ["old"]);
    }
}

#[test]
fn an_opponent_that_fails_loses_no_learning_and_is_never_started_by_the_file() {
    let sandbox = Sandbox::new();
    let engine = fake_engine("crashing-second");
    let run = sandbox.run(
        &["train", "--out", "a", "--size", "9", "--seed", "1", "--json", "--opponent", &engine],
        "",
    );
    assert_eq!(run.exits(1).complains("the opponent failed").json()["episodes"], 1);
    train(&sandbox, "--resume a").is_refused("a file never starts a program");
}

#[test]
fn a_run_that_is_cut_short_says_how_to_go_on_and_counts_no_forfeit_as_a_win() {
    let sandbox = Sandbox::new();
    let engine = fake_engine("crashing-second");
    let args = ["train", "--out", "a", "--size", "9", "--log", "log", "--opponent", &engine];
    sandbox.run(&args, "").exits(1).says("stopped early").says("noughts train --resume a");
    assert_eq!(sandbox.read("log").lines().count(), 1);
}

#[test]
fn a_large_board_gets_a_network_whatever_its_budget_unless_a_flag_asks_for_more() {
    for (flags, learner) in [
        ("--size 5 --time 0", "network"),
        ("--size 4 --time 0", "table"),
        ("--size 5 --episodes 1", "network"),
        ("--size 5 --time 0 --epsilon 0.2", "network"),
        ("--size 5 --time 0 --discount 0.5", "patterns"),
        ("--size 5 --time 0 --opponent easy", "patterns"),
        ("--size 5 --time 0 --opponent itself", "network"),
        ("--size 5 --time 0 --test-against hard", "network"),
        ("--episodes 1 --learner Network", "network"),
    ] {
        let sandbox = Sandbox::new();
        let run = train(&sandbox, &format!("--out a --json {flags}"));
        assert_eq!(run.exits(0).stderr.contains("the learner is patterns"), learner == "patterns");
        let report = sandbox.run(&["inspect", "a", "--json", "--nodes", "9"], "").json();
        assert_eq!(report["learner"], learner, "{flags}");
    }
}

#[test]
fn a_networks_tests_move_up_and_the_run_says_which_levels_it_beats() {
    let sandbox = Sandbox::new();
    let flags = "--size 6 -k 4 --learner network --seed 1 --episodes 400";
    let run = train(&sandbox, &format!("--out a {flags} --log log --plot plot.svg"));
    assert_fits_a_window(&run);
    run.succeeds().says("Test games against easy").says("medium").says("It beats easy");
    let log = sandbox.read("log");
    assert!(log.starts_with("episodes,seconds,wins,draws,losses,mistakes,against\n"), "{log}");
    assert!(sandbox.read("plot.svg").contains("medium, hard"));

    train(&sandbox, &format!("--out b {flags} --threads 1 --test-against random"))
        .says("Test games against random");
    assert!(fs::read(sandbox.path("a")).unwrap() == fs::read(sandbox.path("b")).unwrap());
    assert_eq!(train(&sandbox, "--resume a --episodes 20 --json").json()["episodes"], 420);
    sandbox.run(&["inspect", "a", "--nodes", "500"], "").says("instinct").says("It would play");
}

#[test]
fn only_a_run_with_no_budget_says_how_long_it_will_take() {
    let sandbox = Sandbox::new();
    train(&sandbox, "--out a").says("This should take").says("never lost to hard or best");
    assert!(!train(&sandbox, "--out b --episodes 9").stdout.contains("should take"));
}

#[test]
fn more_training_leaves_patterns_no_worse_against_hard() {
    let sandbox = Sandbox::new();
    let scores = [
        "--out a --size 5 -k 4 --learner patterns --episodes 20000",
        "--resume a --episodes 3000 --step-size 1 --epsilon 1",
    ]
    .map(|flags| {
        train(&sandbox, &format!("{flags} --seed 1 --json")).succeeds();
        let tally = sandbox
            .run(&["match", "agent:a", "hard", "--games", "400", "--seed", "2", "--json"], "")
            .json();
        tally["wins"].as_i64().unwrap() - tally["losses"].as_i64().unwrap()
    });
    assert!(scores[1] >= scores[0], "{scores:?}");
}
