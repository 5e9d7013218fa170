//! `noughts audit`

use serde_json::json;

use crate::support::{Sandbox, run};

#[test]
fn best_cannot_be_beaten() {
    let verdict = run(&["audit", "best", "--json"], "").succeeds().json();
    let safe = json!({"value": "draw", "worst": "draw", "line": null});
    assert_eq!(
        [&verdict["first"], &verdict["second"], &verdict["mistakes"]],
        [&safe, &safe, &json!(0)]
    );
    run(&["audit", "best", "--size", "3x4"], "").says("it always wins").says("and so can anyone");
}

#[test]
fn the_line_that_beats_a_player_is_a_whole_game() {
    let verdict = run(&["audit", "medium", "--json", "--threads", "3"], "").succeeds().json();
    for (seat, result) in [("first", "X wins"), ("second", "O wins")] {
        let line = verdict[seat]["line"].as_array().unwrap();
        let moves: String =
            line.iter().map(|cell| format!("{}\n", cell.as_str().unwrap())).collect();
        run(&[], moves).ends_with(&format!("{result} in {} moves.", line.len()));
    }
    run(&["audit", "medium"], "").says("it can be beaten").says("of the 4,520 positions");
}

#[cfg(target_os = "linux")]
#[test]
fn an_audit_takes_only_the_threads_that_there_is_room_for() {
    let expected = run(&["audit", "medium", "--json", "--threads", "1"], "").succeeds().json();
    for limit in ["-v 3000000", "-v 300000", "-d 100000"] {
        let script = format!(r#"ulimit {limit}; "$0" audit medium --json --threads 1024"#);
        let result = crate::support::Sandbox::new().run_script(&script, "");
        assert_eq!(result.succeeds().json(), expected, "{limit}");
    }
}

#[test]
fn what_cannot_be_audited_is_pointed_to_a_match() {
    run(&["audit", "easy", "--size", "15"], "").is_refused("too large").complains("noughts match");
    run(&["audit", "engine:never-run", "--size", "2x5", "-k", "5"], "")
        .is_refused("can't be listed");
    run(&["audit", "engine:never-run"], "").complains("match engine:never-run best --size 15");
    run(&["audit", "best", "--size", "5"], "").complains("match best hard --size 5x5 -k 5");
    run(&["audit", "human"], "").is_refused("only a computer");
}

#[test]
fn a_sample_on_a_large_board_has_a_mistake_that_the_solver_confirms() {
    let sandbox = Sandbox::new();
    let sample = |who, threads| {
        let flags = "--sample 30 --size 6 -k 4 --seed 1 --json --threads";
        let line = format!("audit {who} {flags} {threads}");
        sandbox.run(&Vec::from_iter(line.split(' ')), "").json()
    };
    let report = sample("random", 2);
    assert_eq!((&report["positions"], &report), (&30.into(), &sample("random", 1)));
    assert!(report["mistakes"].as_u64().unwrap() > 10);
    let example = &report["example"];
    let position = example["position"].as_str().unwrap();
    let solved = sandbox.run(&["solve", position, "-k", "4", "--moves", "--json"], "").json();
    assert_eq!(solved["moves"][example["better"][0].as_str().unwrap()], solved["value"]);
    assert_ne!(solved["moves"][example["move"].as_str().unwrap()], solved["value"]);
    assert_eq!(sample("best", 2)["mistakes"], 0);
}

#[test]
fn a_sample_says_when_a_board_has_too_few_positions() {
    let audit = |size, count| {
        Sandbox::new().run(&["audit", "easy", "--size", size, "-k", "2", "--sample", count], "")
    };
    audit("1x4", "500").succeeds().says("No more such positions");
    audit("2x2", "5").succeeds().says("nothing was measured");
    audit("3", "0").is_refused("from 1 to 100000");
}

#[test]
fn a_sample_is_not_looked_for_past_its_time() {
    let args = ["audit", "easy", "--size", "26", "-k", "26", "--sample", "1", "--time", "0"];
    run(&args, "").succeeds().says("nothing was measured").says("The time ran out");
}

#[test]
fn a_screen_reader_is_told_the_mistake_row_by_row() {
    let args = ["audit", "random", "--sample", "20", "--seed", "1", "--screen-reader"];
    run(&args, "").succeeds().says("In this position, with ").says("\nRow ").never_says("/");
}
