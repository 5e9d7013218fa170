//! The levels away from 3x3. Thinking is limited by nodes, so every run is the same.

mod common;

use noughts_core::{
    Cell, Game, Limits, Mark, Outcome, Player, Position, Rule, Rules, Setup, StopFlag,
};
use noughts_engine::{Level, Solver, Value};

use self::common::{game_after, nodes, rules};

/// Plays to the end with `levels` as O and X, and shows each move to `watch` before it is made.
fn play_out(
    mut game: Game,
    levels: [Level; 2],
    seed: u64,
    limits: &Limits,
    mut watch: impl FnMut(&Position, Cell),
) -> Game {
    let mut players: [Box<dyn Player>; 2] =
        [levels[0].player(2 * seed), levels[1].player(2 * seed + 1)];
    while game.position().outcome().is_none() {
        let cell = players[game.position().to_move().index()].choose(&game, limits).unwrap();
        watch(game.position(), cell);
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn every_level_finishes_games_on_boards_of_every_kind() {
    for rules in [
        rules("1x26", 4),
        rules("26x1", 26),
        rules("2x6", 2),
        rules("4x7", 4),
        rules("12", 8),
        rules("26", 2),
        rules("26", 3),
        rules("26", 5),
    ] {
        for &level in Level::ALL {
            // Every move has to be legal, or this panics.
            play_out(Game::new(rules, Mark::X), [level, Level::Easy], 1, &nodes(200), |_, _| {});
        }
    }
}

#[test]
fn each_level_scores_at_least_70_percent_against_the_one_below() {
    const GAMES: u64 = 20;
    for rules in [rules("9", 5), rules("15", 5)] {
        for pair in Level::ALL.windows(2) {
            let points = (0..GAMES).map(|seed| {
                let first = Mark::BOTH[seed as usize % 2];
                let game = play_out(
                    Game::new(rules, first),
                    [pair[1], pair[0]],
                    seed,
                    &nodes(20_000),
                    |_, _| {},
                );
                match game.position().outcome() {
                    Some(Outcome::Won(Mark::O)) => 1.0,
                    Some(Outcome::Won(Mark::X)) => 0.0,
                    _ => 0.5,
                }
            });
            let share = points.sum::<f64>() / GAMES as f64;
            assert!(share >= 0.7, "{} scored {share} against {} on {rules}", pair[1], pair[0]);
        }
    }
}

#[test]
fn wins_and_blocks_need_no_time_at_all() {
    let stop = StopFlag::default();
    stop.raise();
    let win = game_after(rules("15", 5), "a1 o1 b1 o2 c1 o3 d1 o4");
    let block = game_after(rules("15", 5), "a1 o1 b1 o2 c1 o3 h8 o4");
    for limits in [nodes(0), Limits::default().with_stop(stop)] {
        for level in [Level::Medium, Level::Hard, Level::Best] {
            for seed in 0..10 {
                assert_eq!(level.player(seed).choose(&win, &limits).unwrap().to_string(), "e1");
                assert_eq!(level.player(seed).choose(&block, &limits).unwrap().to_string(), "o5");
            }
        }
    }
}

#[test]
fn best_gives_nothing_away_on_4x4_and_5x5() {
    let mut solver = Solver::default();
    for rules in [rules("4", 3), rules("4", 4), rules("5", 4), rules("5", 5)] {
        for (seed, opponent) in
            [Level::Random, Level::Medium, Level::Hard, Level::Easy].into_iter().enumerate()
        {
            let game = Game::new(rules, Mark::BOTH[seed % 2]);
            play_out(
                game,
                [Level::Best, opponent],
                seed as u64,
                &nodes(50_000),
                |position, cell| {
                    if position.to_move() == Mark::O {
                        let solution = solver.solve_moves(position, &Limits::default());
                        assert!(
                            solution.moves.contains(&(cell, solution.value)),
                            "{cell} in {position}"
                        );
                    }
                },
            );
        }
    }
}

#[test]
fn best_finishes_a_won_game_by_the_shortest_way() {
    // An open three wins in three more marks. The four at the top edge would only waste time.
    let won = game_after(rules("15", 5), "g8 a1 h8 a15 i8 o15 b1 o10 c1 a10 d1 h15");
    for seed in 0..5 {
        let game = play_out(won.clone(), [Level::Best; 2], seed, &nodes(20_000), |_, _| {});
        assert_eq!(game.position().outcome(), Some(Outcome::Won(Mark::O)));
        assert_eq!(game.moves().len(), won.moves().len() + 3);
    }
}

#[test]
fn best_goes_on_defending_a_lost_game() {
    let lost = "......../......../..oo..../......../......../......../......../x....... x";
    let setup: Setup = lost.parse().unwrap();
    let rules = Rules::new(setup.size(), Some(4), Rule::Freestyle).unwrap();
    let position = setup.position(rules).unwrap();
    assert_eq!(Solver::default().solve(&position, &Limits::default()).value, Some(Value::Loss));
    let cell = Level::Best.player(0).choose(&Game::from(position), &nodes(500_000)).unwrap();
    assert!(["b3", "e3"].contains(&cell.to_string().as_str()), "{cell} lets O make an open three");
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let start = game_after(rules("15", 5), "h8");
    let game = |seed| {
        play_out(start.clone(), [Level::Best; 2], seed, &nodes(1000), |_, _| {}).moves().to_vec()
    };
    assert_eq!(game(0), game(0));
    let distinct: std::collections::HashSet<_> = (0..8).map(game).collect();
    assert!(distinct.len() >= 7, "only {} of 8 games differ", distinct.len());
}

#[test]
fn lower_levels_stay_near_the_marks_and_within_their_choices() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut lister = level.player(0);
        play_out(
            Game::new(rules("19", 5), Mark::O),
            [level; 2],
            5,
            &nodes(20_000),
            |position, cell| {
                let is_near = |other: Cell| {
                    other.row().abs_diff(cell.row()).max(other.col().abs_diff(cell.col())) <= 4
                };
                let mut marks =
                    position.size().cells().filter(|&other| position.mark_at(other).is_some());
                assert!(
                    position.mark_count() == 0 || marks.any(is_near),
                    "{level} played {cell} in {position}"
                );
                assert!(
                    lister.choices(position, &nodes(20_000)).unwrap().contains(&cell),
                    "{level}: {cell} in {position}"
                );
            },
        );
    }
}
