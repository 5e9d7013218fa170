//! Playing and inspecting a trained agent.

use std::fs::{self, File};

use crate::support::Sandbox;

/// Holds `a`, an agent for four in a row on 5x5.
fn with_agent() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["train", "--out", "a", "--size", "5", "-k", "4", "--episodes", "100"], "")
        .succeeds();
    sandbox
}

#[test]
fn an_agent_brings_its_own_board_and_plays_no_other() {
    let sandbox = with_agent();
    sandbox
        .run(&["--vs", "agent:a", "--save", "g"], "e5\nquit\n")
        .says("4 in a row")
        .says("X plays");
    assert_eq!(sandbox.run(&["--resume", "g"], "undo\ne4\nquit\n").succeeds().plays().len(), 2);
    sandbox
        .run(&["--o", "agent:a", "--from", &["....."; 5].join("/")], "quit\n")
        .says("4 in a row");
    sandbox.run(&["match", "easy", "agent:a", "--games", "2"], "").says("5x5 with 4 in a row");

    sandbox.run(&["--vs", "agent:a", "--size", "3"], "").is_refused("the agent is for 5x5");
    sandbox
        .run(&["--vs", "agent:a", "--from", "o../.../..."], "")
        .is_refused("the agent plays 5x5");
    sandbox.run(&["inspect", "a", "o../.../..."], "").is_refused("the agent plays 5x5");
}

#[test]
fn inspect_rates_each_free_cell() {
    let sandbox = Sandbox::new();
    sandbox.run(&["train", "--out", "a", "--episodes", "5000", "--seed", "1"], "").succeeds();
    let report = sandbox.run(&["inspect", "a", "-oo/-x-/---", "x", "--json"], "").succeeds().json();
    assert_eq!((&report["size"], &report["in_a_row"]), (&"3x3".into(), &3.into()));
    assert_eq!(report["episodes"], 5000);
    assert_eq!(report["ratings"].as_object().unwrap().len(), 6);
    assert_eq!([&report["ratings"]["a1"], &report["ratings"]["c3"]], [0.0, -0.99]);
    sandbox
        .run(&["inspect", "a", ".oo/.x./..."], "")
        .says(" 1    0    O    O")
        .says("would play a1.");
    sandbox.run(&["inspect", "a"], "").says("Others look as good, but it has tried them less");
    sandbox.run(&["inspect", "a", "ooo/xx./..."], "").succeeds().says("The game is over");
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let sandbox = with_agent();
    sandbox.write("cut", &fs::read(sandbox.path("a")).unwrap()[..500]);
    sandbox.write("text", "version = 1");
    sandbox.write("newer", "noughts agent 7\n");
    File::create(sandbox.path("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (file, cause) in [
        ("cut", "damaged or cut short"),
        ("text", "not an agent file"),
        ("newer", "version 7"),
        ("huge", "1 GiB"),
        (".", "folder"),
        ("missing", "no such file"),
    ] {
        sandbox.run(&["inspect", file], "").is_refused(cause);
        sandbox.run(&["--vs", &format!("agent:{file}")], "").is_refused(cause);
    }
}

#[test]
fn a_saved_game_finds_its_own_agent_from_any_folder_or_says_that_it_has_changed() {
    let sandbox = Sandbox::new();
    let train = |file, seed| {
        let args = ["train", "--out", file, "--episodes", "50", "--seed", seed, "--force"];
        sandbox.run(&args, "").succeeds();
    };
    std::fs::create_dir(sandbox.path("other")).unwrap();
    train("my.agent", "1");
    sandbox.write("other/my.agent", "not the one");
    sandbox.run(&["--vs", "my.agent", "--save", "g.toml"], "b2\nquit\n").succeeds().says("X plays");
    let from_the_other_folder = || -> crate::support::Run {
        let mut command =
            assert_cmd::Command::from_std(sandbox.command(&["--resume", "../g.toml"]));
        command.current_dir(sandbox.path("other")).write_stdin("quit\n").output().unwrap().into()
    };
    from_the_other_folder().succeeds().never_says("changed");
    train("my.agent", "2");
    from_the_other_folder().succeeds().says("my.agent").says("changed");
}
