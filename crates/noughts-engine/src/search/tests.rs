//! The search's own form of a position, against the rules.

use noughts_core::{Game, Mark, Rule, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::threats::{Pattern, ShapeKind, Shapes};

/// `*` is the cell in question, `x` the side's own mark and `o` the other's.
fn pattern(line: &str) -> Pattern {
    let bits = |mark| line.bytes().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell == mark));
    Pattern::of(bits(b'x'), bits(b'o'), line.len().div_ceil(2))
}

#[test]
fn lines_have_their_usual_names_for_any_length() {
    for (line, name) in [
        ("..xx*xx..", Pattern::Five),
        (".xxx*....", Pattern::OpenFour),
        ("x.xx*.x..", Pattern::OpenFour),
        ("oxxx*....", Pattern::Four),
        ("xx.x*....", Pattern::Four),
        ("..xx*....", Pattern::WideThree),
        ("o.xx*....", Pattern::OpenThree),
        (".x.x*....", Pattern::OpenThree),
        ("o.xx*.o..", Pattern::Three),
        (".oxx*....", Pattern::Three),
        ("...x*....", Pattern::WideTwo),
        (".oxx*.o..", Pattern::Dead),
        (".x*..", Pattern::OpenFour),
        (".xxxxx*......", Pattern::OpenFour),
    ] {
        assert_eq!(pattern(line), name, "{line}");
    }
}

fn winning_cells(position: &Position, mark: Mark) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| position.completes_line(cell, mark)).collect()
}

fn cells_with(board: &PatternBoard, mark: Mark, threat: Threat) -> Vec<Cell> {
    let cells: Vec<Cell> =
        board.cells_with(mark, threat).into_iter().map(|cell| board.cell(cell)).collect();
    assert_eq!(cells.len(), board.count(mark, threat) as usize);
    cells
}

/// Calls `check` at every step of random games, with a board that was only ever updated.
fn in_random_games(mut check: impl FnMut(&mut PatternBoard, &Game)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for (rows, cols, in_a_row) in [
        (4, 4, 3),
        (1, 26, 4),
        (26, 1, 3),
        (5, 2, 2),
        (7, 9, 4),
        (9, 9, 5),
        (8, 10, 6),
        (9, 9, 7),
        (2, 26, 26),
    ] {
        let rules =
            Rules::new(Size::new(rows, cols).unwrap(), Some(in_a_row), Rule::Freestyle).unwrap();
        for _ in 0..10 {
            let (mut game, mut board) =
                (Game::new(rules, Mark::O), PatternBoard::new(rules, Weights::fitted()));
            while let Some(cell) = game.position().legal_moves().choose(&mut rng) {
                check(&mut board, &game);
                game.play(cell).unwrap();
                board.play(rules.size().index_of(cell).unwrap());
            }
        }
    }
}

#[test]
fn threats_are_those_of_the_rules() {
    in_random_games(|board, game| {
        let (position, mover) = (game.position(), game.position().to_move());
        for mark in Mark::BOTH {
            assert_eq!(
                cells_with(board, mark, Threat::Five),
                winning_cells(position, mark),
                "{position}"
            );
        }
        if board.count(mover, Threat::Five) == 0 {
            let forks = position.legal_moves().filter(|&cell| {
                let mut next = position.clone();
                next.play(cell).unwrap();
                winning_cells(&next, mover).len() > 1
            });
            assert_eq!(
                cells_with(board, mover, Threat::Fork),
                forks.collect::<Vec<_>>(),
                "{position}"
            );
        }
    });
}

#[test]
fn the_coach_and_the_search_see_the_same_threats() {
    in_random_games(|board, game| {
        for mark in Mark::BOTH {
            let shapes = Shapes::of(game.position(), mark);
            for cell in board.free() {
                let kinds: &[_] = match board.threat(cell, mark) {
                    Threat::None => &[ShapeKind::ClosedThree],
                    Threat::Three => &[ShapeKind::OpenThree],
                    Threat::DoubleThree => &[ShapeKind::DoubleThree],
                    Threat::Four | Threat::FourPlus => &[ShapeKind::Four],
                    Threat::FourThree => &[ShapeKind::FourThree],
                    Threat::Fork => &[ShapeKind::DoubleFour, ShapeKind::OpenFour],
                    Threat::Five => &[ShapeKind::Five],
                };
                let made = shapes.made_by(board.cell(cell));
                let kind = made.map_or(ShapeKind::ClosedThree, |shape| shape.kind);
                assert!(
                    kinds.contains(&kind),
                    "{mark} {} in {}",
                    board.cell(cell),
                    game.position()
                );
            }
        }
    });
}

#[test]
fn an_updated_board_equals_a_fresh_one_and_undo_restores_it() {
    let state = |board: &PatternBoard| {
        let shapes: Vec<_> = board
            .free()
            .into_iter()
            .map(|cell| Mark::BOTH.map(|mark| board.shape(cell, mark)))
            .collect();
        (shapes, board.evaluate(), board.hash(), board.candidates())
    };
    in_random_games(|board, game| {
        let mut fresh = PatternBoard::new(board.rules(), Weights::fitted());
        fresh.load(game.position(), game.moves());
        board.play(board.free().first().unwrap());
        board.pass();
        board.undo();
        board.undo();
        assert_eq!(state(board), state(&fresh), "{}", game.position());
    });
}

#[test]
fn the_defences_to_a_fork_are_the_moves_that_leave_none() {
    let mut checked = 0;
    in_random_games(|board, game| {
        let attacker = board.to_move().other();
        if board.count(attacker, Threat::Fork) > 0 && board.count(attacker, Threat::Five) == 0 {
            let defences = board.fork_defences();
            for cell in board.free() {
                board.play(cell);
                assert_eq!(
                    defences.contains(cell),
                    board.count(attacker, Threat::Fork) == 0,
                    "{}",
                    game.position()
                );
                board.undo();
            }
            checked += 1;
        }
    });
    assert!(checked > 50, "only {checked} positions had a fork");
}
