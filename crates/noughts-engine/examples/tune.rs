//! Tunes how much the search leaves out, by Spall's SPSA.
//!
//! ```sh
//! cargo run --release -p noughts-engine --example tune -- PAIRS MILLISECONDS
//! ```
//!
//! Every number is nudged up or down at random. A search with those nudges plays a pair of games
//! against one with the opposite, at so many milliseconds a move, and the numbers move towards the
//! winner's. They are printed every 100 pairs, to be copied into `selectivity.rs`. It takes
//! thousands of pairs, and what comes out should still win a match before it is kept.

use std::error::Error;
use std::time::Duration;

use noughts_core::{Game, Limits, Rule, Rules, Size};
use noughts_engine::Coach;
use noughts_engine::tuning::{Search, Selectivity, can_win_at_once};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The share of its nudge that a number moves by after winning both games, at first.
const RATE: f32 = 0.04;

/// A game is given to a side whose own chance is this high and whose opponent agrees.
const DECISIVE: f32 = 0.93;

/// After so many moves, the last chance stands for the result.
const LONGEST_GAME: usize = 50;

/// Each number that is tuned, with a nudge that costs a few Elo.
fn numbers(it: &mut Selectivity) -> [(&mut i32, f32); 20] {
    [
        (&mut it.razoring.1, 55.0),
        (&mut it.futility.0, 70.0),
        (&mut it.futility.1, 40.0),
        (&mut it.futility_under_fork, 120.0),
        (&mut it.pass.0, 9.0),
        (&mut it.unfamiliar, 6.0),
        (&mut it.history_step, 10.0),
        (&mut it.width.1, 9.0),
        (&mut it.shortfall.0, 150.0),
        (&mut it.shortfall.1, 50.0),
        (&mut it.shortfall_when_lost, 160.0),
        (&mut it.root.shortfall, 9.0),
        (&mut it.quiet.least, 13.0),
        (&mut it.quiet.doubt, 10.0),
        (&mut it.quiet.later.lateness, 7.0),
        (&mut it.quiet.later.shortfall, 13.0),
        (&mut it.defence.least, 11.0),
        (&mut it.defence.doubt, 12.0),
        (&mut it.defence.later.shortfall, 14.0),
        (&mut it.ahead, 15.0),
    ]
}

/// The engine's numbers, each moved by so many of its nudges.
fn shifted(shifts: impl IntoIterator<Item = f32>) -> Selectivity {
    let mut selectivity = Selectivity::BY_NETWORK;
    for ((number, nudge), shift) in numbers(&mut selectivity).into_iter().zip(shifts) {
        *number += (nudge * shift).round() as i32;
    }
    selectivity
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, pairs, milliseconds] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give the number of pairs of games, and the milliseconds for a move".into());
    };
    let pairs: u32 = pairs.parse()?;
    let limits = Limits::default().with_time(Duration::from_millis(milliseconds.parse()?));
    let rules = Rules::new(Size::GOMOKU, None, Rule::Freestyle)?;
    let [mut up, mut down] = [(); 2].map(|()| Search::strongest(rules, 16 << 20));
    let (mut coach, mut rng) = (Coach::new(0), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut shifts = numbers(&mut shifted([])).map(|_| 0.0);
    for pair in 1..=pairs {
        let signs = shifts.map(|_| if rng.random() { 1.0 } else { -1.0 });
        up.select_by(shifted(shifts.iter().zip(signs).map(|(shift, sign)| shift + sign)));
        down.select_by(shifted(shifts.iter().zip(signs).map(|(shift, sign)| shift - sign)));
        let opening = coach.level_opening(rules);
        let lead = play(opening.clone(), [&mut up, &mut down], &limits)
            - play(opening, [&mut down, &mut up], &limits);
        let rate = RATE * (1.0 - 0.75 * pair as f32 / pairs as f32);
        shifts.iter_mut().zip(signs).for_each(|(shift, sign)| *shift += rate * lead * sign);
        if pair % 100 == 0 || pair == pairs {
            println!("after {pair} pairs: {:?}", shifted(shifts));
        }
    }
    Ok(())
}

/// The score of the search that moves next.
fn play(mut game: Game, mut searches: [&mut Search; 2], limits: &Limits) -> f32 {
    searches.iter_mut().for_each(|search| search.forget());
    let (mut chances, mut side) = ([0.5; 2], 0);
    while game.moves().len() < LONGEST_GAME {
        let report = searches[side].run(&game, None, limits);
        chances[side] = report.chance;
        if report.chance == 1.0 || (report.chance > DECISIVE && chances[1 - side] < 1.0 - DECISIVE)
        {
            return f32::from(side == 0);
        }
        game.play(report.best).expect("the search plays legal moves");
        side = 1 - side;
        if can_win_at_once(game.position()) {
            return f32::from(side == 0);
        }
    }
    (chances[0] + 1.0 - chances[1]) / 2.0
}
