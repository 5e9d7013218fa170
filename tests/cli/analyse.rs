//! `noughts analyse`. Whether its proofs are right is tested in `noughts-engine`.

use serde_json::json;

use crate::support::run;

#[test]
fn json_has_the_best_lines_first_and_repeats_under_a_node_limit() {
    let analyse = |name| run(&[name, "h8i9h9", "--nodes", "30000", "--json"], "").succeeds().json();
    let answer = analyse("analyse");
    assert_eq!(answer, analyse("analyze"));
    assert_eq!(answer["value"], "unknown");
    let lines = answer["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 3);
    assert!(lines.is_sorted_by(|a, b| a["chance"].as_f64() >= b["chance"].as_f64()));
    for line in lines {
        assert_eq!([&line["move"], &line["win_in"]], [&line["line"][0], &json!(null)]);
    }
}

#[test]
fn people_see_proofs_in_words_and_opinions_as_percentages() {
    run(&["analyse", "xx./oo./... x", "--rows-from", "bottom"], "")
        .succeeds()
        .has_line("3 │ X │ X │ 1 │")
        .says("X to move: a proved win.")
        .has_line("1. c3: wins in 1")
        .says("2. c2: draws")
        .says(": loses in 1, then c2")
        .never_says("%");
    run(&["analyse", "h8", "i9", "--nodes", "5000", "--screen-reader"], "")
        .says("not proved.")
        .says("%, then")
        .never_says("│");
    run(&["analyse", "xxx/oo./... o"], "").succeeds().says("the game is over. X wins in 5 moves.");
    run(&["analyse", "b2", "--nodes", "100000"], "").succeeds().says("Depth 8,");
    run(&["analyse", "--lines", "0"], "").is_refused("from 1 up");
}

#[test]
fn every_move_listed_in_a_proved_draw_is_proved_too() {
    let args = ["analyse", "--size", "26", "-k", "26", "--nodes", "20000"];
    run(&args, "").succeeds().says("a proved draw").says("3. ").never_says("%");
    let answer = run(&[&args[..], &["--json", "--lines", "5"]].concat(), "").json();
    let lines = answer["lines"].as_array().unwrap();
    assert!(lines.len() == 5 && lines.iter().all(|line| line["value"] == "draw"), "{answer}");
}

#[test]
fn a_hyphen_reads_a_position_from_each_line() {
    let answer = |position| run(&["analyse", position, "--nodes", "999", "--json"], "").stdout;
    let stream = run(&["analyse", "-", "--nodes", "999", "--json"], "xx./oo./... x\n\nxxx\nh8i9\n");
    stream.exits(2).complains("starting with line 3").says(r#"{"input":"xxx","error":"#);
    assert!(stream.stdout.starts_with(&answer("xx./oo./... x")));
    assert!(stream.stdout.ends_with(&answer("h8i9")));
    run(&["analyse", "-", "x"], "").is_refused("at the end of each line");
}
