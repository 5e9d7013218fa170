//! From the features of a whole board to its value, and to the weights that rate its moves.

use noughts_neural::{dot, layer, rectified};

use super::CHANNELS;
use super::cues::{MOVE_CUES, Situation};

/// A cell's features as the mover sees it, and then as the other side does.
pub const FEATURES: usize = 2 * CHANNELS;
const INPUTS: usize = FEATURES + size_of::<Situation>();
/// The width of the hidden layers.
pub const HIDDEN: usize = 32;
/// A weight for each feature of a move's cell, and then one for each cue.
pub const POLICY: usize = FEATURES + MOVE_CUES;
/// In logits. The search holds each of those weights in 16 bits, and this is the most that fits.
pub const LARGEST_MOVE_WEIGHT: f32 = 20.48;

/// A fully connected layer.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// For each input, what it adds to each output.
    pub weights: [[f32; OUT]; IN],
    /// Where each output starts.
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], bias: [0.0; OUT] };

    /// The outputs, before any rectifier.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        layer(self.bias, inputs, &self.weights)
    }
}

/// The layers after the sum over the board.
#[derive(Clone)]
pub struct Head {
    /// From the inputs.
    pub first: Layer<INPUTS, HIDDEN>,
    /// From the first.
    pub second: Layer<HIDDEN, HIDDEN>,
    /// From the second, the log-odds of a win.
    pub value: Layer<HIDDEN, 1>,
    /// From the first, the weights that give a move's log-odds of being the best.
    pub policy: Layer<HIDDEN, POLICY>,
}

/// Each layer's view of one position.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Thought {
    pub inputs: [f32; INPUTS],
    pub first: [f32; HIDDEN],
    pub second: [f32; HIDDEN],
    pub value: f32,
}

impl Head {
    /// With every weight at zero.
    pub const ZERO: Self =
        Self { first: Layer::ZERO, second: Layer::ZERO, value: Layer::ZERO, policy: Layer::ZERO };

    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> [&mut [f32]; 8] {
        [
            self.first.weights.as_flattened_mut(),
            &mut self.first.bias,
            self.second.weights.as_flattened_mut(),
            &mut self.second.bias,
            self.value.weights.as_flattened_mut(),
            &mut self.value.bias,
            self.policy.weights.as_flattened_mut(),
            &mut self.policy.bias,
        ]
    }

    /// The weights that rate the moves, from the `first` layer's outputs.
    #[inline(always)]
    pub fn move_weights(&self, first: &[f32; HIDDEN]) -> [f32; POLICY] {
        let mut weights = self.policy.apply(first);
        weights.iter_mut().for_each(|it| *it = it.clamp(-LARGEST_MOVE_WEIGHT, LARGEST_MOVE_WEIGHT));
        weights
    }

    /// `totals` are the features of all cells, added up.
    #[inline(always)]
    pub fn think(&self, totals: &[f32; FEATURES], situation: &Situation) -> Thought {
        let mut inputs = [0.0; INPUTS];
        let (of_totals, of_situation) = inputs.split_at_mut(FEATURES);
        of_totals.iter_mut().zip(totals).for_each(|(input, &total)| *input = squash(total));
        of_situation.iter_mut().zip(situation).for_each(|(input, &cue)| *input = cue.into());
        let first = rectified(self.first.apply(&inputs));
        let second = rectified(self.second.apply(&first));
        let weights = self.value.weights.as_flattened().first_chunk().expect("one for each input");
        let value = self.value.bias[0] + dot(&second, weights);
        Thought { inputs, first, second, value }
    }
}

/// Keeps a crowded board's totals near those of the games that were learned from.
#[inline(always)]
fn squash(total: f32) -> f32 {
    ((1.0 + total).sqrt() - 1.0) / 2.0
}

/// How fast an input grows with its total.
#[cfg(feature = "unstable")]
pub fn squash_slope(input: f32) -> f32 {
    0.25 / (2.0 * input + 1.0)
}
