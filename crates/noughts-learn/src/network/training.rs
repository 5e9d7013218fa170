//! The training loop. The search plays better than the network alone, so the network learns to
//! say what the search found, which makes the next search better still.
//!
//! Each round plays some games of self-play, keeps their positions in a replay buffer, and learns
//! from positions drawn from it. Each game has chance of its own, and a batch is always summed in
//! the same parts, so the agent doesn't depend on how many threads there are.

use std::collections::VecDeque;
use std::ops::Range;

use noughts_core::{Rules, StopFlag};
use noughts_neural::Adam;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use rayon::ThreadPool;

use super::model::{KINDS, Network, Output};
use super::self_play::{self, Example};
use super::sight::Board;
use super::vector::{CHANNELS, Vector};
use crate::{Method, map_on};

const GAMES_PER_ROUND: u64 = 16;

/// How often a position is learned from, on average.
const REUSE: usize = 6;
/// The rate of learning falls with the square root of the rounds, once there have been this many.
const ROUNDS_AT_FULL_RATE: f32 = 15.0;
/// The average is mostly of the latest one part in this many of all training.
const RECENCY: f32 = 12.0;
/// Adam's ε: a slope that is always smaller than this gets less than a full step.
const LEAST_SPREAD: f32 = 1e-3;
/// The step that all patterns of one kind take together, as a share of the rate.
const SHARED_STEP: f32 = 0.6;
const PARTS_PER_BATCH: usize = 4;
const POSITIONS_PER_PART: usize = 64;
const MOST_POSITIONS_KEPT: usize = 200_000;

/// What lasts from round to round. Only the average goes into the agent's file.
pub(crate) struct Training {
    rules: Rules,
    network: Network,
    /// The network's weights swing from round to round, and their average plays better.
    pub(crate) average: Network,
    adam: Adam,
    /// For the steps that patterns take together.
    adam_of_kinds: Adam,
    buffer: VecDeque<Example>,
    /// How many at its end are from this round.
    fresh: usize,
}

impl Training {
    pub(crate) fn new(rules: Rules, network: &Network) -> Self {
        Self {
            rules,
            network: network.clone(),
            average: network.clone(),
            adam: Adam::new(network.numbers().count(), LEAST_SPREAD),
            adam_of_kinds: Adam::new(KINDS * CHANNELS, LEAST_SPREAD),
            buffer: VecDeque::new(),
            fresh: 0,
        }
    }

    /// Whether `network` is what this training last gave.
    pub(crate) fn led_to(&self, rules: Rules, network: &Network) -> bool {
        self.rules == rules && self.average.weights == network.weights
    }

    /// Plays the episodes with these numbers while `goes_on`, and returns how many it played.
    pub(crate) fn run(
        &mut self,
        method: &Method,
        numbers: Range<u64>,
        goes_on: &(dyn Fn(u64) -> bool + Sync),
        stop: &StopFlag,
        pool: Option<&ThreadPool>,
    ) -> u64 {
        let mut next = numbers.start;
        while next < numbers.end {
            let end =
                numbers.end.min((next - next % GAMES_PER_ROUND).saturating_add(GAMES_PER_ROUND));
            let play = |number| {
                goes_on(number)
                    .then(|| self_play::play(&self.network, self.rules, method, number, stop))?
            };
            for examples in
                map_on(pool, (next..end).collect(), play).into_iter().map_while(|game| game)
            {
                self.fresh += examples.len();
                self.buffer.extend(examples);
                next += 1;
            }
            if next < end {
                break;
            }
            if next.is_multiple_of(GAMES_PER_ROUND) {
                self.learn(method, next, stop, pool);
            }
        }
        next - numbers.start
    }

    /// Steps down the gradient, and then brings the average up to date.
    fn learn(
        &mut self,
        method: &Method,
        episodes: u64,
        stop: &StopFlag,
        pool: Option<&ThreadPool>,
    ) {
        let round = episodes / GAMES_PER_ROUND;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!method.seed.rotate_left(32) ^ round);
        let rate = method.step_size / (1.0 + round as f32 / ROUNDS_AT_FULL_RATE).sqrt();
        let fresh = std::mem::take(&mut self.fresh);
        let kinds = Vec::from_iter(self.network.kinds());
        let mut gradients = vec![vec![Vector::ZERO; self.network.weights.len()]; PARTS_PER_BATCH];
        for _ in 0..(REUSE * fresh).div_ceil(PARTS_PER_BATCH * POSITIONS_PER_PART) {
            if stop.is_raised() {
                break;
            }
            let parts = gradients.iter_mut().map(|gradient| (gradient, rng.next_u64())).collect();
            map_on(pool, parts, |(gradient, seed)| self.find_gradient(gradient, seed));
            let (total, others) = gradients.split_first_mut().expect("a batch has parts");
            for other in others {
                total.iter_mut().zip(other).for_each(|(total, other)| total.add(other));
            }
            self.step(total, &kinds, rate);
        }
        // The buffer grows by half of what comes in, so the clumsy first games soon leave it.
        let kept = (self.buffer.len() - fresh / 2).min(MOST_POSITIONS_KEPT);
        self.buffer.drain(..self.buffer.len() - kept);

        let share = RECENCY / (RECENCY + round as f32);
        for (average, weights) in self.average.weights.iter_mut().zip(&self.network.weights) {
            *average = average.zip(weights, |average, weight| average + share * (weight - average));
        }
    }

    /// Each row takes a step of its own. A pattern also takes one with all others of its kind, so
    /// that what is learned of a common pattern carries over to the rare ones.
    fn step(&mut self, gradient: &[Vector], kinds: &[(usize, usize)], rate: f32) {
        let (mut slopes, mut steps) = ([Vector::ZERO; KINDS], [Vector::ZERO; KINDS]);
        kinds.iter().for_each(|&(row, kind)| slopes[kind].add(&gradient[row]));
        self.adam_of_kinds.step(rows(&mut steps, &slopes), rate * SHARED_STEP);
        self.adam.step(rows(&mut self.network.weights, gradient), rate);
        kinds.iter().for_each(|&(row, kind)| self.network.weights[row].add(&steps[kind]));
    }

    /// The gradient of one part of a batch.
    fn find_gradient(&self, gradient: &mut [Vector], seed: u64) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (geometry, mut board, mut output) =
            (&self.network.geometry, Board::default(), Output::new());
        gradient.fill(Vector::ZERO);
        for _ in 0..POSITIONS_PER_PART {
            let example = &self.buffer[rng.random_range(0..self.buffer.len() as u32) as usize];
            board.copy_from(&geometry.empty);
            for &cell in &example.game[..example.moves_made] {
                geometry.play(&mut board, cell.into());
            }
            self.network.add_gradient(&board, &example.target, &mut output, gradient);
        }
    }
}

fn rows<'a>(
    weights: &'a mut [Vector],
    slopes: &'a [Vector],
) -> impl Iterator<Item = (&'a mut [f32], &'a [f32])> {
    weights.iter_mut().zip(slopes).map(|(weights, slopes)| (&mut weights.0[..], &slopes.0[..]))
}
