//! Hints and reviews.

mod common;

use std::collections::HashSet;

use noughts_core::{
    Cell, Game, Limits, Mark, Outcome, Position, Rule, Rules, Setup, Size, StopFlag,
};
use noughts_engine::{Coach, Level, Reason, Solver, Value};

use self::common::{game_after, nodes, rules};

fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (position, reason) in [
        ("oo./xx./... o", Reason::Wins),
        ("xx./o../... o", Reason::Blocks),
        ("ox./.o./..x o", Reason::MakesTwoThreats),
        ("ox./.../... o", Reason::WinsByForce),
        ("x../.o./..x o", Reason::StopsFork),
        ("x../.../... o", Reason::HoldsDraw),
    ] {
        let setup: Setup = position.parse().unwrap();
        let rules = Rules::new(setup.size(), None, Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        let hint = Coach::new(0).hint(&Game::from(position.clone()), &Limits::default()).unwrap();
        assert_eq!(hint.reason, reason, "{position}");
    }
}

#[test]
fn every_hint_on_3x3_keeps_the_value_and_tells_the_truth() {
    let (mut coach, mut solver) = (Coach::new(0), Solver::default());
    let mut open = vec![Position::new(Rules::default(), Mark::O)];
    let (mut seen, mut hints) = (HashSet::new(), 0);
    while let Some(position) = open.pop() {
        let Some(hint) = coach.hint(&Game::from(position.clone()), &Limits::default()) else {
            assert!(position.outcome().is_some());
            continue;
        };
        let solution = solver.solve_moves(&position, &Limits::default());
        assert!(solution.moves.contains(&(hint.cell, solution.value)), "{position}");
        let claimed = match hint.reason {
            Reason::Wins | Reason::MakesTwoThreats | Reason::WinsByForce => Some(Value::Win),
            Reason::StopsFork | Reason::HoldsDraw => Some(Value::Draw),
            Reason::Resists => Some(Value::Loss),
            Reason::Blocks => solution.value,
            _ => None,
        };
        assert_eq!(claimed, solution.value, "{position}: {hint:?}");
        hints += 1;
        for cell in position.legal_moves() {
            let mut next = position.clone();
            next.play(cell).unwrap();
            open.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    assert_eq!(hints, 4520);
}

#[test]
fn an_unproved_hint_says_that_it_is_an_opinion() {
    let hint = Coach::new(0).hint(&game_after(rules("15", 5), "h8 i9"), &nodes(2000));
    assert_eq!(hint.unwrap().reason, Reason::Opinion);
}

#[test]
fn a_review_finds_the_losing_move_what_held_and_the_punishment() {
    let game = game_after(rules("3", 3), "a1 b1 b2 c3 a2 a3 c2");
    let review = Coach::new(0).review(&game, &Limits::default(), |_, _| {});
    let mistakes: Vec<_> = review.iter().filter(|reviewed| reviewed.is_mistake()).collect();
    let [mistake] = mistakes[..] else { panic!("{mistakes:?}") };
    assert_eq!(
        (mistake.mark, mistake.before, mistake.after),
        (Mark::X, Some(Value::Draw), Some(Value::Loss))
    );
    assert_eq!((names([mistake.cell]), names(mistake.better.clone())), ("b1".into(), "b2".into()));
    let mut punished = game_after(rules("3", 3), "a1 b1");
    mistake.punishment.iter().for_each(|&cell| punished.play(cell).unwrap());
    assert_eq!(punished.position().outcome(), Some(Outcome::Won(Mark::O)));
    assert!(review.iter().all(|reviewed| reviewed.preferred.is_none()));
}

#[test]
fn a_review_cut_short_claims_only_what_is_true() {
    let mut solver = Solver::default();
    let (mut mistakes, mut unknowns) = (0, 0);
    for seed in 0..6 {
        let mut game = Game::new(rules("5", 4), Mark::O);
        let (mut player, mut values) = (Level::Easy.player(seed), Vec::new());
        while game.position().outcome().is_none() {
            values.push(solver.solve_moves(game.position(), &Limits::default()));
            game.play(player.choose(&game, &Limits::default()).unwrap()).unwrap();
        }
        let review = Coach::new(0).review(&game, &nodes(300), |_, _| {});
        for (reviewed, truth) in review.iter().zip(values) {
            assert!(reviewed.before.is_none() || reviewed.before == truth.value);
            assert!(
                reviewed.after.is_none() || truth.moves.contains(&(reviewed.cell, reviewed.after))
            );
            assert_eq!(reviewed.better.is_empty(), !reviewed.is_mistake());
            assert!(reviewed.better.iter().all(|&cell| truth.moves.contains(&(cell, truth.value))));
            mistakes += usize::from(reviewed.is_mistake());
            unknowns += usize::from(reviewed.before.is_none());
        }
    }
    assert!(mistakes > 0 && unknowns > 0, "{mistakes} mistakes and {unknowns} unknown values");
}

#[test]
fn on_a_large_board_the_loss_is_proved_and_the_alternative_is_an_opinion() {
    let game = game_after(rules("15", 5), "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    let review = Coach::new(0).review(&game, &nodes(2000), |_, _| {});
    assert_eq!((review[0].before, review[0].after), (None, None));
    let blunder = &review[5];
    assert_eq!(blunder.after, Some(Value::Loss));
    assert!(blunder.better.is_empty());
    assert!(["g8", "k8"].contains(&names(blunder.preferred).as_str()), "{blunder:?}");
    assert_eq!(blunder.punishment.len(), 3, "an open four, a block and the line");
}

#[test]
fn a_stopped_review_offers_no_opinions() {
    let stop = StopFlag::default();
    stop.raise();
    let game = game_after(rules("15", 5), "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    let review = Coach::new(0).review(&game, &Limits::default().with_stop(stop), |_, _| {});
    assert_eq!(review.len(), game.moves().len());
    assert!(review.iter().all(|reviewed| reviewed.preferred.is_none()), "{review:?}");
}

#[test]
fn one_coach_hints_and_reviews_on_boards_of_every_kind() {
    let mut coach = Coach::new(0);
    for rules in
        [rules("1x2", 2), rules("1x26", 3), rules("26x1", 26), rules("2x26", 26), rules("26", 2)]
    {
        let mut game = Game::new(rules, Mark::O);
        while let Some(hint) = coach.hint(&game, &nodes(200)) {
            game.play(hint.cell).unwrap();
        }
        let review = coach.review(&game, &nodes(200), |_, _| {});
        assert!(review.iter().map(|reviewed| &reviewed.cell).eq(game.moves()), "{rules}");
        let is_drawn = game.position().outcome() == Some(Outcome::Draw);
        let result = if is_drawn { Value::Draw } else { Value::Win };
        assert_eq!(review.last().unwrap().after, Some(result), "{rules}");
    }
}

#[test]
fn every_reviewed_move_has_its_movers_chance_however_short_the_time() {
    let won = game_after(rules("3", 3), "b2 b1 a1");
    let moves = Coach::new(0).review(&won, &Limits::default(), |_, _| {});
    assert_eq!(Vec::from_iter(moves.iter().map(|it| it.chance())), [0.5, 0.0, 1.0]);

    let lopsided = game_after(rules("15", 5), "h8 a1");
    for limit in [0, 2000] {
        let moves = Coach::new(0).review(&lopsided, &nodes(limit), |_, _| {});
        assert_eq!(moves[1].after, None);
        assert!((0.001..0.3).contains(&moves[1].chance()), "{moves:?}");
        assert!(limit > 0 || moves[1].preferred.is_none());
    }
}

#[test]
fn neither_a_hint_nor_best_picks_a_move_that_the_values_call_a_loss_while_others_are_open() {
    let mut tested = 0;
    for seed in 0..6 {
        let (mut game, mut player) =
            (Game::new(rules("7", 4), Mark::O), Level::Medium.player(seed));
        while game.outcome().is_none() {
            let values = Coach::new(0).rate_moves(game.position(), &nodes(5000));
            let loses = |cell| values.moves.contains(&(cell, Some(Value::Loss)));
            if game.position().legal_moves().any(loses) && !game.position().legal_moves().all(loses)
            {
                let hint = Coach::new(seed).hint(&game, &nodes(5000)).unwrap();
                let best = Level::Best.player(seed).choose(&game, &nodes(5000)).unwrap();
                let is_lost = Solver::default().solve(game.position(), &nodes(100_000)).value
                    == Some(Value::Loss);
                assert!(is_lost || !loses(hint.cell) && !loses(best), "{}", game.position());
                tested += usize::from(!is_lost);
            }
            game.play(player.choose(&game, &Limits::default()).unwrap()).unwrap();
        }
    }
    assert!(tested > 5, "only {tested} positions had moves of both kinds");
}

#[test]
fn a_fault_on_a_large_board_is_punished_and_has_a_better_move_unless_all_look_lost() {
    let mut faults = 0;
    for (seed, rule) in (0..).zip([Rule::Freestyle, Rule::Renju, Rule::Caro]) {
        let mut game = Game::new(Rules::new(Size::GOMOKU, None, rule).unwrap(), Mark::O);
        let mut player = Level::Medium.player(seed);
        while game.outcome().is_none() {
            game.play(player.choose(&game, &Limits::default()).unwrap()).unwrap();
        }
        let mut shown = Vec::new();
        let show = |first, so_far: &[_]| {
            assert_eq!(first + so_far.len(), game.moves().len());
            shown = so_far.to_vec();
        };
        let review = Coach::new(0).review(&game, &nodes(20_000), show);
        assert_eq!(shown, review);
        assert!(review.windows(2).all(|two| two[0].after == two[1].before.map(|value| -value)));
        let last_chance = review.iter().position(|it| it.lesson.is_last_chance).unwrap();
        for (index, fault) in review.iter().enumerate().filter(|it| it.1.lesson.fault.is_some()) {
            let has_advice = fault.preferred.is_some() || !fault.better.is_empty();
            let was_hopeless = fault.lesson.instead.thousandths <= Some(20);
            assert!(has_advice || was_hopeless && index != last_chance, "{fault:?}");
            let mut punished = Game::from(game.start().clone());
            let line = game.moves()[..=index].iter().chain(&fault.lesson.then.moves);
            line.for_each(|&cell| punished.play(cell).unwrap());
            assert!(punished.moves().len() > index + 1, "{fault:?}");
            if fault.after == Some(Value::Loss) {
                assert_eq!(punished.outcome(), Some(Outcome::Won(fault.mark.other())), "{fault:?}");
            }
            faults += 1;
        }
    }
    assert!(faults > 5, "only {faults} faults");
}
