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
