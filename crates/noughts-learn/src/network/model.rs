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

use std::array::from_fn;
use std::ops::Range;
use std::sync::Arc;

use noughts_core::Rules;
use noughts_neural::{add_scaled, dot, layer, layer_back, rectified, with_vectors};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::sight::{self, BARE_KINDS, Board, Geometry};
use super::vector::{CHANNELS, Vector};

/// The sum, the maximum, a constant, the share of cells that is free, and whether their count is odd.
const INPUTS: usize = 2 * CHANNELS + 3;

/// Brings a sum over cells to about the size of a maximum.
const SUM_SCALE: f32 = 1.0 / 16.0;

/// How much the value's loss counts against the policy's.
const VALUE_WEIGHT: f32 = 2.0;

/// A small penalty on the square of what goes into the overview's rectifiers. Without it, most of
/// them are soon always off or always on, and the layer can do little more than add.
const CENTRING: f32 = 0.004;

/// There is a table of patterns for the mover and for the other side, or two of each.
const MOST_TABLES: usize = 4;

/// Each table has kinds of its own.
pub(super) const KINDS: usize = MOST_TABLES * sight::KINDS;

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
    /// The free cells, and the logit of each.
    pub(super) cells: Vec<usize>,
    pub(super) logits: Vec<f32>,
    /// For every cell, though only those of the free ones are up to date.
    features: Vec<Vector>,
    inputs: [f32; INPUTS],
    /// Before its rectifiers.
    overview: [f32; CHANNELS],
    query: [f32; CHANNELS],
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
        let tables = if tells_sides_apart { MOST_TABLES } else { 2 };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut noise = |range: Range<f32>| Vector(from_fn(|_| rng.random_range(range.clone())));
        let weights = (0..PATTERNS + tables * geometry.pattern_count)
            .map(|row| noise(if row < PATTERNS { -0.2..0.2 } else { -0.03..0.03 }));
        let mut network = Self { weights: weights.collect(), geometry, tells_sides_apart };
        // Patterns of one kind start alike. Most are far from the bare ones, which fill the board
        // and would otherwise switch off half of the features for good in the first steps.
        let of_kinds: [Vector; KINDS] = from_fn(|_| noise(-0.4..0.6));
        for (row, kind) in Vec::from_iter(network.kinds()) {
            if kind % sight::KINDS >= BARE_KINDS {
                network.weights[row].add(&of_kinds[kind]);
            }
        }
        network
    }

    /// Each pattern's row among the weights, with its kind.
    pub(super) fn kinds(&self) -> impl Iterator<Item = (usize, usize)> {
        let of_table =
            |table| self.geometry.kinds.iter().map(move |kind| table * sight::KINDS + kind);
        (PATTERNS..self.weights.len()).zip((0..MOST_TABLES).flat_map(of_table))
    }

    /// Every weight, in the order of an agent's file.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = &f32> {
        self.weights.iter().flat_map(|vector| &vector.0)
    }

    pub(crate) fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.iter_mut().flat_map(|vector| &mut vector.0)
    }

    /// The board must have a free cell. Each stage is a call of its own, since the compiler makes
    /// worse vector code of them together.
    pub(super) fn evaluate(&self, board: &Board, output: &mut Output) {
        let weights = &self.weights[..];
        with_vectors(
            #[inline(always)]
            || look_at_cells(self, board, output),
        );
        let Output { cells, features, logits, inputs, overview, query, value } = output;
        *overview = through([0.0; _], inputs, &weights[OVERVIEW]);
        let overview = &rectified(*overview);
        *value = dot(overview, &weights[VALUE].0).tanh();
        *query = through(weights[QUERY_BIAS].0, overview, &weights[QUERY]);
        logits.resize(cells.len(), 0.0);
        with_vectors(
            #[inline(always)]
            || {
                let query = *query;
                for (logit, &cell) in logits.iter_mut().zip(&*cells) {
                    *logit = dot(&features[cell].0, &query);
                }
            },
        );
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
        self.evaluate(board, output);
        with_vectors(
            #[inline(always)]
            || backward(self, board, target, output, gradient),
        );
    }

    /// Where the vectors of the mover's patterns lie, and those of the other side's.
    #[inline(always)]
    fn tables(&self, board: &Board) -> [Range<usize>; 2] {
        let count = self.geometry.pattern_count;
        let start =
            PATTERNS + usize::from(self.tells_sides_apart) * 2 * board.side_to_move() * count;
        [start..start + count, start + count..start + 2 * count]
    }
}

impl Output {
    pub(super) const fn new() -> Self {
        Self {
            cells: Vec::new(),
            features: Vec::new(),
            logits: Vec::new(),
            inputs: [0.0; INPUTS],
            overview: [0.0; _],
            query: [0.0; _],
            value: 0.0,
        }
    }

    pub(super) fn greatest_logit(&self) -> f32 {
        self.logits.iter().copied().fold(f32::MIN, f32::max)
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

/// Works out each free cell's features, and from those the inputs of the overview.
#[inline(always)]
fn look_at_cells(network: &Network, board: &Board, output: &mut Output) {
    let Output { cells, features, inputs, .. } = output;
    let [own, other] = network.tables(board);
    let (own, other) = (&network.weights[own], &network.weights[other]);
    board.list_free_cells(cells);
    features.resize(board.area(), Vector::ZERO);
    let features = &mut features[..];
    let (mut sum, mut most) = (Vector::ZERO, Vector::ZERO);
    for &cell in &*cells {
        let [of_own, of_other] = board.patterns(cell);
        let mut total = own[usize::from(of_own[0])];
        for &pattern in &of_own[1..] {
            total.add(&own[usize::from(pattern)]);
        }
        for &pattern in of_other {
            total.add(&other[usize::from(pattern)]);
        }
        let total = Vector(rectified(total.0));
        sum.add(&total);
        most = most.zip(&total, |a, b| if a > b { a } else { b });
        features[cell] = total;
    }

    let free = cells.len();
    inputs[..CHANNELS].copy_from_slice(&sum.zip(&sum, |sum, _| sum * SUM_SCALE).0);
    inputs[CHANNELS..2 * CHANNELS].copy_from_slice(&most.0);
    inputs[2 * CHANNELS..].copy_from_slice(&[
        1.0,
        free as f32 / board.area() as f32,
        (free % 2) as f32,
    ]);
}

fn through(bias: [f32; CHANNELS], inputs: &[f32], weights: &[Vector]) -> [f32; CHANNELS] {
    with_vectors(
        #[inline(always)]
        || layer(bias, inputs, weights),
    )
}

/// [`Network::evaluate`] in reverse. `d_x` is the slope of the loss by `x`.
#[inline(always)]
fn backward(
    network: &Network,
    board: &Board,
    target: &Target,
    output: &Output,
    gradient: &mut [Vector],
) {
    let Output { cells, features, inputs, query, value, .. } = output;
    let overview = &rectified(output.overview);
    let weights = &network.weights[..];
    let mut d_logits = output.policy();
    for &(cell, share) in &target.policy {
        d_logits[cells.partition_point(|&free| free < usize::from(cell))] -= share;
    }
    let mut d_query = [0.0; CHANNELS];
    for (&cell, &d_logit) in cells.iter().zip(&d_logits) {
        add_scaled(&mut d_query, &features[cell].0, d_logit);
    }
    gradient[QUERY_BIAS].add(&Vector(d_query));
    let mut d_overview = layer_back(overview, &weights[QUERY], &d_query, &mut gradient[QUERY]);
    let d_value = VALUE_WEIGHT * (value - target.value);
    add_scaled(&mut gradient[VALUE].0, overview, d_value);
    add_scaled(&mut d_overview, &through_relu(&weights[VALUE], &Vector(*overview)).0, d_value);
    add_scaled(&mut d_overview, &output.overview, CENTRING);

    let d_inputs = layer_back(inputs, &weights[OVERVIEW], &d_overview, &mut gradient[OVERVIEW]);
    let part = |numbers: &[f32], index: usize| Vector(numbers.as_chunks().0[index]);
    let (d_sum, mut d_most, most) = (part(&d_inputs, 0), part(&d_inputs, 1), part(inputs, 1));

    let tables = network.tables(board);
    for (&cell, d_logit) in cells.iter().zip(d_logits) {
        let features = &features[cell];
        // The first cell to reach a maximum takes all of its slope.
        let is_most = features.zip(&most, |own, most| if own == most { 1.0 } else { 0.0 });
        let mut d_features = d_most.zip(&is_most, |slope, is_most| slope * is_most);
        add_scaled(&mut d_most.0, &d_features.0, -1.0);
        add_scaled(&mut d_features.0, &d_sum.0, SUM_SCALE);
        add_scaled(&mut d_features.0, query, d_logit);
        let d_total = through_relu(&d_features, features);
        for (table, patterns) in tables.iter().zip(board.patterns(cell)) {
            for &pattern in patterns {
                gradient[table.start + usize::from(pattern)].add(&d_total);
            }
        }
    }
}

/// Takes `slopes` back through the rectifier that gave `output`.
#[inline(always)]
fn through_relu(slopes: &Vector, output: &Vector) -> Vector {
    slopes.zip(output, |slope, output| if output > 0.0 { slope } else { 0.0 })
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
        // Patterns that start alike would nearly tie for a maximum, where the loss has no one slope.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        network.numbers_mut().for_each(|weight| *weight = rng.random_range(-0.2..0.2));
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
                - VALUE_WEIGHT * (wanted * chance.ln() + (1.0 - wanted) * (1.0 - chance).ln())
                + CENTRING / 2.0 * dot(&output.overview, &output.overview)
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
