//! How soon puzzles come on 15x15.
//!
//! `cargo bench -p noughts-session --bench puzzles`

use std::time::{Duration, Instant};

use noughts_core::{ByMark, Game, Mark, Rule, Rules, Size, StopFlag};
use noughts_engine::{Coach, Puzzle};
use noughts_session::{Event, Finding, GameSetup, Puzzles, Session, Thinker};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn main() {
    for win_in in 1..=Puzzle::LONGEST {
        let seeds = if win_in <= 5 { 21 } else { 5 };
        let (mut times, solutions): (Vec<Duration>, Vec<usize>) =
            (0..seeds).filter_map(|seed| seek(win_in, seed)).unzip();
        times.sort_unstable();
        print!("win in {win_in}: {} of {seeds} found", times.len());
        if let Some((slowest, most)) = times.last().zip(solutions.iter().max()) {
            let median = times[times.len() / 2];
            print!(", with at most {most} solutions; median {median:.2?}, slowest {slowest:.2?}");
        }
        println!();
    }
}

/// How long a new coach takes to find a puzzle, and how many solutions that has.
fn seek(win_in: usize, seed: u64) -> Option<(Duration, usize)> {
    let game = Game::new(Rules::new(Size::GOMOKU, None, Rule::Freestyle).unwrap(), Mark::O);
    let setup = GameSetup { puzzle: Puzzles::new(Some(win_in)), ..GameSetup::for_two(game) };
    let (_, events) = Session::open(setup).unwrap();
    let Some(Event::Think(question)) = events.last() else { panic!("no puzzle is sought") };

    let (start, mut found) = (Instant::now(), None);
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut thinker = Thinker::new(ByMark::default(), Coach::new(seed), rng);
    thinker.answer(question, StopFlag::default(), |answer| {
        if let Finding::Puzzle { solutions, .. } = answer.finding {
            found = Some((start.elapsed(), solutions.len()));
        }
    });
    found
}
