//! The solver, the levels and the coach on boards with any counts of marks.

use std::collections::HashMap;

use noughts_core::{Cell, Game, Limits, Line, Mark, Outcome, Position, Rule, Rules, Setup, Size};
use noughts_engine::{Coach, Level, Solver, Value};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

fn under_every_rule(boards: &[(usize, usize, usize)]) -> impl Iterator<Item = Rules> {
    boards.iter().flat_map(|&(rows, cols, k)| {
        let size = Size::new(rows, cols).unwrap();
        Rule::ALL.iter().filter_map(move |&rule| Rules::new(size, Some(k), rule).ok())
    })
}

/// Marks at random on all but about `free` cells. None is put where it would make a line.
fn random_marks(rules: Rules, free: usize, rng: &mut Rng) -> Vec<(Cell, Mark)> {
    let mut cells = Vec::from_iter(rules.size().cells());
    cells.shuffle(rng);
    let (share_of_o, mut marks) = (rng.random_range(0.15..0.85), Vec::new());
    for &cell in &cells[free..] {
        let wish = if rng.random_bool(share_of_o) { Mark::O } else { Mark::X };
        let held = |at| marks.iter().find(|&&(cell, _)| cell == at).map(|&(_, mark)| mark);
        let fills = |line: Line, mark| line.cells().all(|at| at == cell || held(at) == Some(mark));
        let makes_no_line = |&mark: &Mark| !rules.lines().any(|line| fills(line, mark));
        let mark = [wish, wish.other()].into_iter().find(makes_no_line);
        marks.extend(mark.map(|mark| (cell, mark)));
    }
    marks
}

/// The open diagrams that have these marks, or the same in each other's colours.
fn diagrams_of(rules: Rules, marks: &[(Cell, Mark)]) -> Vec<Position> {
    let swapped = Vec::from_iter(marks.iter().map(|&(cell, mark)| (cell, mark.other())));
    let setups = [marks, &swapped].into_iter().flat_map(|marks| {
        Mark::BOTH.map(|side| Setup::new(rules.size(), marks.iter().copied(), Some(side)))
    });
    setups.filter_map(|it| it.diagram(rules).ok()).filter(|it| it.outcome().is_none()).collect()
}

/// What a move is worth to the side that makes it, by trying every way to go on.
fn plain_value(position: &Position, cell: Cell, known: &mut HashMap<Position, Value>) -> Value {
    let mut next = position.clone();
    next.play(cell).unwrap();
    match next.outcome() {
        Some(Outcome::Won(winner)) if winner == position.to_move() => Value::Win,
        Some(Outcome::Won(_)) => Value::Loss,
        Some(Outcome::Draw) => Value::Draw,
        None if known.contains_key(&next) => known[&next],
        None => {
            let best = next.legal_moves().map(|it| plain_value(&next, it, known)).max().unwrap();
            known.insert(next, -best);
            -best
        }
    }
}

/// One solver sees each board in both colours, so that its table must tell whose the fouls are.
#[test]
fn the_solver_agrees_with_a_plain_search() {
    let (mut rng, mut solver) = (Rng::seed_from_u64(29), Solver::default());
    let mut seen = HashMap::<_, usize>::new();
    for rules in under_every_rule(&[(3, 3, 3), (1, 9, 5), (4, 4, 3), (5, 6, 4), (7, 7, 5)]) {
        for _ in 0..if rules.has_fouls() { 100 } else { 10 } {
            let marks = random_marks(rules, rng.random_range(2..=6), &mut rng);
            for position in diagrams_of(rules, &marks) {
                let mut known = HashMap::new();
                let value = |cell| (cell, Some(plain_value(&position, cell, &mut known)));
                let expected = Vec::from_iter(position.legal_moves().map(value));
                let solution = solver.solve_moves(&position, &Limits::default());
                assert_eq!(solution.moves, expected, "{rules}: {position}");
                *seen.entry((rules.rule(), solution.value)).or_default() += 1;
            }
        }
    }
    assert_eq!(seen.len(), 3 * Rule::ALL.len(), "every value should come up under every rule");
}

#[test]
fn every_level_plays_on_legally_and_the_coach_reviews_it() {
    let (mut rng, limits) = (Rng::seed_from_u64(30), Limits::default().with_nodes(200));
    for rules in under_every_rule(&[(3, 3, 3), (1, 9, 5), (9, 9, 5)]) {
        for &level in Level::ALL {
            let free = rules.size().area() - rng.random_range(0..=5);
            let marks = random_marks(rules, free, &mut rng);
            let mut player = level.player(0);
            for position in diagrams_of(rules, &marks) {
                let mut game = Game::from(position);
                while game.outcome().is_none() && game.moves().len() < 4 {
                    game.play(player.choose(&game, &limits).unwrap()).unwrap();
                }
                if level == Level::Best {
                    let review = Coach::new(0).review(&game, &limits, |_, _| {});
                    assert_eq!(review.len(), game.moves().len());
                }
            }
        }
    }
}
