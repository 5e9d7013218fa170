//! The levels and the coach under every rule.

use noughts_core::{Game, Limits, Mark, MoveList, Outcome, Rule, Rules};
use noughts_engine::{Coach, Level, Solver, Value};

fn rules(size: &str, k: usize, rule: Rule) -> Option<Rules> {
    Rules::new(size.parse().unwrap(), Some(k), rule).ok()
}

fn game_after(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(rules("15", 5, rule).unwrap(), Mark::O);
    moves.parse::<MoveList>().unwrap().play_in(&mut game, noughts_core::RowsFrom::Top).unwrap();
    game
}

fn limits() -> Limits {
    Limits::default().with_nodes(3000)
}

fn best_move(game: &Game) -> String {
    Level::Best.player(0).choose(game, &limits()).unwrap().to_string()
}

#[test]
fn no_level_makes_an_illegal_move_and_each_outscores_the_one_below() {
    for &rule in Rule::ALL {
        let boards = [("3", 3), ("2x7", 5), ("4", 3), ("6", 4), ("9", 5)];
        for pair in Level::ALL.windows(2) {
            let (mut players, mut lead) = ([pair[0].player(1), pair[1].player(2)], 0);
            for rules in boards.into_iter().filter_map(|(size, k)| rules(size, k, rule)) {
                for round in 0..16 {
                    let mut game = Game::new(rules, Mark::BOTH[round % 2]);
                    while game.outcome().is_none() {
                        let cell =
                            players[game.position().to_move().index()].choose(&game, &limits());
                        game.play(cell.unwrap()).unwrap();
                    }
                    if let Some(Outcome::Won(winner)) = game.outcome() {
                        lead += if winner == Mark::X { 1 } else { -1 };
                    }
                }
            }
            assert!(lead > 0, "{rule}: {} leads {} by {lead}", pair[1], pair[0]);
        }
    }
}

#[test]
fn misere_on_3x3_is_a_draw_that_only_the_centre_holds() {
    let game = Game::new(rules("3", 3, Rule::Misere).unwrap(), Mark::O);
    let solution = Solver::default().solve_moves(game.position(), &Limits::default());
    assert_eq!((solution.value, solution.best), (Some(Value::Draw), vec!["b2".parse().unwrap()]));
    assert_eq!(Coach::new(0).hint(&game, &limits()).unwrap().cell.to_string(), "b2");
}

#[test]
fn in_renju_best_wins_by_a_four_whose_block_is_forbidden() {
    // h8 would be O's double three, and X's four on the diagonal can be blocked only there.
    let game = game_after(Rule::Renju, "f8 j10 g8 k11 h6 l12 h7 a1 m13");
    assert_eq!(best_move(&game), "i9");
    assert_eq!(Solver::default().solve(game.position(), &limits()).value, Some(Value::Win));
}

#[test]
fn a_cell_that_would_make_six_is_a_threat_only_where_six_count() {
    let moves = "c8 b8 d8 a1 e8 o1 g8 a15 h8";
    for (rule, must_block) in [
        (Rule::Freestyle, true),
        (Rule::Caro, true),
        (Rule::Exact, false),
        (Rule::ExactCaro, false),
    ] {
        let mut game = game_after(rule, moves);
        assert!(!must_block || best_move(&game) == "f8", "{rule}");
        game.play("o15".parse().unwrap()).unwrap();
        let solution = Solver::default().solve(game.position(), &Limits::default().with_nodes(0));
        assert_eq!(solution.value == Some(Value::Win), must_block, "{rule}");
    }
}

#[test]
fn in_caro_one_mark_stops_a_four_by_enclosing_its_other_end() {
    assert_eq!(best_move(&game_after(Rule::Caro, "e8 c8 f8 a1 g8 o1 h8")), "i8");
}

#[test]
fn a_review_blames_the_right_move_in_misere() {
    let mut game = Game::new(rules("3", 3, Rule::Misere).unwrap(), Mark::O);
    "a1 b2 b1"
        .parse::<MoveList>()
        .unwrap()
        .play_in(&mut game, noughts_core::RowsFrom::Top)
        .unwrap();
    let first = &Coach::new(0).review(&game, &Limits::default(), |_, _| {})[0];
    assert_eq!((first.before, first.after), (Some(Value::Draw), Some(Value::Loss)));
    assert_eq!(first.better, ["b2".parse().unwrap()]);
}
