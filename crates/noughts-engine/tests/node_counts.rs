//! Counts that change only when the search or the solver does. A change meant for speed or for
//! tidiness leaves them alone, and one meant for strength records them again.

use noughts_core::{Game, Limits, Mark, Position, Rule, Rules};
use noughts_engine::Solver;
use noughts_engine::tuning::Search;

#[test]
fn the_search_visits_as_many_positions_as_recorded() {
    let mut total = 0;
    for line in include_str!("data/search-nodes.tsv").lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let rules =
            Rules::new(row[0].parse().unwrap(), row[1].parse().ok(), Rule::Freestyle).unwrap();
        let mut game = Game::new(rules, Mark::O);
        row[2].split(' ').for_each(|name| game.play(name.parse().unwrap()).unwrap());
        let mut search = Search::strongest(rules, 16 << 20);
        let report = search.run(&game, Some(12), &Limits::default());
        assert_eq!([report.best.to_string(), report.nodes.to_string()], row[3..], "{line}");
        total += report.nodes;
    }
    assert_eq!(total, 391_400);
}

#[test]
fn the_solver_visits_as_many_positions_as_recorded() {
    for (size, in_a_row, nodes) in [
        ("4x6", 4, 1891),
        ("5x5", 4, 2358),
        ("5x6", 4, 302),
        ("9x9", 4, 16023),
        ("13x13", 4, 16991),
    ] {
        let rules = Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap();
        let solution = Solver::default().solve(&Position::new(rules, Mark::O), &Limits::default());
        assert_eq!(solution.nodes, nodes, "{rules}");
    }
}
