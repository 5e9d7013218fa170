//! The audit against a plain walk of the game tree, and trained agents against the audit.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use noughts_arena::{Audit, AuditError, AuditReport};
use noughts_core::{Cell, Limits, Mark, Outcome, Player, Position, Rule, Rules};
use noughts_engine::{Level, Solver, Value};
use noughts_learn::{Agent, Learner, Method, Trainer};

type Choices = HashMap<Position, Vec<Cell>>;

fn rules(size: &str, in_a_row: usize) -> Rules {
    Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap()
}

/// The report, and what the player answered in each position.
fn audited(rules: Rules, mut player: Box<dyn Player>) -> (AuditReport, Choices) {
    let mut asked = Choices::new();
    let report = Audit::new(rules).unwrap().run(|batch| {
        for position in batch {
            let choices = player.choices(position, &Limits::default()).unwrap();
            assert!(asked.insert(position.clone(), choices).is_none(), "asked twice");
        }
        Ok::<_, AuditError>(batch.iter().map(|position| asked[position].clone()).collect())
    });
    (report.unwrap(), asked)
}

fn trained(rules: Rules, episodes: u64, seed: u64) -> Box<dyn Player> {
    let (mut agent, mut method) =
        (Agent::new(rules, Learner::Table, true), Method::usual(Learner::Table));
    method.seed = seed;
    Trainer::new(method, NonZeroUsize::MIN)
        .unwrap()
        .train(&mut agent, episodes, &|_| true)
        .unwrap();
    agent.player(0)
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

fn worst_result(position: &Position, seat: Mark, choices: &Choices) -> Value {
    let moves = match position.outcome() {
        Some(Outcome::Draw) => return Value::Draw,
        Some(Outcome::Won(winner)) => return if winner == seat { Value::Win } else { Value::Loss },
        None if position.to_move() == seat => choices[position].clone(),
        None => position.legal_moves().collect(),
    };
    moves.into_iter().map(|cell| worst_result(&after(position, cell), seat, choices)).min().unwrap()
}

#[test]
fn a_report_agrees_with_a_plain_walk_and_the_solver() {
    let mut solver = Solver::default();
    let mut value = |position: &Position| solver.solve(position, &Limits::default()).value.unwrap();
    for rules in [rules("3", 3), rules("2x4", 3), rules("2x3", 2), rules("7x1", 2), rules("1x2", 2)]
    {
        let players = [Level::Medium.player(0), Level::Best.player(0), trained(rules, 300, 0)];
        for (report, choices) in players.map(|player| audited(rules, player)) {
            let start = Position::new(rules, Mark::O);
            assert_eq!((report.first.value, report.second.value), (value(&start), -value(&start)));
            for (seat, mark) in [(&report.first, Mark::O), (&report.second, Mark::X)] {
                assert_eq!(seat.worst, worst_result(&start, mark, &choices));
                assert_eq!(seat.line.is_some(), seat.worst < seat.value);
                let Some(line) = &seat.line else { continue };
                let end = line.iter().fold(start.clone(), |position, &cell| {
                    assert!(position.to_move() != mark || choices[&position].contains(&cell));
                    after(&position, cell)
                });
                assert_eq!(worst_result(&end, mark, &Choices::new()), seat.worst);
            }
            let mistakes = choices.iter().filter(|(position, cells)| {
                cells.iter().any(|&cell| -value(&after(position, cell)) < value(position))
            });
            assert_eq!(report.mistakes, mistakes.count());
        }
    }
}

#[test]
fn there_are_4520_unfinished_positions_on_3x3_and_too_many_past_16_cells() {
    assert_eq!(Audit::new(Rules::default()).unwrap().positions(), 4520);
    assert_eq!(Audit::new(rules("3x6", 3)).err(), Some(AuditError::TooLarge(rules("3x6", 3))));
}

#[test]
fn a_taken_cell_or_no_answer_is_an_error() {
    for answer in [vec![], vec!["a1".parse().unwrap()], vec!["z9".parse().unwrap()]] {
        let audit = Audit::new(Rules::default()).unwrap();
        let result = audit.run(|batch| Ok(vec![answer.clone(); batch.len()]));
        assert!(matches!(result, Err(AuditError::IllegalChoice(_))));
    }
}

#[test]
fn a_table_is_unbeatable_on_3x3_after_2500_episodes_with_each_of_20_seeds() {
    for seed in 0..20 {
        let (report, _) = audited(Rules::default(), trained(Rules::default(), 2500, seed));
        assert_eq!([report.first.worst, report.second.worst], [Value::Draw; 2], "seed {seed}");
    }
}

#[test]
fn a_table_finds_the_forced_win_on_3x4() {
    let (report, _) = audited(rules("3x4", 3), trained(rules("3x4", 3), 50_000, 0));
    assert_eq!(report.first.worst, Value::Win);
}
