//! Which boards exist, which moves are allowed, and how games end.

mod common;

use std::collections::HashMap;

use common::{cell, children, reachable, read, rules};
use noughts_core::{Mark, MoveError, Outcome, Position, Rule, Rules, Size, SizeError};

#[test]
fn sides_run_from_1_to_26_but_not_1x1() {
    for (text, size) in [("3", "3x3"), ("1x2", "1x2"), (" 4 X 5 ", "4x5"), ("26", "26x26")] {
        assert_eq!(text.parse::<Size>().unwrap().to_string(), size);
    }
    for text in ["0", "1", "1x1", "0x5", "27", "3x27"] {
        assert!(matches!(text.parse::<Size>(), Err(SizeError::OutOfRange(_))), "{text}");
    }
    for text in ["", "big", "3x", "3x3x3", "-3"] {
        assert!(matches!(text.parse::<Size>(), Err(SizeError::NotUnderstood(_))), "{text}");
    }
}

#[test]
fn the_usual_line_is_the_shorter_side_kept_between_3_and_5() {
    let cases = [("1x2", 2), ("2", 2), ("2x7", 3), ("3", 3), ("9x4", 4), ("5", 5), ("26", 5)];
    for (size, in_a_row) in cases {
        assert_eq!(
            Rules::new(size.parse().unwrap(), None, Rule::Freestyle).unwrap().in_a_row(),
            in_a_row,
            "{size}"
        );
    }
}

#[test]
fn a_line_runs_from_2_to_the_longer_side() {
    let size = Size::new(3, 5).unwrap();
    let allowed: Vec<usize> =
        (0..300).filter(|&k| Rules::new(size, Some(k), Rule::Freestyle).is_ok()).collect();
    assert_eq!(allowed, [2, 3, 4, 5]);
}

#[test]
fn a_refused_move_gives_the_cause_and_changes_nothing() {
    let cases = [
        ("x../.../... o", "a1", MoveError::Taken(cell("a1"), Mark::X)),
        ("x../.../... o", "d1", MoveError::OffBoard(cell("d1"), Size::default())),
        ("xxx/oo./... o", "c2", MoveError::GameOver(cell("c2"))),
    ];
    for (text, name, error) in cases {
        let mut position = read(text, None).unwrap();
        assert_eq!(position.play(cell(name)), Err(error));
        assert_eq!(position, read(text, None).unwrap());
    }
}

#[test]
fn a_line_on_the_last_cell_is_a_win() {
    let mut position = read("oxo/xox/xo. o", None).unwrap();
    position.play(cell("c3")).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Won(Mark::O)));
}

#[test]
fn winning_lines_are_all_given_at_full_length() {
    let mut position = read("oo.oo/x.o.x/x.o.x/.x.x. o", Some(3)).unwrap();
    position.play(cell("c1")).unwrap();
    let lines = position.winning_lines().into_iter().map(|line| line.cells().collect::<Vec<_>>());
    assert_eq!(format!("{:?}", Vec::from_iter(lines)), "[[a1, b1, c1, d1, e1], [c1, c2, c3]]");
}

#[test]
fn no_line_is_completed_from_off_the_board() {
    let position = read(".oo/xx./... o", None).unwrap();
    assert!(position.completes_line(cell("a1"), Mark::O));
    assert!(!position.completes_line(cell("d1"), Mark::O));
}

#[test]
fn a_dead_draw_is_a_position_from_which_no_game_is_won() {
    fn can_be_won(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
        if let Some(&answer) = known.get(position) {
            return answer;
        }
        let answer = matches!(position.outcome(), Some(Outcome::Won(_)))
            || children(position).any(|child| can_be_won(&child, known));
        known.insert(position.clone(), answer);
        answer
    }

    for (rows, cols, k) in [(1, 2, 2), (1, 7, 3), (3, 3, 2), (3, 3, 3), (2, 5, 3), (5, 2, 4)] {
        let mut known = HashMap::new();
        for position in reachable(rules(rows, cols, k)) {
            assert_eq!(position.is_dead_draw(), !can_be_won(&position, &mut known), "{position}");
        }
    }
}
