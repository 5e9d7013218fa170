//! `noughts manual`

use crate::support::Sandbox;

#[test]
fn each_command_gets_a_page_in_a_folder_that_is_made_for_them() {
    let sandbox = Sandbox::new();
    sandbox.run(&["manual", "man/man1"], "").succeeds();
    assert!(sandbox.read("man/man1/noughts.1").contains(r"noughts\-solve(1)"));
    assert!(sandbox.read("man/man1/noughts-serve.1").contains(r"\-\-lan"));
}

#[test]
fn a_file_in_the_folders_place_is_named_and_left() {
    let sandbox = Sandbox::new();
    sandbox.write("mine", "text");
    sandbox.run(&["manual", "mine"], "").exits(1).complains("can't be written in mine");
    assert_eq!(sandbox.read("mine"), "text");
}
