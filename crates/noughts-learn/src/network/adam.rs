//! Adam (Kingma and Ba, 2015), which gives each weight a step that suits how much its slope varies.

use super::vector::Vector;

/// How much of each running mean outlasts a step.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;

/// A slope that is always smaller than this gets less than a full step.
const LEAST_SPREAD: f32 = 1e-3;

/// Added to each slope. It keeps the means of a pattern that is never seen from fading into
/// subnormal floats, on which processors are slow.
const LEAST_SLOPE: f32 = 1e-15;

pub(super) struct Adam {
    /// The running means of each slope, and of its square.
    means: Vec<[Vector; 2]>,
    steps: i32,
}

impl Adam {
    pub(super) fn new(vectors: usize) -> Self {
        Self { means: vec![[Vector::ZERO; 2]; vectors], steps: 0 }
    }

    pub(super) fn step(&mut self, weights: &mut [Vector], gradient: &[Vector], rate: f32) {
        self.steps = self.steps.saturating_add(1);
        // The means start at 0, and so are too small at first.
        let rate = rate * (1.0 - BETA_2.powi(self.steps)).sqrt() / (1.0 - BETA_1.powi(self.steps));
        for ((weights, slopes), [mean, square]) in
            weights.iter_mut().zip(gradient).zip(&mut self.means)
        {
            let slopes = Vector(slopes.0.map(|slope| slope + LEAST_SLOPE));
            *mean = mean.zip(&slopes, |mean, slope| slope + BETA_1 * (mean - slope));
            *square = square
                .zip(&slopes, |square, slope| slope * slope + BETA_2 * (square - slope * slope));
            weights.add_scaled(
                &mean.zip(square, |mean, square| mean / (square.sqrt() + LEAST_SPREAD)),
                -rate,
            );
        }
    }
}
