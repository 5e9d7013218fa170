//! Fits the search's weights to its own games, starting from nothing.
//!
//! ```sh
//! cargo run --release -p noughts-engine --example fit -- crates/noughts-engine/generated/weights.txt
//! ```
//!
//! Two linear models of 188 weights each are in `weights.txt`. One evaluates a position, and the
//! other orders its moves. Both count each pair of a cell's patterns and its class of threat, for
//! both sides. The evaluation adds which threats exist anywhere, and the order adds the distance
//! from each side's last move.
//!
//! | step | method |
//! | --- | --- |
//! | games | Five generations, from 500 games at 500 nodes a move to 4,000 games at 4,000. Each game starts from two to eight random marks on 15x15. |
//! | evaluation | Logistic regression on the quiet positions of the last two generations. The target is 40% the game's result and 60% the search's score. |
//! | order | Softmax regression on the moves that the search chose. |
//!
//! The weights are fitted on 15x15 with five in a row, and used unchanged on every board.

mod games;
mod regression;

use std::error::Error;

use noughts_engine::tuning::Models;

/// The games and the nodes a move of each generation. Each learns from the one before's games too.
const GENERATIONS: [(u64, u64); 5] =
    [(500, 500), (1000, 1000), (1500, 1500), (3000, 3000), (4000, 4000)];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write the weights to")?;
    let mut models = Models::naive();
    let mut earlier = games::Examples::default();
    for ((count, nodes), generation) in GENERATIONS.into_iter().zip(1..) {
        let examples = games::play(&models, count, nodes, generation);
        let (evaluation, value_loss) =
            regression::fit_evaluation(&[&earlier.values, &examples.values]);
        let (ordering, move_loss) =
            regression::fit_ordering(&[&earlier.choices, &examples.choices]);
        println!(
            "generation {generation}: {} positions, losses {value_loss:.4} and {move_loss:.4}",
            examples.values.len()
        );
        models = Models::new(evaluation, ordering);
        std::fs::write(&path, models.to_string())?;
        earlier = examples;
    }
    Ok(())
}
