//! The folder of a match or a tournament, and going on from it.

use std::fs;

use crate::support::{Run, Sandbox, data, fake_engine, wait_until};

fn run(sandbox: &Sandbox, args: &str) -> Run {
    sandbox.run(&Vec::from_iter(args.split(' ')), "")
}

fn games_in(sandbox: &Sandbox, folder: &str) -> usize {
    let files = fs::read_dir(sandbox.path(folder)).into_iter().flatten().flatten();
    files.filter(|file| file.file_name().to_string_lossy().starts_with("game-")).count()
}

#[test]
fn a_run_that_is_killed_again_and_again_ends_as_if_it_never_was() {
    let (sandbox, args) =
        (Sandbox::new(), "tournament easy medium random --size 7 --games 60 --seed 1 --json");
    let saved = format!("{args} --save-dir run --resume");
    for _ in 0..5 {
        let enough = (games_in(&sandbox, "run") + 7).min(180);
        let mut program = sandbox.spawn(&Vec::from_iter(saved.split(' ')));
        wait_until("more games are saved", || games_in(&sandbox, "run") >= enough);
        program.kill().unwrap();
        program.wait().unwrap();
    }
    assert_eq!(run(&sandbox, &saved).exits(0).json(), run(&sandbox, args).succeeds().json());
    assert_eq!(run(&sandbox, "games run/games.sgf --json").succeeds().stdout.lines().count(), 180);
}

#[test]
fn a_stopped_run_goes_on_when_it_is_run_again_and_a_finished_one_is_left_alone() {
    let (sandbox, args) = (Sandbox::new(), "match easy random --games 20 --save-dir run --json");
    let whole = run(&sandbox, args).succeeds().json();
    run(&sandbox, args).is_refused("a finished run");
    fs::remove_file(sandbox.path("run/game-007.toml")).unwrap();
    assert_eq!(run(&sandbox, args).exits(0).complains("19 games").json(), whole);
    run(&sandbox, "match hard random --games 4 --save-dir run --force").succeeds();
    assert_eq!(games_in(&sandbox, "run"), 4);
}

#[test]
fn a_change_of_settings_is_refused_by_name() {
    let (sandbox, args) =
        (Sandbox::new(), "match a=easy random --size 5 --games 2 --seed 1 --save-dir run");
    run(&sandbox, args).succeeds();
    for (was, is, cause) in [
        ("a=easy", "a=hard", "the player a was easy, and is now hard"),
        ("a=easy", "b=easy", "the list of players"),
        ("--size 5", "--size 6", "--size was 5x5"),
        ("--games 2", "--games 4", "--games was 2"),
        ("--seed 1", "--seed 2", "--seed"),
        ("--seed 1", "--nodes 9", "--nodes"),
        ("--seed 1", "--clock 1m", "--clock"),
        ("--seed 1", "--rule misere", "--rule"),
        ("--seed 1", "--openings level", "--openings"),
        ("--seed 1", "--time-for a=3s", "--time-for"),
    ] {
        run(&sandbox, &format!("{} --resume", args.replace(was, is))).is_refused(cause);
    }
    run(&sandbox, &format!("{args} --resume --threads 1")).exits(0);
}

#[cfg(unix)]
#[test]
fn an_engine_that_was_built_again_is_another_player() {
    for command in [
        "./mine",
        "mine",
        "sh mine",
        "sh -e mine",
        "./mine --log log",
        "./mine -l log",
        "env sh -e bare.sh",
    ] {
        let sandbox = Sandbox::new();
        let play_with = |version: &str| {
            let build = format!(
                "printf '#!/bin/sh\n# {version}\n' > mine; chmod +x mine; echo >> log; \
                 echo '# {version}' > bare.sh"
            );
            let play =
                format!("match 'engine:{command}' random --size 5 --games 2 --openings none");
            let script =
                format!(r#"{build}; PATH="$PWD:$PATH" "$0" {play} --save-dir run --resume"#);
            sandbox.run_script(&script, "")
        };
        play_with("old").exits(0);
        play_with("old").exits(0);
        play_with("new").is_refused(&format!("was engine:{command} with the checksum"));
    }
}

#[test]
fn a_damaged_game_is_named() {
    let (sandbox, args) = (Sandbox::new(), "match easy random --games 2 --save-dir run --resume");
    run(&sandbox, args).succeeds();
    sandbox.write("run/game-002.toml", "");
    run(&sandbox, args).is_refused("game-002.toml can't be used");
}

#[test]
fn the_sgf_has_openings_times_and_scores_and_the_log_has_what_an_engine_said() {
    let (sandbox, engine) = (Sandbox::new(), fake_engine("scoring"));
    sandbox.write("openings", "0,0, 1,1\n");
    let flags =
        "--size 7 --games 2 --time 1m --pause 0 --openings openings --save-dir .".split(' ');
    sandbox
        .run(&Vec::from_iter(["match", "random", &engine].into_iter().chain(flags)), "")
        .succeeds();
    let (sgf, log) = (sandbox.read("games.sgf"), sandbox.read("player-2.log"));
    assert!(sgf.matches("OPENINGMOVES[2]").count() == 2 && sgf.contains("ms, score -M5]"), "{sgf}");
    assert!(
        log.contains("game 2: MESSAGE Depth 3") && log.contains("warning") && !log.contains('\x1b'),
        "{log}"
    );
}

#[test]
fn a_log_stays_small_however_much_an_engine_says() {
    let (sandbox, engine) = (Sandbox::new(), fake_engine("endless-messages"));
    let flags = "--size 7 --games 8 --time 1m --openings none --save-dir .".split(' ');
    sandbox
        .run(&Vec::from_iter(["match", "random", &engine].into_iter().chain(flags)), "")
        .exits(0);
    for name in ["player-2.log", "player-2.log.old"] {
        assert!((1..=1 << 20).contains(&sandbox.read(name).len()));
    }
}

/// The sample never changes.
#[test]
fn a_folder_of_version_1_goes_on() {
    let sandbox = Sandbox::new();
    for name in ["match.toml", "game-001.toml", "game-003.toml"] {
        sandbox.write(name, data(&format!("match-v1/{name}")));
    }
    let args =
        "match mine=easy random --size 7 --games 4 --clock 1m --openings level --save-dir . --json";
    assert_eq!(run(&sandbox, args).exits(0).complains("2 games").json()["games"], 4);
    assert_eq!(sandbox.read("game-003.toml"), data("match-v1/game-003.toml"));
}
