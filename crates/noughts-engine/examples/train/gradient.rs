//! The network's errors on some examples, and how each weight bears on them, by back-propagation.

use std::collections::HashMap;
use std::fmt;

use noughts_core::Size;
use noughts_engine::tuning::network::{
    CEILING, CHANNELS, FEATURES, Head, LARGEST_MOVE_WEIGHT, Layer, ONE, Observation, POLICY,
    Stretches, THRESHOLD_ROW, squash_slope,
};
use noughts_neural::{add_scaled, dot, layer_back, with_vectors};

use crate::codebook::{Codebook, Features};
use crate::model::Model;
use crate::record::Example;

/// How much the choice of a move counts, beside the value.
const POLICY_WEIGHT: f32 = 0.15;
const TOP: f32 = CEILING as f32 / ONE as f32;

/// Cross-entropies, added up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Losses {
    value: f64,
    values: u32,
    policy: f64,
    choices: u32,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, policy) =
            (self.value / f64::from(self.values), self.policy / f64::from(self.choices));
        write!(f, "value loss {value:.4}, move loss {policy:.4}")
    }
}

/// One cell of the example in hand.
struct CellView {
    places: [usize; 4],
    /// The slope of the loss against its log-odds as a move.
    move_error: f32,
}

pub(crate) struct Gradient {
    pub(crate) slopes: Model,
    codebook: Codebook,
    empty_boards: HashMap<Size, Stretches>,
    cells: Vec<CellView>,
    /// For each of those cells.
    features: Vec<Features>,
    losses: Losses,
}

impl Gradient {
    pub(crate) fn new() -> Self {
        Self {
            slopes: Model::zero(),
            codebook: Codebook::new(),
            empty_boards: HashMap::new(),
            cells: Vec::new(),
            features: Vec::new(),
            losses: Losses::default(),
        }
    }

    /// Replaces the slopes with those of these examples.
    pub(crate) fn measure(&mut self, model: &Model, examples: &[&Example]) -> Losses {
        self.slopes.numbers().for_each(|slopes| slopes.fill(0.0));
        let mut examples = examples.to_vec();
        examples.sort_by_key(|example| example.observation.role as usize);
        for alike in examples.chunk_by(|a, b| a.observation.role == b.observation.role) {
            with_vectors(
                #[inline(always)]
                || {
                    for example in alike {
                        self.add_example(model, example);
                    }
                    self.codebook.pass_back(&mut self.slopes);
                },
            );
        }
        std::mem::take(&mut self.losses)
    }

    #[inline(always)]
    fn add_example(&mut self, model: &Model, example: &Example) {
        let Head { first, second, value, policy } = &model.head;
        let totals = self.look_at(&example.observation, model);
        let thought = model.head.think(&totals, &example.observation.situation);
        let move_weights = model.head.move_weights(&thought.first);

        let chance = (1.0 / (1.0 + (-thought.value).exp())).clamp(1e-6, 1.0 - 1e-6);
        let loss = -example.chance * chance.ln() - (1.0 - example.chance) * (1.0 - chance).ln();
        self.losses.value += f64::from(loss);
        self.losses.values += 1;
        let mut move_errors = self.move_errors(example, &move_weights);
        for (error, weight) in move_errors.iter_mut().zip(move_weights) {
            *error *= f32::from(weight.abs() < LARGEST_MOVE_WEIGHT);
        }

        let slopes = &mut self.slopes.head;
        let errors = back(value, &mut slopes.value, &thought.second, &[chance - example.chance]);
        let mut errors = back(second, &mut slopes.second, &thought.first, &errors);
        add_scaled(
            &mut errors,
            &back(policy, &mut slopes.policy, &thought.first, &move_errors),
            1.0,
        );
        let errors = back(first, &mut slopes.first, &thought.inputs, &errors);
        let total_errors = std::array::from_fn(|at| errors[at] * squash_slope(thought.inputs[at]));
        self.back_to_stretches(&total_errors, move_weights.first_chunk().expect("they come first"));
    }

    /// Works out each cell's features, and returns their total.
    #[inline(always)]
    fn look_at(&mut self, observation: &Observation, model: &Model) -> Features {
        let empty = self.empty_boards.entry(observation.size);
        let mut board = empty.or_insert_with(|| Stretches::new(observation.size)).clone();
        for (side, marks) in observation.marks.iter().enumerate() {
            marks.iter().for_each(|&cell| board.toggle(cell.into(), side, |_, _, _| {}));
        }
        let thresholds: Features = bytemuck::cast([model.rows[THRESHOLD_ROW]; 2]);
        let mut totals = [0.0; FEATURES];
        self.cells.clear();
        for stretches in board.through() {
            let mut places = [Codebook::BLANK; 4];
            for (place, &stretch) in places.iter_mut().zip(stretches) {
                *place = self.codebook.place(stretch, observation.role, model);
            }
            self.cells.push(CellView { places, move_error: 0.0 });
        }
        self.features.resize(self.features.len().max(self.cells.len()), [0.0; _]);
        for (cell, features) in self.cells.iter().zip(&mut self.features) {
            let vectors = &self.codebook.vectors;
            let [a, b, c, d] = cell.places;
            let (a, b, c, d) = (&vectors[a], &vectors[b], &vectors[c], &vectors[d]);
            for at in 0..FEATURES {
                features[at] = (thresholds[at] + a[at] + b[at] + c[at] + d[at]).clamp(0.0, TOP);
                totals[at] += features[at];
            }
        }
        totals
    }

    /// Gives each move its error under a softmax, and returns the errors of the weights.
    #[inline(always)]
    fn move_errors(&mut self, example: &Example, weights: &[f32; POLICY]) -> [f32; POLICY] {
        let (moves, mut errors) = (&example.observation.moves, [0.0; POLICY]);
        let Some(best) = example.best else { return errors };
        let for_features = weights.first_chunk().expect("they come first");
        let mut odds = Vec::with_capacity(moves.len());
        for &(cell, cues) in moves {
            let cued: f32 = cues.iter().map(|&cue| weights[FEATURES + usize::from(cue)]).sum();
            odds.push(cued + dot(&self.features[usize::from(cell)], for_features));
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|odds| *odds = (*odds - highest).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        self.losses.policy += f64::from((total / odds[best]).ln());
        self.losses.choices += 1;
        for (at, (&(cell, cues), odds)) in moves.iter().zip(odds).enumerate() {
            let (cell, features) =
                (&mut self.cells[usize::from(cell)], &self.features[usize::from(cell)]);
            cell.move_error = POLICY_WEIGHT * (odds / total - f32::from(at == best));
            add_scaled(
                errors.first_chunk_mut().expect("they come first"),
                features,
                cell.move_error,
            );
            cues.iter().for_each(|&cue| errors[FEATURES + usize::from(cue)] += cell.move_error);
        }
        errors
    }

    #[inline(always)]
    fn back_to_stretches(&mut self, total_errors: &Features, move_weights: &Features) {
        let mut threshold_slopes = [0.0; FEATURES];
        for (cell, features) in self.cells.iter().zip(&self.features) {
            if cell.places == [Codebook::BLANK; 4] {
                continue;
            }
            let mut errors = [0.0; FEATURES];
            for at in 0..FEATURES {
                let error = total_errors[at] + cell.move_error * move_weights[at];
                errors[at] = if (features[at] > 0.0) & (features[at] < TOP) { error } else { 0.0 };
            }
            add_scaled(&mut threshold_slopes, &errors, 1.0);
            for place in cell.places {
                add_scaled(&mut self.codebook.slopes[place], &errors, 1.0);
            }
        }
        for half in threshold_slopes.as_chunks::<CHANNELS>().0 {
            add_scaled(&mut self.slopes.rows[THRESHOLD_ROW], half, 1.0);
        }
    }
}

/// Adds a layer's slopes, and returns the errors of its inputs.
#[inline(always)]
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    slopes: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut slopes.bias, errors, 1.0);
    layer_back(inputs, &layer.weights, errors, &mut slopes.weights)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record;

    #[test]
    fn each_part_has_the_slope_that_a_small_change_shows() {
        let game = "15x15 renju h8 i9 j7/j7/0.9 g9/h9/0.2 i8/i8/0.7";
        let examples = record::examples(game).unwrap();
        let examples: Vec<&Example> = examples.iter().collect();
        let (mut model, mut gradient) = (Model::untrained(), Gradient::new());
        // At zero, every blank cell would be on the rectifier's corner.
        model.rows[THRESHOLD_ROW] = [-0.05; _];
        gradient.measure(&model, &examples);
        let slopes: Vec<Vec<f32>> = gradient.slopes.numbers().map(|it| it.to_vec()).collect();
        for (part, slopes) in slopes.iter().enumerate() {
            let steepness = slopes.iter().map(|it| it * it).sum::<f32>().sqrt();
            let [below, above] = [-0.001, 0.001].map(|step| {
                let mut model = model.clone();
                for (weight, slope) in model.numbers().nth(part).unwrap().iter_mut().zip(slopes) {
                    *weight += step * slope / steepness;
                }
                let losses = gradient.measure(&model, &examples);
                losses.value + f64::from(POLICY_WEIGHT) * losses.policy
            });
            let shown = (above - below) as f32 / 0.002;
            assert!((shown / steepness - 1.0).abs() < 0.05, "{part}: {shown} and {steepness}");
        }
    }
}
