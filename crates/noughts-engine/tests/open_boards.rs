//! Wins on boards with far more room than the fight needs, and the lines that show them.

use noughts_core::{Game, Limits, Mark, Outcome, Position, Rule, Rules};
use noughts_engine::{Level, Solver, Value, Variation};

fn after(size: &str, in_a_row: usize, rule: Rule, moves: &str) -> Position {
    let rules = Rules::new(size.parse().unwrap(), Some(in_a_row), rule).unwrap();
    let mut position = Position::new(rules, Mark::O);
    moves.split_whitespace().for_each(|name| position.play(name.parse().unwrap()).unwrap());
    position
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Checks the value, and that the line ends in a win within as many moves as it claims.
#[track_caller]
fn proved(position: &Position, value: Value, nodes: u64) -> Variation {
    let (mut solver, limits) = (Solver::default(), Limits::default().with_nodes(nodes));
    let mut solution = solver.solve(position, &limits);
    assert_eq!(solution.value, Some(value), "{position}, {}", position.rules());
    let line = solver.line(position, &mut solution, &limits).unwrap();
    let mut end = position.clone();
    line.moves.iter().for_each(|&cell| end.play(cell).unwrap());
    let winner = if value == Value::Win { position.to_move() } else { position.to_move().other() };
    assert_eq!(end.outcome(), Some(Outcome::Won(winner)), "{position}");
    assert!(line.moves.len().div_ceil(2) <= line.win_in.unwrap(), "{position}");
    assert_eq!(solution.best, &line.moves[..1]);
    line
}

const FIVE_FOURS: &str = "g3 i3 i4 h4 m5 g5 f6 i5 h6 k5 h7 i6 k8 k7 a15";
const RULES_WHERE_LINES_WIN: [Rule; 5] =
    [Rule::Freestyle, Rule::Exact, Rule::Caro, Rule::ExactCaro, Rule::Renju];

/// Each position needs exactly so many fours, by a breadth-first search that knew only the rules.
#[test]
fn a_win_by_fours_is_found_at_any_length() {
    for row in rows(include_str!("data/wins-by-fours.tsv")) {
        proved(&after("15", 5, row[0].parse().unwrap(), row[2]), Value::Win, 10_000);
    }
}

#[test]
fn wins_by_fours_and_by_threes_are_found_under_every_rule_where_lines_win() {
    for rule in RULES_WHERE_LINES_WIN {
        proved(&after("15", 5, rule, FIVE_FOURS), Value::Win, 200_000);
        // X has two open twos, which cross at h8, and no four to make.
        let threes = after("15", 5, rule, "a1 f8 o1 g8 a15 h6 o15 h7 a8");
        let line = proved(&threes, Value::Win, 200_000);
        assert_eq!((line.win_in, line.is_quickest()), (Some(3), true), "{rule}");
    }
}

#[test]
fn in_renju_a_four_wins_if_its_block_is_a_foul() {
    // X's four at h5 must be blocked at h6, which would give O two open threes.
    let moves = "f6 h2 g6 h3 i7 h4 j8 a15 h1";
    let line = proved(&after("15", 5, Rule::Renju, moves), Value::Win, 100_000);
    assert_eq!((line.win_in, line.moves[0].to_string()), (Some(2), "h5".to_owned()));
}

#[test]
fn free_space_costs_little() {
    for size in ["9", "15", "26"] {
        proved(&after(size, 4, Rule::Freestyle, ""), Value::Win, 60_000);
    }
    let line = proved(
        &after("26", 5, Rule::Freestyle, "m13 a1 n13 z1 o13 a26 m15 z26 n15"),
        Value::Loss,
        60_000,
    );
    assert!(line.is_quickest());
}

#[test]
fn wins_that_a_strong_engine_sees_are_proved() {
    for row in rows(include_str!("data/won-positions.tsv")).step_by(10) {
        proved(&after("15", 5, Rule::Freestyle, row[0]), Value::Win, 2_000_000);
    }
}

#[test]
fn best_wins_as_soon_as_it_can_and_loses_as_late() {
    for (size, in_a_row, opening) in [
        ("3", 3, "a1 b1"),
        ("4", 3, ""),
        ("15", 5, "a1 f8 o1 g8 a15 h6 o15 h7 a8"),
        ("15", 5, FIVE_FOURS),
    ] {
        let start = after(size, in_a_row, Rule::Freestyle, opening);
        let line = proved(&start, Value::Win, 2_000_000);
        assert!(line.is_quickest(), "{start}");
        for seed in 0..3 {
            let (mut game, mut best) = (Game::from(start.clone()), Level::Best.player(seed));
            while game.position().outcome().is_none() {
                game.play(best.choose(&game, &Limits::default().with_nodes(2_000_000)).unwrap())
                    .unwrap();
            }
            assert_eq!(game.moves().len(), line.moves.len(), "{:?} from {start}", game.moves());
        }
    }
}
