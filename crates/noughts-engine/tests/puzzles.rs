//! Puzzles, against a plain search of every move.

use noughts_core::{Cell, Limits, Mark, Outcome, Position, Rule, Rules};
use noughts_engine::{Coach, Defence};

fn nodes(count: u64) -> Limits {
    Limits::default().with_nodes(count)
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

/// Whether O wins with no more than so many moves of its own.
fn o_wins_within(position: &Position, moves: usize) -> bool {
    let mut next = position.legal_moves().map(|cell| after(position, cell));
    match (position.outcome(), position.to_move()) {
        (Some(outcome), _) => outcome == Outcome::Won(Mark::O),
        (None, Mark::O) => moves > 0 && next.any(|it| o_wins_within(&it, moves - 1)),
        (None, Mark::X) => next.all(|it| o_wins_within(&it, moves)),
    }
}

fn empty(size: &str, in_a_row: usize, rule: Rule) -> Position {
    Position::new(Rules::new(size.parse().unwrap(), Some(in_a_row), rule).unwrap(), Mark::O)
}

#[test]
fn a_puzzle_takes_exactly_its_moves_and_lists_every_solution() {
    for (size, in_a_row, rule, longest) in [
        ("3", 3, Rule::Freestyle, 3),
        ("3", 3, Rule::Misere, 3),
        ("5", 4, Rule::Freestyle, 3),
        ("4x5", 3, Rule::Exact, 3),
        ("4x5", 3, Rule::Caro, 3),
        ("5", 4, Rule::ExactCaro, 2),
        ("7", 5, Rule::Renju, 2),
    ] {
        for (win_in, seed) in (1..=longest).flat_map(|moves| (0..3).map(move |seed| (moves, seed)))
        {
            let puzzle =
                Coach::new(seed).puzzle(&empty(size, in_a_row, rule), win_in, &nodes(2_000_000));
            let puzzle = puzzle.unwrap_or_else(|| panic!("no win in {win_in} on {size}, {rule}"));
            let position = &puzzle.position;
            assert_eq!(position.to_move(), Mark::O);
            assert!(!o_wins_within(position, win_in - 1), "{position}, {rule}");
            let wins = |&cell: &Cell| o_wins_within(&after(position, cell), win_in - 1);
            assert_eq!(
                puzzle.solutions,
                Vec::from_iter(position.legal_moves().filter(wins)),
                "{position}, {rule}"
            );
        }
    }
}

#[test]
fn the_defence_is_the_longest_and_escapes_whenever_it_can() {
    for (size, in_a_row, rule) in
        [("3", 3, Rule::Misere), ("4x5", 4, Rule::Freestyle), ("4", 3, Rule::Caro)]
    {
        let mut coach = Coach::new(1);
        let puzzle = coach.puzzle(&empty(size, in_a_row, rule), 3, &nodes(2_000_000)).unwrap();
        for cell in puzzle.position.legal_moves() {
            let next = after(&puzzle.position, cell);
            match coach.defend(&next, 2, &Limits::default()) {
                Some(Defence::Resists(reply)) => {
                    assert!(
                        puzzle.solutions.contains(&cell) && !o_wins_within(&after(&next, reply), 1),
                        "{next}"
                    );
                }
                Some(Defence::Escapes(reply)) => {
                    assert!(!o_wins_within(&after(&next, reply), 2), "{next}")
                }
                None => assert!(next.outcome().is_some(), "{next}"),
            }
        }
    }
}

#[test]
fn a_long_gomoku_puzzle_lasts_as_long_as_it_says() {
    let mut coach = Coach::new(0);
    let puzzle = coach.puzzle(&empty("15", 5, Rule::Freestyle), 6, &nodes(20_000_000)).unwrap();
    let mut position = puzzle.position;
    for left in (0..6).rev() {
        let keeps_the_win = |cell| match after(&position, cell) {
            next if next.outcome().is_some() => Some(next),
            next => match coach.defend(&next, left, &nodes(20_000)) {
                Some(Defence::Resists(reply)) => Some(after(&next, reply)),
                _ => None,
            },
        };
        let next = position.legal_moves().find_map(keeps_the_win);
        position = next.unwrap_or_else(|| panic!("no win is left in {position}"));
        assert_eq!(position.outcome(), (left == 0).then_some(Outcome::Won(Mark::O)));
    }
}

#[test]
fn the_search_ends_by_itself_where_there_is_no_puzzle() {
    for (size, in_a_row, win_in) in
        [("3", 3, 5), ("3", 3, 6), ("1x3", 3, 1), ("2", 2, 3), ("15", 5, 0)]
    {
        let board = empty(size, in_a_row, Rule::Freestyle);
        assert_eq!(Coach::new(0).puzzle(&board, win_in, &Limits::default()), None, "{size}");
    }
}
