//! Fits the search's weights to its own games, starting from nothing.
//!
//! ```sh
//! cargo run --release -p noughts-engine --example fit -- crates/noughts-engine/src/search/weights.txt
//! ```

// The search is private to the engine, so it is compiled into this program a second time.
#[allow(dead_code, unreachable_pub)]
#[path = "../../src/budget.rs"]
mod budget;
#[allow(dead_code)]
#[path = "../../src/cells.rs"]
mod cells;
#[allow(dead_code)]
#[path = "../../src/search/mod.rs"]
mod search;

mod games;
mod regression;

use std::error::Error;
use std::fmt::Write;
use std::sync::Arc;

use crate::search::pattern::{Pattern, Threat};
use crate::search::weights::{FEATURES, Weights};

/// The games and the nodes a move of each generation. Each learns from the one before's games too.
const GENERATIONS: [(u64, u64); 5] =
    [(500, 500), (1000, 1000), (1500, 1500), (3000, 3000), (4000, 4000)];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write the weights to")?;
    let mut weights = Arc::new(naive_weights());
    let mut earlier = games::Lessons::default();
    for ((count, nodes), generation) in GENERATIONS.into_iter().zip(1..) {
        let lessons = games::play(&weights, count, nodes, generation);
        let (evaluation, value_loss) =
            regression::fit_evaluation(&[&earlier.values, &lessons.values]);
        let (ordering, move_loss) = regression::fit_ordering(&[&earlier.choices, &lessons.choices]);
        println!(
            "generation {generation}: {} positions, losses {value_loss:.4} and {move_loss:.4}",
            lessons.values.len()
        );
        weights = Arc::new(Weights::new(evaluation, ordering));
        std::fs::write(&path, as_text(&weights)?)?;
        earlier = lessons;
    }
    Ok(())
}

/// Knows only that a longer pattern is better than a shorter one.
fn naive_weights() -> Weights {
    let mut model = [0; FEATURES];
    let ranks = 0..Pattern::ALL.len() as i16;
    let pairs = ranks.flat_map(|high| (0..=high).map(move |low| (high.pow(3) + low.pow(3)) / 8));
    for (feature, weight) in pairs.enumerate() {
        (model[feature], model[FEATURES / 2 + feature]) = (weight, weight);
    }
    let mut evaluation = model;
    evaluation[FEATURES / 2..].iter_mut().for_each(|weight| *weight = -*weight);
    Weights::new(evaluation, model)
}

fn as_text(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text =
        String::from("# Written by the `fit` example. weights.rs says what each number is.\n");
    for (name, model) in [("evaluation", weights.evaluation), ("ordering", weights.ordering)] {
        for (side, mut numbers) in
            ["side to move", "other side"].into_iter().zip(model.chunks(FEATURES / 2))
        {
            writeln!(text, "# {name}, {side}")?;
            for length in (1..=Pattern::ALL.len()).chain([Threat::COUNT; 2]) {
                let row = numbers.split_off(..length).unwrap_or_default();
                writeln!(text, "{}", row.iter().map(i16::to_string).collect::<Vec<_>>().join(" "))?;
            }
        }
    }
    Ok(text)
}
