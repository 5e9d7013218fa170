//! The move that a review blames, and the one that it advises.

use noughts_core::{Game, Limits, Mark, Rule, Rules, Size};
use noughts_engine::{Coach, Solver, after};
use noughts_session::{Comment, Review};

fn game_of(moves: &str) -> Game {
    let mut game = Game::new(Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap(), Mark::O);
    moves.split_whitespace().for_each(|cell| game.play(cell.parse().unwrap()).unwrap());
    game
}

/// Reviews `game`, and checks that a far longer solve does not refute the advice where it turned.
fn review_that_holds(game: &Game, nodes: u64) -> Review {
    let limits = Limits::default().with_nodes(nodes);
    let review = Review::of(game, &Coach::new(0).review(game, &limits, |_, _| {}));
    let turn = review.turning_point.unwrap();
    let advised = game.moves()[..turn].iter().chain(&review.verdicts[turn].better[..1]);
    let position = advised.fold(game.start().clone(), |position, &cell| after(&position, cell));
    assert_eq!(Solver::default().solve(&position, &limits.times(10)).value, None);
    assert_eq!(review.faults()[0], review.verdicts[turn]);
    review
}

#[test]
fn a_review_goes_further_back_when_the_move_that_looks_best_is_refuted() {
    let game = game_of(
        "i8 h7 i7 i6 g8 j6 h8 j8 f8 e8 j7 k6 h6 l6 m6 k7 i9 k5 k8 k4 k3 j5 l3 m5 n4 l5 i5 n5",
    );
    let review = review_that_holds(&game, 400_000);
    assert_eq!(review.summary[0], Comment::LastChance(Mark::O, 9));
    assert_eq!(review.verdicts[10].better, [], "j5 looks good at move 11, and loses");
}

#[test]
fn a_loss_that_the_other_side_let_slip_is_not_where_the_game_turned() {
    let game = game_of(
        "h6 h7 g6 i6 g8 g7 f7 h5 h9 e6 j7 i8 i7 g5 f5 f6 h8 e7 h4 e8 e5 g9 f8 c6 d7 d6 b6 c9 d8 f10
         c7 e9 e10 e11 d9 d10 b8 f12 g13 f11 f13 d11 g11 d12 c13 c11 b11 d13 d14 b12 a13 e13 f14
         e12 c12 c14 g10 b15",
    );
    assert_eq!(review_that_holds(&game, 30_000).summary[0], Comment::LastChance(Mark::O, 37));
}
