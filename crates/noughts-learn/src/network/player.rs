//! A network at play: how long it looks ahead, and what it then thinks.

use noughts_core::{Cell, Limits, Position};
use web_time::Instant;

use super::model::Network;
use super::search::Search;

/// How far it looks when nothing limits it.
const USUAL_NODES: u64 = 20_000;

/// A time is turned into nodes, so that a move repeats. The clock ends only a slow machine's search.
const NODES_PER_SECOND: f64 = 100_000.0;

/// A larger tree grows no further.
const MOST_BYTES: usize = 48 << 20;

const HOPELESS: f32 = -0.95;

const NODES_PER_CHECK: u64 = 32;

/// What a network thinks of a move, before and after it looks ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thought {
    /// The move.
    pub cell: Cell,
    /// How much it likes the move at a glance, from 0 to 1. Those of all moves add up to 1.
    pub instinct: f32,
    /// How many of its looks began with the move.
    pub visits: u32,
    /// What it then expects, from -1 for a loss to 1 for a win, if it has looked at all.
    pub value: Option<f32>,
    /// Whether it might play the move: the best, or one that is the same but for a turn of the board.
    pub is_choice: bool,
}

impl Thought {
    /// The moves that it might play, in the board's order.
    pub fn choices(thoughts: &[Self]) -> Vec<Cell> {
        let choices = Self::by_cell(thoughts, |it| it.is_choice.then_some(()));
        choices.into_iter().map(|(cell, ())| cell).collect()
    }

    /// A `figure` for each move that has one, in the board's order.
    pub fn by_cell<T>(thoughts: &[Self], figure: impl Fn(&Self) -> Option<T>) -> Vec<(Cell, T)> {
        let mut figures =
            Vec::from_iter(thoughts.iter().filter_map(|it| Some((it.cell, figure(it)?))));
        figures.sort_by_key(|&(cell, _)| cell);
        figures
    }
}

/// A thought for each legal move: the one that it would play, and then the most visited.
pub(crate) fn think(network: &Network, position: &Position, limits: &Limits) -> Vec<Thought> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    let search = look_ahead(network, position, limits);
    // In a lost game, the last moves to be refuted are those that it never thought worth a look.
    let tried = search.moves().iter().filter(|it| !it.loses_at_once());
    let hardest_to_refute = tried.rev().max_by_key(|it| it.visits);
    let best = search.best();
    let is_hopeless = best.ending.is_none() && best.value() < HOPELESS;
    let best = search.cell(hardest_to_refute.filter(|_| is_hopeless).unwrap_or(best));
    let choices = images(position, best);
    let thoughts = search.moves().iter().map(|node| Thought {
        cell: search.cell(node),
        instinct: node.prior,
        visits: node.visits,
        value: (node.visits > 0 || node.ending.is_some()).then(|| node.value()),
        is_choice: choices.contains(&search.cell(node)),
    });
    let mut thoughts: Vec<_> = thoughts.collect();
    thoughts.sort_by_key(|it| (it.cell != best, std::cmp::Reverse(it.visits)));
    thoughts
}

fn look_ahead<'a>(network: &'a Network, position: &Position, limits: &Limits) -> Search<'a> {
    let began = Instant::now();
    let in_time = limits.time.map(|time| (time.as_secs_f64() * NODES_PER_SECOND) as u64);
    let nodes = limits.nodes.or(in_time).unwrap_or(USUAL_NODES);
    // The rest of the time is for giving the answer.
    let is_late = || limits.time.is_some_and(|time| began.elapsed() >= time / 10 * 9);
    let mut search = Search::new(network, position);
    let moves = search.moves().len();
    // Where it can afford to, it tries each move once, so that every move has a value to show.
    let swept = if nodes >= 2 * moves as u64 { moves as u64 } else { 0 };
    for node in 0..nodes {
        let is_due = node % NODES_PER_CHECK == NODES_PER_CHECK - 1;
        if is_due && (limits.stop.is_raised() || is_late() || search.bytes() > MOST_BYTES) {
            break;
        } else if node < swept {
            search.simulate_move(node as usize);
        } else if search.is_settled() || moves == 1 {
            break;
        } else {
            search.simulate();
        }
    }
    search
}

/// Where `cell` goes under each turn of the board that leaves the marks as they are.
fn images(position: &Position, cell: Cell) -> Vec<Cell> {
    let cells: Vec<Cell> = position.size().cells().collect();
    let keeps_marks = |turn: &Vec<usize>| {
        cells
            .iter()
            .zip(turn)
            .all(|(&from, &to)| position.mark_at(from) == position.mark_at(cells[to]))
    };
    let turns = position.size().symmetries().into_iter().filter(keeps_marks);
    turns.filter_map(|turn| Some(cells[turn[position.size().index_of(cell)?]])).collect()
}
