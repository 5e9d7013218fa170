//! Files of several games, and what `convert` keeps of them.

use serde_json::{Value, json};

use crate::support::Sandbox;

const GAMES: [&str; 3] = [
    "(;GM[4]PB[Ann]PW[Ben]RE[W+T]EV[Cup];B[hh]C[Centre](;W[ii]TR[aa])(;W[jj]))\n",
    "(;GM[4];B[hh];W[hh])\n",
    "(;GM[4];B[aa])\n",
];

fn with_a_collection() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("all.sgf", GAMES.concat());
    sandbox
}

#[test]
fn a_file_is_not_converted_onto_itself_if_its_notes_would_go() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.txt", "h8 i9");
    sandbox.run(&["convert", "moves.txt", "bare.toml"], "").exits(0);
    sandbox.run(&["convert", "bare.toml", "bare.toml", "--force"], "").succeeds();
    let noted = [
        ("noted.toml", format!("# A fine start\n{}", sandbox.read("bare.toml"))),
        ("timed.psq", "Piskvorky 15x15, 0:0, 0\n8,8,450\n9,9,120\n0\n".to_owned()),
        ("mail.sgf", "Here is my game. (;GM[4];B[hh])".to_owned()),
        ("cup.sgf", format!("{}The final:\n{}", GAMES[0], GAMES[2])),
    ];
    for (name, text) in noted {
        sandbox.write(name, &text);
        sandbox.run(&["convert", name, name, "--force"], "").is_refused("written beside its moves");
        assert_eq!(sandbox.read(name), text);
    }
    sandbox.write("sgf.psq", GAMES[0]);
    sandbox.run(&["convert", "sgf.psq", "sgf.psq", "--force"], "").is_refused("may hold less");
    assert_eq!(sandbox.read("sgf.psq"), GAMES[0]);
}

#[test]
fn sgf_to_sgf_keeps_every_game_even_onto_itself() {
    let sandbox = with_a_collection();
    sandbox.run(&["convert", "all.sgf", "all.sgf", "--force"], "").exits(0).complains("game 2");
    assert_eq!(sandbox.read("all.sgf"), GAMES.concat());
    let onto_itself = ["convert", "all.sgf", "all.sgf", "--force", "--index", "1"];
    sandbox.run(&onto_itself, "").is_refused("would lose its other games");
    sandbox.run(&["convert", "all.sgf", "one.sgf", "--index", "1"], "").succeeds();
    assert_eq!(sandbox.read("one.sgf"), GAMES[0]);
    sandbox.run(&["convert", "one.sgf", "one.psq"], "").exits(0).complains("the comments");

    let damaged = format!("(;GM[4];B[h\n{}", GAMES[2]);
    sandbox.write("cut.sgf", &damaged);
    sandbox.run(&["convert", "cut.sgf", "cut.sgf", "--force"], "").is_refused("damaged");
    assert_eq!(sandbox.read("cut.sgf"), damaged);
    sandbox.run(&["convert", "cut.sgf", "rest.sgf"], "").exits(0).complains("left out");
    assert_eq!(sandbox.read("rest.sgf"), GAMES[2]);
}

#[test]
fn games_lists_a_file_past_a_bad_game() {
    let run = with_a_collection().run(&["games", "all.sgf", "--json"], "");
    run.exits(0).complains("game 2 of all.sgf");
    let summary = |line| {
        let game: Value = serde_json::from_str(line).unwrap();
        json!([game["index"], game["names"], game["moves"], game["result"]])
    };
    let expected = [json!([1, ["Ann", "Ben"], 2, "x"]), json!([3, ["", ""], 1, "open"])];
    assert_eq!(Vec::from_iter(run.stdout.lines().map(summary)), expected);
}

#[test]
fn no_command_takes_the_first_of_several_without_saying_so() {
    let sandbox = with_a_collection();
    let commands: [&[&str]; 3] = [
        &["convert", "all.sgf", "-"],
        &["solve", "--game", "all.sgf", "--time", "10ms"],
        &["--resume", "all.sgf"],
    ];
    for command in commands {
        sandbox.run(command, "").complains("has 3 games");
    }
    sandbox.run(&["convert", "all.sgf", "g.toml", "--index", "3"], "").succeeds();
    assert_eq!(sandbox.saved_moves("g.toml"), ["a1"]);
}

#[test]
fn a_resumed_collection_keeps_its_other_games() {
    let sandbox = with_a_collection();
    sandbox.run(&["--resume", "all.sgf", "--index", "3"], "b2\n");
    assert_eq!(sandbox.read("all.sgf"), GAMES.concat());
    assert!(sandbox.read("all-2.sgf").contains("W[bb]"));
}

#[test]
fn a_database_past_16_mib_opens_at_any_game_and_is_never_rewritten() {
    let (sandbox, padding) = (Sandbox::new(), "x".repeat(1 << 19));
    let sgf = format!("(;GM[4]C[{padding}];B[aa])").repeat(33) + "(;GM[4];B[hh])";
    let rif =
        format!("<game><info>{padding}</info></game>").repeat(33) + "<game><move>h8</move></game>";
    for text in [sgf, rif] {
        sandbox.write("large", &text);
        sandbox.run(&["convert", "large", "-", "--index", "34"], "").exits(0).has_line("h8");
        sandbox.run(&["convert", "large", "large", "--force"], "").is_refused("too large");
        assert!(sandbox.read("large") == text);
    }
}

#[test]
fn a_list_with_another_start_is_not_typed_into_this_game() {
    let run = Sandbox::new().run(&[], "X to play: a1 b2\nO to play: c3 a3\n");
    assert_eq!(run.cells(), ["c3", "a3"]);
}

#[test]
fn a_resumed_sgf_of_one_game_goes_on_in_place_with_all_that_it_held() {
    let sandbox = Sandbox::new();
    sandbox.write("g.sgf", "(;GM[1]RU[Swap2]EV[Cup];B[hh]C[Centre](;W[ii]TR[aa])(;W[jj]))");
    sandbox.run(&["--resume", "g.sgf"], "b2\n");
    let text = sandbox.read("g.sgf").replace('\n', "");
    assert!(
        text.ends_with("GM[1]RU[Swap2]EV[Cup];B[hh]C[Centre](;W[ii]TR[aa];B[bb])(;W[jj]))"),
        "{text}"
    );
}

#[test]
fn a_review_is_written_into_every_game_beside_what_it_held() {
    let sandbox = Sandbox::new();
    let lost =
        "(;GM[4]SZ[7]EV[Cup];B[bd];W[aa];B[cd];W[ga];B[dd];W[ag]C[Mine];B[ed];W[ad];B[fd])\n";
    sandbox.write("club.sgf", [lost, GAMES[1], lost].concat());
    let review = |from, to| {
        sandbox.run(
            &["review", from, "--all", "--out", to, "--seed", "1", "--nodes", "2000", "--json"],
            "",
        )
    };
    let run = review("club.sgf", "once.sgf");
    run.exits(0).complains("game 2 of club.sgf can't be used");
    let index = |line| serde_json::from_str::<Value>(line).unwrap()["index"].clone();
    assert_eq!(Vec::from_iter(run.stdout.lines().map(index)), [1, 3]);

    let once = sandbox.read("once.sgf");
    assert!(once.contains(GAMES[1]), "{once}");
    for kept in ["EV[Cup]", "Mine\n\nMove 6, X at a7", "(;W[ed]", "Black is O"] {
        assert_eq!(once.matches(kept).count(), 2, "{kept} in {once}");
    }
    let moves = |file| sandbox.run(&["convert", file, "-", "--index", "3"], "").stdout;
    assert_eq!(moves("once.sgf"), moves("club.sgf"));
    review("once.sgf", "twice.sgf").exits(0);
    assert_eq!(sandbox.read("twice.sgf"), once);

    review("club.sgf", "once.sgf").is_refused("--force");
    review("club.sgf", "club.sgf").is_refused("a file of its own");
    sandbox.write("small.txt", "b2 b1 a1");
    review("small.txt", "small.sgf").is_refused("small.sgf can't be used");
    review("club.sgf", "club.psq").is_refused(".sgf");
}

#[test]
fn every_command_says_that_a_game_stops_at_a_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("pass.sgf", "(;GM[4]SZ[7];B[dd];W[];B[cc])");
    for command in ["games pass.sgf", "convert pass.sgf -", "review pass.sgf --all --nodes 100"] {
        sandbox.run(&Vec::from_iter(command.split(' ')), "").exits(0).complains("stops at move 1");
    }
}
