//! The network: from a board to a policy and a value, the paper's `(p, v) = f(s)`.
//!
//! ```text
//! features of a free cell = relu(the sum of a vector for each of its 8 patterns)
//! overview                = relu(a layer over the sum and the maximum of all cells' features)
//! value                   = tanh(overview · a vector)
//! logit of a free cell    = its features · (a layer over the overview)
//! ```
//!
//! The first line stands in for the paper's convolutions, and has no multiplication. The last lets
//! the whole board decide what to look for in a cell, such as a block or an attack.

use std::ops::Range;
use std::sync::Arc;

use multiversion::multiversion;
use noughts_core::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::sight::{Board, Geometry};
use super::vector::{CHANNELS, Vector};

/// The sum, the maximum, a constant, the share of cells that is free, and whether their count is odd.
const INPUTS: usize = 2 * CHANNELS + 3;

/// Brings a sum over cells to about the size of a maximum.
const SUM_SCALE: f32 = 1.0 / 16.0;

// Where each layer lies among the weights.
const OVERVIEW: Range<usize> = 0..INPUTS;
const QUERY: Range<usize> = INPUTS..INPUTS + CHANNELS;
const QUERY_BIAS: usize = QUERY.end;
const VALUE: usize = QUERY_BIAS + 1;
const PATTERNS: usize = VALUE + 1;

#[derive(Clone)]
pub(crate) struct Network {
    pub(super) geometry: Arc<Geometry>,
    /// Whether the rules treat the two sides differently, so that each needs vectors of its own.
    tells_sides_apart: bool,
    pub(super) weights: Vec<Vector>,
}

/// What the network made of a board, layer by layer.
pub(super) struct Output {
    /// The free cells, which the next two follow.
    pub(super) cells: Vec<usize>,
    features: Vec<Vector>,
    pub(super) logits: Vec<f32>,
    inputs: [f32; INPUTS],
    overview: Vector,
    query: Vector,
    /// For the side to move, from -1 for a loss to 1 for a win.
    pub(super) value: f32,
}

/// What the network should have said: the paper's `π` and `z`.
pub(super) struct Target {
    /// Cells in order, and shares that add up to 1. A cell that is left out has none.
    pub(super) policy: Box<[(u16, f32)]>,
    pub(super) value: f32,
}

impl Network {
    /// Its weights are noise, and always the same noise.
    pub(crate) fn new(rules: Rules, uses_symmetry: bool) -> Self {
        let geometry = Arc::new(Geometry::new(rules, uses_symmetry));
        let tells_sides_apart = rules.has_fouls();
        let tables = if tells_sides_apart { 4 } else { 2 };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let weights = (0..PATTERNS + tables * geometry.pattern_count).map(|row| {
            let spread = if row < PATTERNS { 0.2 } else { 0.03 };
            Vector(std::array::from_fn(|_| spread * (2.0 * rng.random::<f32>() - 1.0)))
        });
        Self { weights: weights.collect(), geometry, tells_sides_apart }
    }

    /// Every weight, in the order of an agent's file.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &f32> {
        self.weights.iter().flat_map(|vector| &vector.0)
    }

    pub(crate) fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.iter_mut().flat_map(|vector| &mut vector.0)
    }

    /// The board must have a free cell.
    pub(super) fn evaluate(&self, board: &Board, output: &mut Output) {
        forward(self, board, output);
    }

    /// Adds to `gradient` the slope of the loss on one board. The loss is the cross-entropy of the
    /// policy, plus that of the value as a chance of winning. The paper has the value's squared
    /// error, which fades just where a confident mistake needs mending, and a penalty on large weights.
    pub(super) fn add_gradient(
        &self,
        board: &Board,
        target: &Target,
        output: &mut Output,
        gradient: &mut [Vector],
    ) {
        forward(self, board, output);
        backward(self, board, target, output, gradient);
    }

    /// Which vectors a cell adds up: four for the mover's patterns, and four for the other side's.
    #[inline(always)]
    fn rows(&self, board: &Board, cell: usize) -> [usize; 8] {
        let (mover, mut rows) = (board.side_to_move(), [0; 8]);
        for role in 0..2 {
            let table = role + if self.tells_sides_apart { 2 * mover } else { 0 };
            let start = PATTERNS + table * self.geometry.pattern_count;
            let patterns = self.geometry.patterns(board, mover ^ role, cell);
            for direction in 0..4 {
                rows[4 * role + direction] = start + patterns[direction];
            }
        }
        rows
    }
}

impl Output {
    pub(super) const fn new() -> Self {
        Self {
            cells: Vec::new(),
            features: Vec::new(),
            logits: Vec::new(),
            inputs: [0.0; INPUTS],
            overview: Vector::ZERO,
            query: Vector::ZERO,
            value: 0.0,
        }
    }

    pub(super) fn greatest_logit(&self) -> f32 {
        self.logits.iter().fold(f32::MIN, |a, &b| if b > a { b } else { a })
    }

    /// The softmax of the logits: how much it likes each of the cells.
    pub(super) fn policy(&self) -> Vec<f32> {
        let greatest = self.greatest_logit();
        // Shares too small for a normal float would slow every sum that they are in.
        let weight = |logit: &f32| (logit - greatest).max(-20.0).exp();
        let mut policy: Vec<f32> = self.logits.iter().map(weight).collect();
        let total: f32 = policy.iter().sum();
        policy.iter_mut().for_each(|share| *share /= total);
        policy
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn forward(network: &Network, board: &Board, output: &mut Output) {
    let Output { cells, features, logits, inputs, overview, query, value } = output;
    let weights = &network.weights[..];
    board.list_free_cells(cells);
    features.resize(cells.len(), Vector::ZERO);
    for (&cell, features) in cells.iter().zip(&mut *features) {
        let mut total = Vector::ZERO;
        for row in network.rows(board, cell) {
            total.add(&weights[row]);
        }
        *features = total.relu();
    }

    let (mut sum, mut most) = (Vector::ZERO, Vector::ZERO);
    for features in &*features {
        sum.add(features);
        most = most.max(features);
    }
    let free = cells.len();
    inputs[..CHANNELS].copy_from_slice(&sum.0.map(|sum| sum * SUM_SCALE));
    inputs[CHANNELS..2 * CHANNELS].copy_from_slice(&most.0);
    inputs[2 * CHANNELS..].copy_from_slice(&[
        1.0,
        free as f32 / board.area() as f32,
        (free % 2) as f32,
    ]);
    *overview = layer(inputs, &weights[OVERVIEW]).relu();

    *value = overview.dot(&weights[VALUE]).tanh();
    *query = layer(&overview.0, &weights[QUERY]);
    query.add(&weights[QUERY_BIAS]);
    logits.resize(free, 0.0);
    for (logit, features) in logits.iter_mut().zip(&*features) {
        *logit = features.dot(query);
    }
}

/// [`forward`] in reverse. `d_x` is the slope of the loss by `x`.
#[multiversion(targets("x86_64+avx2"))]
fn backward(
    network: &Network,
    board: &Board,
    target: &Target,
    output: &Output,
    gradient: &mut [Vector],
) {
    let Output { cells, features, inputs, overview, query, value, .. } = output;
    let weights = &network.weights[..];
    let mut d_logits = output.policy();
    for &(cell, share) in &target.policy {
        d_logits[cells.partition_point(|&free| free < usize::from(cell))] -= share;
    }
    let d_query = layer(&d_logits, features);
    gradient[QUERY_BIAS].add(&d_query);
    let mut d_overview =
        Vector(layer_backward(&overview.0, &weights[QUERY], &d_query, &mut gradient[QUERY]));
    let d_value = value - target.value;
    gradient[VALUE].add_scaled(overview, d_value);
    d_overview.add_scaled(&weights[VALUE], d_value);

    let d_overview = d_overview.through_relu(overview);
    let d_inputs = layer_backward(inputs, &weights[OVERVIEW], &d_overview, &mut gradient[OVERVIEW]);
    let part = |numbers: &[f32], index: usize| Vector(numbers.as_chunks().0[index]);
    let (d_sum, mut d_most, most) = (part(&d_inputs, 0), part(&d_inputs, 1), part(inputs, 1));

    for ((&cell, features), d_logit) in cells.iter().zip(features).zip(d_logits) {
        // The first cell to reach a maximum takes all of its slope.
        let is_most = features.zip(&most, |own, most| if own == most { 1.0 } else { 0.0 });
        let mut d_features = d_most.zip(&is_most, |slope, is_most| slope * is_most);
        d_most.add_scaled(&d_features, -1.0);
        d_features.add_scaled(&d_sum, SUM_SCALE);
        d_features.add_scaled(query, d_logit);
        let d_total = d_features.through_relu(features);
        for row in network.rows(board, cell) {
            gradient[row].add(&d_total);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
#[inline(never)]
fn layer(inputs: &[f32], weights: &[Vector]) -> Vector {
    let mut total = Vector::ZERO;
    for (&input, weights) in inputs.iter().zip(weights) {
        total.add_scaled(weights, input);
    }
    total
}

/// Adds the slope by a [`layer`]'s weights to `gradient`, and returns the slope by its inputs.
#[inline(always)]
fn layer_backward<const N: usize>(
    inputs: &[f32; N],
    weights: &[Vector],
    d_total: &Vector,
    gradient: &mut [Vector],
) -> [f32; N] {
    let mut d_inputs = [0.0; N];
    for index in 0..N {
        gradient[index].add_scaled(d_total, inputs[index]);
        d_inputs[index] = weights[index].dot(d_total);
    }
    d_inputs
}

#[cfg(test)]
mod tests {
    use noughts_core::{Rule, Setup};

    use super::*;

    fn network_and_board(text: &str) -> (Network, Board) {
        let setup: Setup = text.parse().unwrap();
        let rules = Rules::new(setup.size(), Some(3), Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        let mut network = Network::new(position.rules(), true);
        network.weights[PATTERNS..]
            .iter_mut()
            .for_each(|row| *row = Vector(row.0.map(|x| x * 10.0)));
        let board = network.geometry.board_of(&position);
        (network, board)
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (mut network, board) = network_and_board("o.x./.o../..../x... o");
        let target = Target { policy: [(1, 0.25), (10, 0.75)].into(), value: 0.5 };
        let loss = |network: &Network| {
            let mut output = Output::new();
            network.evaluate(&board, &mut output);
            let share = |cell| output.policy()[output.cells.binary_search(&cell).unwrap()];
            let (chance, wanted) = ((1.0 + output.value) / 2.0, (1.0 + target.value) / 2.0);
            -(0.25 * share(1).ln() + 0.75 * share(10).ln())
                - (wanted * chance.ln() + (1.0 - wanted) * (1.0 - chance).ln())
        };
        let mut gradient = vec![Vector::ZERO; network.weights.len()];
        network.add_gradient(&board, &target, &mut Output::new(), &mut gradient);
        let mut steep = 0;
        for (row, slopes) in gradient.iter().enumerate() {
            let (lane, nudge) = (row % CHANNELS, 1e-3);
            let weight = network.weights[row].0[lane];
            let [below, above, _] = [-nudge, nudge, 0.0].map(|change| {
                network.weights[row].0[lane] = weight + change;
                loss(&network)
            });
            let measured = (above - below) / (2.0 * nudge);
            assert!((measured - slopes.0[lane]).abs() < 2e-3, "row {row}: {measured}");
            steep += usize::from(measured.abs() > 0.02);
        }
        assert!(steep > 20, "{steep}");
    }

    #[test]
    fn a_turned_board_has_the_same_value() {
        let values = ["o.x./.o../..../x... o", "x..o/..o./...x/.... o"].map(|text| {
            let ((network, board), mut output) = (network_and_board(text), Output::new());
            network.evaluate(&board, &mut output);
            output.value
        });
        assert!((values[0] - values[1]).abs() < 1e-5 && values[0].abs() > 1e-3, "{values:?}");
    }
}
