//! Trains the search's network on its own games, starting from the linear weights.
//!
//! ```sh
//! cargo run --release -p noughts-engine --example train -- training crates/noughts-engine/generated/network.bin
//! ```
//!
//! The folder keeps each generation's games and weights. After a stop, the same command goes on from
//! the last 2,000 games that were finished.
//!
//! | step | method |
//! | --- | --- |
//! | games | Eight generations of 6,000 to 52,000 games, at 700 to 1,200 nodes a move. The linear weights play the first. Boards run from 9x9 to 20x20, under every rule but misère. Each game starts from the most even of four random openings, and one move in 25 is a deliberate slip. |
//! | learning | AdamW on the quiet positions of the last few generations. A position's target is the search's scores from there on, by TD(λ), and the move that the search chose. |
//! | chances | One number scales the log-odds to fit the results of 400 games at 8,000 nodes a move. Another 400 check it. |

mod calibration;
mod codebook;
mod descent;
mod gradient;
mod model;
mod record;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::descent::Course;
use crate::model::Model;
use crate::record::Example;
use crate::self_play::Sitting;

struct Generation {
    /// Games are played and saved a lot at a time, so that a stop loses little.
    lots: u64,
    sitting: Sitting,
    /// How many generations' games are learned from, with this one's.
    window: usize,
    course: Course,
}

const fn generation(games: u64, nodes: u64, window: usize, steps: u32, rate: f32) -> Generation {
    /// A search meets many poor moves, so the network has to know what they lead to.
    const SLIPS: f64 = 0.04;
    let lots = games.div_ceil(2000);
    Generation {
        lots,
        sitting: Sitting { games: games / lots, nodes, slips: SLIPS },
        window,
        course: Course { steps, rate },
    }
}

const GENERATIONS: &[Generation] = &[
    generation(6000, 700, 1, 1000, 0.006),
    generation(8000, 700, 2, 1500, 0.005),
    generation(8000, 800, 3, 2000, 0.005),
    generation(9000, 1000, 3, 2500, 0.004),
    generation(9000, 1000, 4, 2500, 0.004),
    generation(9000, 1200, 5, 9000, 0.003),
    generation(32_000, 700, 1, 2000, 0.002),
    generation(52_000, 900, 2, 11_000, 0.003),
];

/// The games to whose results the chances are fitted at the end.
const EARNEST_GAMES: Sitting = Sitting { games: 800, nodes: 8000, slips: 0.0 };

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, network_file] = &paths[..] else {
        return Err("name a folder to work in, and the file to write the network to".into());
    };
    let mut model = train(folder, GENERATIONS)?;
    let games = self_play::play(Some(model.to_network()), EARNEST_GAMES, 0);
    let (scale, report) = calibration::fit(&games).map_err(|error| error.to_string())?;
    println!("{report}");
    model.scale_log_odds(scale);
    Ok(write_whole(network_file, &model.to_network_bytes())?)
}

fn train(folder: &Path, generations: &[Generation]) -> Result<Model, Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let lots = |number: usize| {
        let lots = 0..generations[number - 1].lots;
        lots.map(move |lot| {
            (100 * number as u64 + lot, folder.join(format!("{number}-{lot}.games")))
        })
    };
    let mut model = Model::untrained();
    let mut examples: VecDeque<(usize, Vec<Example>)> = VecDeque::new();
    for (generation, number) in generations.iter().zip(1_usize..) {
        let weights = folder.join(format!("{number}.weights"));
        if weights.exists() {
            model = Model::from_bytes(&fs::read(&weights)?)
                .ok_or_else(|| format!("{} is not of this network", weights.display()))?;
            continue;
        }
        for (seed, games) in lots(number).filter(|(_, games)| !games.exists()) {
            let network = (number > 1).then(|| model.to_network());
            write_whole(&games, self_play::play(network, generation.sitting, seed).as_bytes())?;
        }
        let window = (number + 1).saturating_sub(generation.window).max(1)..=number;
        examples.retain(|(number, _)| window.contains(number));
        for number in window {
            if examples.iter().all(|&(known, _)| known != number) {
                let mut read = Vec::new();
                for (_, path) in lots(number) {
                    let of_lot = record::examples(&fs::read_to_string(&path)?);
                    read.extend(of_lot.map_err(|error| format!("{}: {error}", path.display()))?);
                }
                examples.push_back((number, read));
            }
        }
        examples.make_contiguous().sort_by_key(|&(number, _)| number);
        let newest = &examples[examples.len() - 1].1;
        println!("generation {number}: {} positions", newest.len());
        println!("  before learning from them: {}", descent::losses(&model, newest));
        let all: Vec<&Example> = examples.iter().flat_map(|(_, examples)| examples).collect();
        descent::learn(&mut model, &all, generation.course, number as u64);
        println!("  after: {}", descent::losses(&model, newest));
        write_whole(&weights, &model.to_bytes())?;
    }
    Ok(model)
}

/// A stop leaves the whole file or none.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_stopped_ends_as_one_that_was_not() {
        let two_lots = Generation { lots: 2, ..generation(2, 50, 2, 2, 0.01) };
        let generations = [generation(2, 50, 1, 2, 0.01), two_lots];
        let [whole, stopped] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let halfway = train(stopped.path(), &generations[..1]).unwrap().to_bytes();
        let resumed = train(stopped.path(), &generations).unwrap().to_bytes();
        assert!(resumed != halfway);
        assert!(resumed == train(whole.path(), &generations).unwrap().to_bytes());
        // This is what a stop between the two lots leaves.
        for file in ["2-1.games", "2.weights"] {
            fs::remove_file(stopped.path().join(file)).unwrap();
        }
        assert!(resumed == train(stopped.path(), &generations).unwrap().to_bytes());
    }
}
