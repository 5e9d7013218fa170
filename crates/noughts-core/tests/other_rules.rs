//! Each rule against a naive scan of the board as text, which shares no code with the crate.

use noughts_core::{Cell, Foul, Game, Mark, MoveList, Outcome, Position, Rule, Rules, Setup, Size};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The row, the column and both diagonals, with `#` off the board and the cell in the middle.
fn tracks_through(board: &[Vec<u8>], (row, col): (isize, isize)) -> [Vec<((isize, isize), u8)>; 4] {
    let at = |(row, col): (isize, isize)| {
        *board.get(row as usize).and_then(|it| it.get(col as usize)).unwrap_or(&b'#')
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right)| {
        (-26..=26)
            .map(|step| (row + step * down, col + step * right))
            .map(|it| (it, at(it)))
            .collect()
    })
}

const MIDDLE: usize = 26;

/// The length of the run through the middle, and what lies at its two ends.
fn run(track: &[((isize, isize), u8)]) -> (usize, [u8; 2]) {
    let is_other = |&at: &usize| track[at].1 != track[MIDDLE].1;
    let (before, after) =
        ((0..MIDDLE).rfind(is_other).unwrap(), (MIDDLE..).find(is_other).unwrap());
    (after - before - 1, [track[before].1, track[after].1])
}

fn with(board: &[Vec<u8>], (row, col): (isize, isize), mark: u8) -> Vec<Vec<u8>> {
    let mut board = board.to_vec();
    board[row as usize][col as usize] = mark;
    board
}

fn naive_foul(board: &[Vec<u8>], cell: (isize, isize)) -> Option<Foul> {
    let board = with(board, cell, b'o');
    let tracks = tracks_through(&board, cell);
    let lengths = tracks.each_ref().map(|track| run(track).0);
    if lengths.contains(&5) {
        return None;
    }
    let adding = |track: &[((isize, isize), u8)], at: usize| {
        let mut track = track.to_vec();
        (std::mem::replace(&mut track[at].1, b'o') == b'.').then_some(track)
    };
    let near = MIDDLE - 4..=MIDDLE + 4;
    let fives = |track: &[_]| {
        Vec::from_iter(
            near.clone().filter(|&at| adding(track, at).is_some_and(|it| run(&it).0 == 5)),
        )
    };
    let is_open_four = |track: &[_]| matches!(fives(track)[..], [left, right] if right - left == 5);
    let fours = tracks.iter().map(|track| if is_open_four(track) { 1 } else { fives(track).len() });
    let is_three = |track: &&Vec<((isize, isize), u8)>| {
        !is_open_four(track)
            && near.clone().any(|at| {
                let next = track[at].0;
                adding(track, at).is_some_and(|it| is_open_four(&it))
                    && tracks_through(&with(&board, next, b'o'), next)
                        .iter()
                        .all(|it| run(it).0 != 5)
                    && naive_foul(&board, next).is_none()
            })
    };
    match () {
        () if lengths.iter().any(|&length| length > 5) => Some(Foul::Overline),
        () if fours.sum::<usize>() > 1 => Some(Foul::DoubleFour),
        () => (tracks.iter().filter(is_three).count() > 1).then_some(Foul::DoubleThree),
    }
}

/// `o` is the side that started.
fn as_text(position: &Position) -> Vec<Vec<u8>> {
    let letter = |cell| {
        position
            .mark_at(cell)
            .map_or(b'.', |it| if it == position.first_mover() { b'o' } else { b'x' })
    };
    Vec::from_iter(position.size().cells().map(letter))
        .chunks(position.size().cols())
        .map(<[u8]>::to_vec)
        .collect()
}

fn place(cell: Cell) -> (isize, isize) {
    (cell.row() as isize, cell.col() as isize)
}

fn naive_winner(position: &Position, last: Cell) -> Option<Mark> {
    let (k, mover) = (position.rules().in_a_row(), position.to_move().other());
    let has_started = mover == position.first_mover();
    let other = if has_started { b'x' } else { b'o' };
    let ends_it = |(length, ends)| match position.rules().rule() {
        Rule::Exact => length == k,
        Rule::Caro => length > k || length == k && ends != [other; 2],
        Rule::ExactCaro => length == k && ends != [other; 2],
        Rule::Renju if has_started => length == 5,
        _ => length >= k,
    };
    let has_line =
        tracks_through(&as_text(position), place(last)).iter().any(|it| ends_it(run(it)));
    has_line.then_some(if position.rules().rule() == Rule::Misere { mover.other() } else { mover })
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (1..=9_usize, 5..=9_usize, 2..=5_usize, prop::sample::select(Rule::ALL)).prop_map(
        |(rows, cols, k, rule)| {
            Rules::new(
                Size::new(rows, cols).unwrap(),
                Some(k).filter(|_| rule != Rule::Renju),
                rule,
            )
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_rule_agrees_with_a_naive_scan_and_survives_text(
        rules in any_rules(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 81),
        first in 0..2_usize,
    ) {
        let mut game = Game::new(rules, Mark::BOTH[first]);
        for pick in picks {
            let position = game.position();
            let board = as_text(position);
            let may_foul = rules.rule() == Rule::Renju && position.to_move() == Mark::BOTH[first];
            let free = rules.size().cells().filter(|&cell| position.mark_at(cell).is_none());
            let foul = |cell| may_foul.then(|| naive_foul(&board, place(cell))).flatten();
            prop_assert!(free.clone().all(|cell| position.foul(cell) == foul(cell)), "{position}");
            let legal = Vec::from_iter(position.legal_moves());
            let winner = game.moves().last().and_then(|&last| naive_winner(position, last));
            let is_stuck = free.clone().all(|cell| position.foul(cell).is_some());
            prop_assert_eq!(position.outcome(), winner.map(Outcome::Won).or(is_stuck.then_some(Outcome::Draw)));
            let reread = position.to_string().parse::<Setup>().unwrap().position(rules);
            prop_assert_eq!(reread.as_ref(), Ok(position));
            if legal.is_empty() {
                break;
            }
            game.play(*pick.get(&legal)).unwrap();
        }
    }
}

fn renju_after(size: &str, moves: &str) -> Game {
    let mut game =
        Game::new(Rules::new(size.parse().unwrap(), None, Rule::Renju).unwrap(), Mark::O);
    moves.parse::<MoveList>().unwrap().play_in(&mut game, noughts_core::RowsFrom::Top).unwrap();
    game
}

#[test]
fn a_foul_is_the_first_that_applies_and_a_five_overrides_it() {
    for (moves, foul) in [
        ("e8 a1 f8 c1 g8 e1 i8 g1 j8 i1", Some(Foul::Overline)),
        ("e8 a1 g8 c1 i8 e1 k8 g1", Some(Foul::DoubleFour)),
        ("f8 a1 g8 c1 h6 e1 h7 g1", Some(Foul::DoubleThree)),
        ("f8 e8 g8 c1 h6 e1 h7 g1", None),
        ("e8 d8 f8 c1 g8 e1 i8 g1 h5 i1 h6 k1 h7 m1 h9 o1 h10 a3", None),
    ] {
        assert_eq!(
            renju_after("15", moves).position().foul("h8".parse().unwrap()),
            foul,
            "{moves}"
        );
    }
}

#[test]
fn a_side_with_only_forbidden_cells_draws() {
    let game = renju_after("1x13", "a1 g1 b1 h1 d1 i1 e1 j1 f1 l1 k1 m1");
    assert_eq!((game.outcome(), game.position().mark_count()), (Some(Outcome::Draw), 12));
}

#[test]
fn cells_may_be_parted_and_free_ones_blank() {
    for text in [
        "x|o| / |x| / | | ",
        "x,o,b,b,x,b,b,b,b",
        "x o b b x b b b b o",
        "x, o, , , x, , , ,",
        "x|o| \n |x| \n | |",
    ] {
        let position = text.parse::<Setup>().unwrap().position(Rules::default());
        assert_eq!(position.unwrap().to_string(), "xo./.x./... o", "{text}");
    }
    for text in ["x o b b x b b b o x", "x, o, b, b, x, b, b, b, o x"] {
        assert_eq!(
            text.parse::<Setup>().unwrap().position(Rules::default()).unwrap().to_string(),
            "xo./.x./..o x"
        );
    }
    assert_eq!("x o b b x b b b x".parse::<Setup>().unwrap().size(), Size::default());
}
