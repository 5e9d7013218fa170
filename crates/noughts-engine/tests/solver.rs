//! The solver against known answers, and under its limits.

use std::num::NonZeroUsize;

use noughts_core::{Limits, Mark, Position, Rule, Rules, Setup, StopFlag};
use noughts_engine::{Solver, Value};

fn empty(size: &str, in_a_row: usize) -> Position {
    Position::new(
        Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap(),
        Mark::O,
    )
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn check_solved_positions(mut solver: Solver) {
    for row in rows(include_str!("data/solved-positions.tsv")) {
        let setup: Setup = row[1].parse().unwrap();
        let rules = Rules::new(setup.size(), row[0].parse().ok(), Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        let letter_of = |cell| &row[3][position.size().index_of(cell).unwrap()..][..1];
        for solution in [
            solver.solve(&position, &Limits::default()),
            solver.solve_moves(&position, &Limits::default()),
        ] {
            assert_eq!(solution.value.unwrap().to_string(), row[2], "{position}");
            assert!(!solution.best.is_empty(), "{position}");
            for &cell in &solution.best {
                assert_eq!(letter_of(cell), &row[2][..1], "{cell} in {position}");
            }
            for &(cell, value) in &solution.moves {
                assert_eq!(
                    letter_of(cell),
                    &value.unwrap().to_string()[..1],
                    "{cell} in {position}"
                );
            }
        }
    }
}

#[test]
fn agrees_with_solved_positions() {
    check_solved_positions(Solver::default());
}

#[test]
fn agrees_with_solved_positions_on_several_threads() {
    check_solved_positions(Solver::new(64 << 20, threads(4)));
}

#[test]
fn agrees_with_solved_positions_with_almost_no_table() {
    check_solved_positions(Solver::new(0, threads(1)));
}

#[test]
fn agrees_with_published_values() {
    let too_slow_for_a_test = ["8x8", "15x15"];
    let mut solver = Solver::new(256 << 20, threads(2));
    for row in rows(include_str!("data/published-values.tsv")) {
        if !too_slow_for_a_test.contains(&row[0]) {
            let solution =
                solver.solve(&empty(row[0], row[1].parse().unwrap()), &Limits::default());
            assert_eq!(solution.value.unwrap().to_string(), row[2], "{row:?}");
        }
    }
}

#[test]
fn the_largest_board_is_won_with_short_lines_and_drawn_with_long_ones() {
    for (in_a_row, value) in
        [(2, Value::Win), (3, Value::Win), (13, Value::Draw), (26, Value::Draw)]
    {
        let solution = Solver::default().solve(&empty("26", in_a_row), &Limits::default());
        assert_eq!(solution.value, Some(value), "{in_a_row} in a row");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing_and_spoils_nothing() {
    for (position, value) in [(empty("5x5", 4), Value::Draw), (empty("5x6", 4), Value::Win)] {
        let mut solver = Solver::default();
        let cut_short = solver.solve(&position, &Limits::default().with_nodes(1));
        assert_eq!((cut_short.value, cut_short.best), (None, vec![]));
        let at_last = (0..1000)
            .find_map(|_| solver.solve(&position, &Limits::default().with_nodes(200)).value);
        assert_eq!(at_last, Some(value));
    }
}

#[test]
fn a_raised_flag_stops_a_hopeless_search() {
    let stop = StopFlag::default();
    let mut solver = Solver::new(16 << 20, threads(2));
    let progress = solver.progress();
    let limits = Limits::default().with_stop(stop.clone());
    let search = std::thread::spawn(move || solver.solve_moves(&empty("9", 5), &limits));
    while progress.nodes() < 5000 {
        std::thread::yield_now();
    }
    stop.raise();
    let solution = search.join().unwrap();
    assert_eq!(solution.value, None);
    assert_eq!(solution.moves.len(), 81);
}

#[test]
fn one_thread_visits_the_same_positions_every_time() {
    let solve = || Solver::default().solve(&empty("4x6", 4), &Limits::default());
    assert_eq!(solve(), solve());
}

#[test]
fn what_was_learned_is_used_again() {
    let mut solver = Solver::default();
    let [first, second] =
        [(); 2].map(|()| solver.solve(&empty("4x6", 4), &Limits::default()).nodes);
    assert!(second * 10 < first, "{first} nodes, then {second}");
}

/// Elsewhere, the table would take the memory that the other tests need.
#[cfg(target_os = "linux")]
#[test]
fn more_memory_than_any_system_has_gives_a_smaller_table() {
    let solution = Solver::new(usize::MAX, threads(1)).solve(&empty("4", 4), &Limits::default());
    assert_eq!(solution.value, Some(Value::Draw));
}
