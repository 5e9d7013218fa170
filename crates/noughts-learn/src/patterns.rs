//! The learner for large boards, where no position comes twice but its parts do.
//!
//! A window slides along every row, column and diagonal. Each pattern that it can show has a
//! weight, and an afterstate's value is the tanh of the sum over all windows. Nothing says which
//! patterns matter, or even which one wins: every weight starts at 0.

use std::sync::Arc;

use noughts_core::{Cell, Direction, Rules, Size};

use crate::values::{Rating, Side, Values};

/// Each further cell takes four times as many weights.
const LONGEST_WINDOW: usize = 8;

const EPISODES_TO_HALVE_STEP: f32 = 10_000.0;

// A pattern is a number in base 4, with one of these digits for each cell of the window, or 0.
const OWN: u32 = 1;
const THEIRS: u32 = 2;
const OFF_BOARD: u32 = 3;

#[derive(Clone)]
pub(crate) struct Patterns {
    windows: Arc<Windows>,
    pub(crate) weights: Vec<f32>,
}

/// Where the windows lie.
struct Windows {
    size: Size,
    /// What each window shows on the empty board.
    empty: Vec<u32>,
    /// For each cell, the windows over it, and what a digit 1 there adds to each one's pattern.
    over_cell: Vec<Vec<(u32, u32)>>,
    /// For each pattern, the one that learns along with it: its mirror image, or just itself.
    twins: Vec<u32>,
}

impl Patterns {
    pub(crate) fn new(rules: Rules, uses_symmetry: bool) -> Self {
        let windows = Windows::new(rules, uses_symmetry);
        Self { weights: vec![0.0; windows.twins.len()], windows: Arc::new(windows) }
    }

    /// Takes in what `copies` of this learner have learned apart. Each weight moves by the mean of
    /// their changes to it, so that a rare pattern's lesson is not thinned by those that missed it.
    pub(crate) fn merge(&mut self, copies: &[Self]) {
        for (pattern, weight) in self.weights.iter_mut().enumerate() {
            let changed =
                copies.iter().map(|copy| copy.weights[pattern]).filter(|new| new != weight);
            let (sum, count) =
                changed.fold((0.0, 0.0), |(sum, count), new| (sum + new, count + 1.0));
            if count > 0.0 {
                *weight = sum / count;
            }
        }
    }

    /// Sums are in double precision, so that symmetric moves tie whatever the order of their windows.
    fn weight(&self, pattern: u32) -> f64 {
        self.weights[pattern as usize].into()
    }

    fn sum(&self, patterns: &[u32]) -> f64 {
        patterns.iter().map(|&pattern| self.weight(pattern)).sum()
    }
}

impl Windows {
    fn new(rules: Rules, uses_symmetry: bool) -> Self {
        let size = rules.size();
        // One cell more than a line, to tell whether its ends are open.
        let length = (rules.in_a_row() + 1).min(LONGEST_WINDOW);
        let pattern_count = 4_u32.pow(length as u32);
        let (mut empty, mut over_cell) = (Vec::new(), vec![Vec::new(); size.area()]);
        for (direction, number) in Direction::ALL.into_iter().zip(0..) {
            for cells in size.cells().flat_map(|cell| windows_from(size, cell, direction, length)) {
                // Without symmetry, each direction has weights of its own.
                let mut pattern = if uses_symmetry { 0 } else { number * pattern_count };
                for (cell, place_value) in cells.into_iter().zip((0..).map(|n| 4_u32.pow(n))) {
                    match cell.and_then(|cell| size.index_of(cell)) {
                        Some(index) => over_cell[index].push((empty.len() as u32, place_value)),
                        None => pattern += OFF_BOARD * place_value,
                    }
                }
                empty.push(pattern);
            }
        }
        let mirror =
            |pattern: u32| (0..length).fold(0, |image, n| image * 4 + (pattern >> (2 * n)) % 4);
        let twins = match uses_symmetry {
            true => (0..pattern_count).map(mirror).collect(),
            false => (0..4 * pattern_count).collect(),
        };
        Self { size, empty, over_cell, twins }
    }

    fn over(&self, cell: Cell) -> impl Iterator<Item = (usize, u32)> {
        let windows = &self.over_cell[cell.row() * self.size.cols() + cell.col()];
        windows.iter().map(|&(window, place_value)| (window as usize, place_value))
    }
}

/// The windows whose first cell on the board is `cell`. One cell of a window may be off the board.
fn windows_from(
    size: Size,
    cell: Cell,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = Vec<Option<Cell>>> {
    let is_at_edge = size.step(cell, direction, -1).is_none();
    let starts = if is_at_edge { -1..=0 } else { 0..=0 };
    starts
        .map(move |start| (start..).take(length).map(|n| size.step(cell, direction, n)).collect())
        .filter(|cells: &Vec<_>| cells.iter().filter(|cell| cell.is_none()).count() <= 1)
}

impl Values for Patterns {
    /// The pattern in each window, as each side sees it.
    type View = [Vec<u32>; 2];

    /// Patterns tell what the next few moves will bring, and little of what comes after.
    const DISCOUNT: f32 = 0.85;

    /// No weights fit every game, so the steps have to shrink for them to settle.
    fn step_size(at_first: f32, episode: u64) -> f32 {
        at_first / (1.0 + episode as f32 / EPISODES_TO_HALVE_STEP)
    }

    fn empty_view(&self) -> Self::View {
        [self.windows.empty.clone(), self.windows.empty.clone()]
    }

    fn put(&self, view: &mut Self::View, side: Side, cell: Cell) {
        for (window, place_value) in self.windows.over(cell) {
            view[side][window] += OWN * place_value;
            view[1 - side][window] += THEIRS * place_value;
        }
    }

    fn remove(&self, view: &mut Self::View, side: Side, cell: Cell) {
        for (window, place_value) in self.windows.over(cell) {
            view[side][window] -= OWN * place_value;
            view[1 - side][window] -= THEIRS * place_value;
        }
    }

    fn rate(&self, view: &Self::View, side: Side, moves: &[Cell]) -> impl Iterator<Item = Rating> {
        let patterns = &view[side];
        let sum = self.sum(patterns);
        // A move changes only the windows over its cell.
        moves.iter().map(move |&cell| {
            let gains = self.windows.over(cell).map(|(window, place_value)| {
                self.weight(patterns[window] + OWN * place_value) - self.weight(patterns[window])
            });
            Rating { score: (sum + gains.sum::<f64>()) as f32, tries: 0 }
        })
    }

    fn value(score: f32) -> f32 {
        score.tanh()
    }

    fn nudge(&mut self, view: &Self::View, side: Side, target: f32, step_size: f32) -> f32 {
        // This is the gradient of the cross-entropy. That of the squared error fades where tanh is
        // flat, which is just where a confident mistake needs mending.
        let error = target - Self::value(self.sum(&view[side]) as f32);
        let shown = view[side].iter().zip(&self.windows.empty);
        // Empty windows are so many that their weights would drown the rest, so those stay at 0.
        for (&pattern, _) in shown.filter(|(pattern, empty)| pattern != empty) {
            self.weights[pattern as usize] += step_size * error;
            self.weights[self.windows.twins[pattern as usize] as usize] += step_size * error;
        }
        error
    }
}
