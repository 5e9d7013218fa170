//! Whole games as recorded, to catch changes in what a player sees. After a change that was
//! meant, record them again with `INSTA_UPDATE=always cargo test --test cli playthroughs`.

use insta::assert_snapshot;

use crate::support::run;

#[test]
fn two_people_with_slips() {
    let game = run(&[], "4\n4\n9\nmiddle\nhelp\nc3\nundo\n1,2\na1\nc1\n8\n");
    assert_snapshot!(game.succeeds().stdout);
}

#[test]
fn magic_square_with_names() {
    let game = run(&["--numbering", "magic", "--names", "Ann,Ben"], "8\n1\n5\n3\n2\n");
    assert_snapshot!(game.succeeds().says("8 + 5 + 2 = 15").stdout);
}

#[test]
fn losing_to_best() {
    let game = run(&["--vs", "best", "--seed", "1"], "a1\nb1\nc3\n");
    assert_snapshot!(game.succeeds().stdout);
}

#[test]
fn a_win_on_a_large_board() {
    let game = run(&["--size", "10x15", "-k", "2"], "h8\no10\ni7\n");
    let (_, last_turns) = game.succeeds().stdout.split_once("X plays o10\n").unwrap();
    assert_snapshot!(last_turns);
}
