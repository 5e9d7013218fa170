//! The speed of the search, and a node count that changes only when the search does.

use std::time::Instant;

use noughts_core::{Game, Limits, Mark, Rule, Rules};
use noughts_engine::tuning::Search;

const DEPTH: u32 = 12;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut nodes, mut seconds) = (0, 0.0);
    for line in include_str!("../tests/data/search-nodes.tsv").lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let (rules, opening) =
            (Rules::new(row[0].parse()?, Some(row[1].parse()?), Rule::Freestyle)?, row[2]);
        let mut game = Game::new(rules, Mark::O);
        for name in opening.split(' ') {
            game.play(name.parse()?)?;
        }
        let mut search = Search::strongest(rules, 16 << 20);
        let start = Instant::now();
        let report = search.run(&game, Some(DEPTH), &Limits::default());
        seconds += start.elapsed().as_secs_f64();
        nodes += report.nodes;
        println!("{rules}, {opening}: {} after {} nodes", report.best, report.nodes);
    }
    println!("{nodes} nodes, {:.0} a second", nodes as f64 / seconds);
    Ok(())
}
