//! The network's updates, against its definition.

use noughts_core::{Game, Mark, Rule, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::head::{FEATURES, Thought};
use super::stretch::{Stretches, THRESHOLD_ROW};
use super::*;
use crate::search::evaluator::Move;
use crate::search::{PatternBoard, Score, Weights};

fn rules(size: &str, rule: Rule) -> Rules {
    Rules::new(size.parse().unwrap(), Some(5), rule).unwrap()
}

/// Calls `check` all through random games, with one accumulator that has only ever been updated.
fn in_random_games(mut check: impl FnMut(&mut Accumulator, &mut PatternBoard, &Game)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for rules in [
        rules("9x9", Rule::Freestyle),
        rules("9x26", Rule::Exact),
        rules("12x10", Rule::Caro),
        rules("11x11", Rule::Renju),
    ] {
        let mut accumulator = Accumulator::new(Network::trained(), rules, None);
        let mut board = PatternBoard::new(rules, Weights::fitted());
        for starter in Mark::BOTH {
            let mut game = Game::new(rules, starter);
            for _ in 0..40 {
                let Some(cell) = game.position().legal_moves().choose(&mut rng) else { break };
                board.load(game.position(), game.moves());
                check(&mut accumulator, &mut board, &game);
                game.play(cell).unwrap();
            }
        }
    }
}

/// Every cell's features, worked out afresh, and what the head makes of them.
fn by_definition(game: &Game, board: &PatternBoard) -> (Vec<[f32; FEATURES]>, Thought) {
    let (network, position) = (Network::trained(), game.position());
    let mut stretches = Stretches::new(position.size());
    for (index, cell) in position.size().cells().enumerate() {
        if let Some(mark) = position.mark_at(cell) {
            stretches.toggle(index, usize::from(mark != position.to_move()), |_, _, _| {});
        }
    }
    let role = Role::of(position.rules(), position.to_move() == position.first_mover());
    let features_of = |through: &[Stretch; 4]| {
        let own = through.map(|it| network.embed(it, role));
        let other = through.map(|it| network.embed(it.swapped(), role.other()));
        std::array::from_fn(|at| {
            let (vectors, channel) = ([&own, &other][at / CHANNELS], at % CHANNELS);
            let sum: i16 = vectors.iter().map(|vector| vector[channel]).sum();
            let feature = sum + i16::from(network.rows[THRESHOLD_ROW][channel]);
            f32::from(feature.clamp(0, CEILING)) / f32::from(ONE)
        })
    };
    let cells: Vec<[f32; FEATURES]> = stretches.through().iter().map(features_of).collect();
    let totals = std::array::from_fn(|at| cells.iter().map(|features| features[at]).sum());
    (cells, network.head.think(&totals, &cues::situation(board)))
}

fn score_by_definition(game: &Game, board: &PatternBoard) -> Score {
    Score::from_log_odds(by_definition(game, board).1.value)
}

fn free_moves(board: &PatternBoard) -> Vec<Move> {
    board.free().into_iter().map(|cell| Move { cell, appeal: 0 }).collect()
}

#[test]
fn updates_and_undoing_give_the_score_of_the_definition() {
    in_random_games(|accumulator, board, game| {
        board.play(board.free().first().unwrap());
        board.pass();
        evaluate(accumulator, board);
        board.undo();
        board.undo();
        assert_eq!(
            evaluate(accumulator, board),
            score_by_definition(game, board),
            "{}",
            game.position()
        );
    });
}

#[test]
fn a_moves_appeal_is_its_features_and_cues_by_the_heads_weights() {
    in_random_games(|accumulator, board, game| {
        let (cells, thought) = by_definition(game, board);
        let weights = Network::trained().head.move_weights(&thought.first);
        let mut moves = free_moves(board);
        rate_moves(accumulator, board, &mut moves);
        for Move { cell, appeal } in moves {
            let cued = cues::of_move(board, cell).map(|cue| weights[FEATURES + usize::from(cue)]);
            let products =
                cells[cell].iter().zip(weights).map(|(feature, weight)| feature * weight);
            let points = products.chain(cued).sum::<f32>() * Score::PER_LOGIT as f32;
            // Each product is rounded down to a whole point.
            assert!(
                (-40.0..8.0).contains(&(appeal as f32 - points)),
                "{appeal}, {points}: {}",
                game.position()
            );
        }
    });
}

#[test]
fn the_plainest_instructions_give_what_the_widest_do() {
    in_random_games(|accumulator, board, game| {
        let mut plain = Accumulator::new(Network::trained(), board.rules(), None);
        assert_eq!(evaluate(accumulator, board), plain.score(board), "{}", game.position());
        let (mut wide_moves, mut plain_moves) = (free_moves(board), free_moves(board));
        rate_moves(accumulator, board, &mut wide_moves);
        plain.add_appeals(board, &mut plain_moves);
        assert!(wide_moves == plain_moves, "{}", game.position());
    });
}

#[test]
fn a_position_scores_the_same_turned_over_or_with_the_marks_swapped() {
    in_random_games(|accumulator, board, game| {
        let (rules, size) = (board.rules(), board.rules().size());
        let transposed = Size::new(size.cols(), size.rows()).unwrap();
        let rules = Rules::new(transposed, Some(5), rules.rule()).unwrap();
        let mut turned = Game::new(rules, game.position().first_mover().other());
        for cell in game.moves() {
            turned
                .play(transposed.cell(cell.col(), size.rows() - 1 - cell.row()).unwrap())
                .unwrap();
        }
        if game.moves().len() % 13 == 0 {
            let mut turned_board = PatternBoard::new(rules, Weights::fitted());
            turned_board.load(turned.position(), turned.moves());
            assert_eq!(evaluate(accumulator, board), score_by_definition(&turned, &turned_board));
        }
    });
}

#[test]
fn a_file_of_another_length_is_no_network() {
    let bytes = include_bytes!("../../../generated/network.bin");
    assert!(Network::from_bytes(&bytes[1..]).is_none());
    assert!(Network::from_bytes(&[bytes, &[0][..]].concat()).is_none());
}
