//! Shows that playing a move and finding its result costs no more on a larger board.
//!
//! `cargo bench -p noughts-core --bench move_cost`
//!
//! A move costs more the more marks and the fewer edges it has beside it. So that only the size
//! varies, each board is filled with the same pattern, in which no run is longer than two.

use std::hint::black_box;
use std::time::Instant;

use noughts_core::{Cell, Game, Mark, Outcome, Rule, Rules, Size};

const SIDES: [usize; 5] = [8, 12, 16, 20, 26];
const MOVES_PER_SAMPLE: usize = 50_000;
const SAMPLES: usize = 50;

/// The last board has ten times the cells of the first, so a scan of the board would be far
/// above this.
const WORST_RATIO: f64 = 1.5;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let sizes = SIDES.map(|side| Size::new(side, side).unwrap());
    // The boards take turns and each keeps its best time, so other work on the machine cancels out.
    let mut best = [f64::INFINITY; SIDES.len()];
    for _ in 0..SAMPLES {
        for (best, size) in best.iter_mut().zip(sizes) {
            *best = best.min(nanoseconds_per_move(size));
        }
    }
    for (size, time) in sizes.into_iter().zip(best) {
        let ratio = time / best[0];
        println!("{size}: {time:.1} ns a move, {ratio:.2} times {}", sizes[0]);
        assert!(ratio <= WORST_RATIO, "a move on {size} is too slow");
    }
}

/// The time to play a move, ask for the result, and take the move back.
fn nanoseconds_per_move(size: Size) -> f64 {
    let moves = drawn_game(size);
    let games = MOVES_PER_SAMPLE / moves.len();
    let mut game = Game::new(Rules::new(size, Some(5), Rule::Freestyle).unwrap(), Mark::O);
    let start = Instant::now();
    for _ in 0..games {
        for &cell in &moves {
            game.play(black_box(cell)).unwrap();
            black_box(game.position().outcome());
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Draw));
        while game.undo().is_some() {}
    }
    start.elapsed().as_secs_f64() * 1e9 / (games * moves.len()) as f64
}

/// Fills the rows with `ooxx...` and `xxoo...` in turn.
fn drawn_game(size: Size) -> Vec<Cell> {
    let (noughts, crosses): (Vec<Cell>, Vec<Cell>) =
        size.cells().partition(|cell| (cell.col() / 2 + cell.row()).is_multiple_of(2));
    noughts.into_iter().zip(crosses).flat_map(<[Cell; 2]>::from).collect()
}
