//! Positions as text: the forms that are read, and the boards that are refused.

mod common;

use std::collections::HashSet;

use common::{reachable, read, rules};
use noughts_core::{Mark, Position, PositionError, Rules};

/// Every way to fill the board, with each side to move.
fn all_texts(rules: Rules) -> Vec<String> {
    let mut boards = vec![String::new()];
    for cell in rules.size().cells() {
        let end = if cell.col() + 1 == rules.size().cols() { "/" } else { "" };
        let longer = |board| ['.', 'o', 'x'].map(|letter| format!("{board}{letter}{end}"));
        boards = boards.into_iter().flat_map(longer).collect();
    }
    boards.iter().flat_map(|board| Mark::BOTH.map(|side| format!("{board} {side}"))).collect()
}

fn accepted(rules: Rules) -> HashSet<Position> {
    all_texts(rules).iter().filter_map(|text| read(text, Some(rules.in_a_row())).ok()).collect()
}

#[test]
fn on_3x3_10956_of_39366_are_legal() {
    assert_eq!(all_texts(Rules::default()).len(), 39_366);
    assert_eq!(accepted(Rules::default()).len(), 10_956);
}

#[test]
fn the_legal_positions_are_those_that_a_game_reaches() {
    // Only on the later boards can a side have lines that no single move made.
    for rules in [Rules::default(), rules(3, 3, 2), rules(1, 9, 2), rules(2, 4, 2)] {
        let (accepted, reachable) = (accepted(rules), reachable(rules));
        let odd_one = accepted.symmetric_difference(&reachable).next();
        assert_eq!(odd_one.map(Position::to_string), None, "{rules}");
    }
}

#[test]
fn every_form_is_read() {
    let forms = [
        "xo./.x./... o",
        "XO./.X./... O",
        "xo_/_x_/___ o",
        "xo-/-x-/--- o",
        "xo..x.... o",
        "xo./.x./.../ o",
        "xo. / .x. / ...\to\r\n",
        "\u{feff}\"xo./.x./…\" o",
    ];
    for text in forms {
        assert_eq!(read(text, None).unwrap().to_string(), forms[0], "{text:?}");
    }
}

#[test]
fn the_text_gives_the_size() {
    for (text, size) in [("x.../ o", "1x4"), ("x/././. o", "4x1"), ("x../... o", "2x3")] {
        let position = read(text, None).unwrap();
        assert_eq!(position.size().to_string(), size);
        assert_eq!(position.to_string(), text);
    }
    assert_eq!(read("x... o", None).unwrap().to_string(), "x./.. o");
}

#[test]
fn the_side_may_be_left_out_where_the_marks_settle_it() {
    let cases = [
        (".../.../...", Mark::O),
        ("x../.../...", Mark::O),
        ("o../.../...", Mark::X),
        ("ooo/xx./x..", Mark::X),
    ];
    for (text, side) in cases {
        assert_eq!(read(text, None).unwrap().to_move(), side, "{text}");
    }
    assert_eq!(read("xo./.../...", None), Err(PositionError::SideNeeded));
}

#[test]
fn a_refusal_gives_the_reason() {
    let cases = [
        ("", "the position is empty"),
        ("//", "the position is empty"),
        ("xo?/.../...", "'?' can't be in a position"),
        ("xo./../... o", "row 2 has a length of 2 where row 1 has 3"),
        ("xo... o", "5 cells don't make a square board"),
        (".", "there is no 1x1 board"),
        (&"./".repeat(27), "there is no 27x1 board"),
        ("xxx/.../... x", "X has 3 marks and O has none"),
        ("x../.../... x", "X has more marks, so it is O's move"),
        ("xxx/ooo/... x", "O and X both have a line"),
        ("xxx/oo./o.. x", "a move was made after X had won"),
        ("xxx.xxx/oo.oo.o o", "a move was made after X had won"),
    ];
    for (text, reason) in cases {
        let message = read(text, None).unwrap_err().to_string();
        assert!(message.starts_with(reason), "{text:?}: {message}");
    }
}
