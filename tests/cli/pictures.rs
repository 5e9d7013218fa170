//! A game as a picture, and names that ask for formats that we don't have.

use crate::support::{QUICK_WIN, Sandbox};

#[test]
fn a_picture_numbers_the_moves_and_shows_the_winning_line() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--names", "<Ann>,&", "--save", "g.toml"], QUICK_WIN).succeeds();
    sandbox.run(&["convert", "g.toml", "g.svg"], "").succeeds();
    insta::assert_snapshot!(sandbox.read("g.svg"));
    sandbox.run(&["--resume", "g.svg"], "").is_refused("a picture");
    sandbox.run(&["--save", "h.svg"], "").is_refused("picture");
}

#[test]
fn a_name_that_means_another_format_is_refused_and_any_other_gets_toml() {
    let sandbox = Sandbox::new();
    sandbox.write("g", "b2 a1");
    for name in ["g.png", "g.JSON", "g.pdf"] {
        sandbox.run(&["convert", "g", name], "").is_refused(".svg");
        sandbox.run(&["--save", name], "").is_refused(".toml");
    }
    for name in ["g.txt", "g.2026", "game"] {
        sandbox.run(&["convert", "g", name], "").succeeds();
        assert_eq!(sandbox.saved_moves(name), ["b2", "a1"]);
    }
    assert_eq!(sandbox.listing(), ["g", "g.2026", "g.txt", "game"]);
}
