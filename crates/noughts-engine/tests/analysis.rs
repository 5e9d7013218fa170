//! The best few moves of a position.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use noughts_core::{Game, Limits, Mark, Rule, Rules};
use noughts_engine::{Analysis, Coach, Level, Solver, Value};

fn game_after(size: &str, in_a_row: usize, rule: Rule, moves: &str) -> Game {
    let rules = Rules::new(size.parse().unwrap(), Some(in_a_row), rule).unwrap();
    let mut game = Game::new(rules, Mark::O);
    moves.split_whitespace().for_each(|name| game.play(name.parse().unwrap()).unwrap());
    game
}

/// Checks what holds of every analysis, and of each round's.
fn analyse(game: &Game, lines: usize, limits: &Limits) -> Analysis {
    let position = game.position();
    let check = |analysis: &Analysis| {
        let firsts: HashSet<_> = analysis.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(firsts.len(), lines.min(position.legal_moves().count()), "{position}");
        assert!(analysis.lines.is_sorted_by(|a, b| a.chance >= b.chance), "{analysis:?}");
        for line in &analysis.lines {
            let mut end = position.clone();
            line.moves.iter().for_each(|&cell| end.play(cell).unwrap());
            assert!(line.value.is_some() || (0.0 < line.chance && line.chance < 1.0));
            assert!(line.win_in.is_none() || end.outcome().is_some(), "{position}: {line:?}");
        }
    };
    let analysis = Coach::new(0).analyse(game, lines.try_into().unwrap(), limits, check);
    check(&analysis);
    analysis
}

#[test]
fn whatever_it_calls_proved_is_what_the_solver_says_through_whole_games() {
    for (size, in_a_row) in [("3", 3), ("3x4", 3), ("4", 4)] {
        for rule in [Rule::Freestyle, Rule::Exact, Rule::Misere] {
            let mut game =
                game_after(size, in_a_row, rule, if size == "4" { "a1 b1 c1 a2" } else { "" });
            let (mut player, mut solver) = (Level::Easy.player(3), Solver::default());
            while game.outcome().is_none() {
                let solution = solver.solve_moves(game.position(), &Limits::default());
                let analysis = analyse(&game, 4, &Limits::default());
                assert_eq!([analysis.value, analysis.lines[0].value], [solution.value; 2]);
                assert!(
                    analysis
                        .lines
                        .iter()
                        .all(|it| solution.moves.contains(&(it.moves[0], it.value)))
                );
                game.play(player.choose(&game, &Limits::default()).unwrap()).unwrap();
            }
            assert!(analyse(&game, 4, &Limits::default()).value.is_some());
        }
    }
}

#[test]
fn every_rule_gets_legal_lines_through_a_large_game_however_small_the_limit() {
    for &rule in Rule::ALL {
        let (mut game, mut player) = (game_after("11", 5, rule, ""), Level::Medium.player(1));
        for nodes in [0, 300, 5000].into_iter().cycle().take(40) {
            analyse(&game, 3, &Limits::default().with_nodes(nodes));
            let Ok(cell) = player.choose(&game, &Limits::default()) else { break };
            game.play(cell).unwrap();
        }
    }
}

#[test]
fn a_win_that_the_search_sees_is_proved_and_counted_for_both_sides() {
    let mut game = game_after("15", 5, Rule::Freestyle, "a1 f8 o1 g8 a15 h6 o15 h7 a8");
    for (value, win_in) in [(Value::Win, 3), (Value::Loss, 2)] {
        let analysis = analyse(&game, 2, &Limits::default().with_nodes(500_000));
        assert_eq!((analysis.value, analysis.lines[0].win_in), (Some(value), Some(win_in)));
        game.play(analysis.lines[0].moves[0]).unwrap();
    }
}

#[test]
fn several_threads_reach_the_depth_asked_for_and_a_node_limit_means_one() {
    let game = game_after("15", 5, Rule::Renju, "h8 i9 j7 g9");
    let four = Limits::default().with_threads(NonZeroUsize::new(4).unwrap());
    let (mut coach, mut depths) = (Coach::new(0), Vec::new());
    let mut limits = four.clone().with_time(std::time::Duration::from_secs(20));
    limits.depth = Some(8);
    coach.choose(&game, &limits, |round| depths.push(round.depth)).unwrap();
    assert_eq!(depths, Vec::from_iter(1..=8));
    let [many, one] = [four, Limits::default()].map(|it| analyse(&game, 2, &it.with_nodes(20_000)));
    assert_eq!(many, one);
}

#[test]
fn answers_to_a_threat_come_first_however_little_was_searched() {
    for (moves, answers) in
        [("h8 a1 h9 a3 h10", ["h7", "h11"]), ("h8 a1 h9 a3 h10 a5 h11", ["h7", "h12"])]
    {
        let game = game_after("15", 5, Rule::Freestyle, moves);
        for nodes in [0, 1000, 20_000] {
            let best = analyse(&game, 60, &Limits::default().with_nodes(nodes)).lines[0].moves[0];
            assert!(
                answers.contains(&best.to_string().as_str()),
                "{best} after {moves}, {nodes} nodes"
            );
        }
    }
}
