//! `noughts completions`

use crate::support::run;

#[test]
fn each_shell_gets_a_script_that_knows_the_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        run(&["completions", shell], "").succeeds().says("noughts").says("numbering");
    }
}

#[test]
fn an_unknown_shell_is_told_the_known_ones() {
    run(&["completions", "csh"], "").is_refused("csh").complains("bash");
}

#[test]
fn rules_and_players_are_completed() {
    for shell in ["bash", "fish", "zsh"] {
        run(&["completions", shell], "").succeeds().says("renju").says("medium");
    }
}
