//! The search by itself, with no solver, for the programs that measure it and fit its weights.

use std::fmt;
use std::sync::Arc;

use noughts_core::{Cell, Game, Limits, Position, Rules};

use self::network::{Network, Observation};
pub use super::network::parts as network;
use super::score::Score;
pub use super::selectivity::Selectivity;
use super::shape::Shape;
use super::tactics::{self, MOST_FOURS_AT_A_LEAF, Vcf};
use super::weights::{self, Weights, shape_features};
use super::{FULL_DEPTH, Opinion, PatternBoard, Searcher, no_noise};
use crate::budget::Budget;
use crate::threats::{self, Pattern, Threat};

/// The number of weights in each model.
pub const FEATURES: usize = weights::FEATURES;
const _: () = assert!(FEATURES <= 256, "a feature must fit in a byte");

/// The points that multiply the odds by e.
pub const POINTS_PER_LOGIT: i32 = Score::PER_LOGIT;

/// The points that each feature is worth.
pub type Model = [i16; FEATURES];

/// The features that a move has. One that it has twice is there twice.
pub type MoveFeatures = [u8; 16];

/// The model that evaluates positions and the one that orders moves. They show as `weights.txt`.
#[derive(Clone)]
pub struct Models(Arc<Weights>);

impl Models {
    /// Any two models.
    pub fn new(evaluation: Model, ordering: Model) -> Self {
        Self(Arc::new(Weights::new(evaluation, ordering)))
    }

    /// Those that the engine plays with.
    pub fn fitted() -> Self {
        Self(Weights::fitted())
    }

    /// Models that know only that a longer pattern is better than a shorter one.
    pub fn naive() -> Self {
        let mut ordering = [0; FEATURES];
        let ranks = 0..Pattern::ALL.len() as i16;
        let pairs =
            ranks.flat_map(|high| (0..=high).map(move |low| (high.pow(3) + low.pow(3)) / 8));
        for (feature, weight) in pairs.enumerate() {
            (ordering[feature], ordering[FEATURES / 2 + feature]) = (weight, weight);
        }
        let mut evaluation = ordering;
        evaluation[FEATURES / 2..].iter_mut().for_each(|weight| *weight = -*weight);
        Self::new(evaluation, ordering)
    }
}

impl fmt::Display for Models {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by the `fit` example. weights.rs says what each number is.")?;
        for (name, model) in [("evaluation", self.0.evaluation), ("ordering", self.0.ordering)] {
            let sides = ["side to move", "other side"];
            for (side, mut numbers) in sides.into_iter().zip(model.chunks(FEATURES / 2)) {
                writeln!(f, "# {name}, {side}")?;
                for length in (1..=Pattern::ALL.len()).chain([Threat::COUNT; 2]) {
                    let row = numbers.split_off(..length).unwrap_or_default();
                    let words: Vec<String> = row.iter().map(i16::to_string).collect();
                    writeln!(f, "{}", words.join(" "))?;
                }
            }
        }
        Ok(())
    }
}

/// Whether the mover can finish a line at once. A [`Search`] must not be run on such a position.
pub fn can_win_at_once(position: &Position) -> bool {
    !threats::finishing_cells(position, position.to_move()).is_empty()
}

/// What one search found.
#[derive(Clone, Debug)]
pub struct Report {
    /// The move that it likes best.
    pub best: Cell,
    /// The others that it considered, roughly best first.
    pub others: Vec<Cell>,
    /// Whether it had other moves to consider, and not every one seemed to lose.
    pub had_choice: bool,
    /// The mover's chance of winning, with a draw as half a win.
    pub chance: f32,
    /// How many positions it visited.
    pub nodes: u64,
}

/// The search under one set of rules, without move noise. Its table is kept between calls.
pub struct Search(Searcher);

impl Search {
    /// A search whose table stays within `memory` bytes.
    pub fn new(rules: Rules, models: &Models, memory: usize) -> Self {
        Self(Searcher::new(rules, Arc::clone(&models.0), None, memory))
    }

    /// The same, judging by a network.
    pub fn with_network(rules: Rules, network: Arc<Network>, memory: usize) -> Self {
        Self(Searcher::new(rules, Weights::fitted(), Some(network), memory))
    }

    /// The same, judging as the best level does.
    pub fn strongest(rules: Rules, memory: usize) -> Self {
        Self(Searcher::strongest(rules, memory))
    }

    /// Leaves out more or less from now on.
    pub fn select_by(&mut self, selectivity: Selectivity) {
        self.0.selectivity = selectivity;
    }

    /// Empties the table, so that the next search depends only on what it is given.
    pub fn forget(&mut self) {
        self.0.forget();
    }

    /// Searches to `depth`, if one is given, or until the limits end it. The mover must have a
    /// move, and none that wins at once.
    pub fn run(&mut self, game: &Game, depth: Option<u32>, limits: &Limits) -> Report {
        let budget = Budget::for_a_move(limits).to_depth(depth.unwrap_or(FULL_DEPTH));
        let Opinion { moves, score, .. } = self.0.search(game, &budget, no_noise, &mut |_| {});
        Report {
            best: moves[0],
            others: moves[1..].to_vec(),
            had_choice: moves.len() > 1 && !score.is_loss(),
            chance: score.chance(),
            nodes: budget.nodes(),
        }
    }

    /// The board, unless threats decide it, so that the search would never ask for its evaluation.
    fn quiet_board(&mut self, game: &Game) -> Option<&mut PatternBoard> {
        let board = self.0.load(game.position(), game.moves());
        let is_decided = board.count(board.to_move().other(), Threat::Five) > 0
            || (Vcf { board, tries_left: MOST_FOURS_AT_A_LEAF }).win(0, None).is_some();
        (!is_decided).then_some(board)
    }

    /// What a network is given of the position, or `None` if threats decide it.
    pub fn observe(&mut self, game: &Game) -> Option<Observation> {
        Some(Observation::of(self.quiet_board(game)?, game.position()))
    }

    /// How much of each feature the position has, or `None` if threats decide it.
    pub fn position_features(&mut self, game: &Game) -> Option<[f32; FEATURES]> {
        let board = self.quiet_board(game)?;
        let sides = [board.to_move(), board.to_move().other()];
        let mut features = [0.0; FEATURES];
        let each = 1.0 / Weights::WORTH_PER_POINT as f32;
        for (side, mark) in sides.into_iter().enumerate() {
            for cell in board.free() {
                // The board counts every shape's worth from that of a dead one.
                for (shape, amount) in [(board.shape(cell, mark), each), (Shape::default(), -each)]
                {
                    shape_features(side, shape).iter().for_each(|&f| features[f] += amount);
                }
            }
        }
        board.position_features().for_each(|feature| features[feature] += 1.0);
        Some(features)
    }

    /// Each move that the search would consider, with its features.
    pub fn move_features(&mut self, game: &Game) -> Vec<(Cell, MoveFeatures)> {
        let board = self.0.load(game.position(), game.moves());
        let moves = tactics::sensible_moves(board).into_iter();
        let describe = |cell| {
            let own = shape_features(0, board.shape(cell, board.to_move()));
            let other = shape_features(1, board.shape(cell, board.to_move().other()));
            let all = [&own[..], &other, &board.distance_features(cell)].concat();
            (board.cell(cell), std::array::from_fn(|index| all[index] as u8))
        };
        moves.map(describe).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fitted_models_are_written_as_they_were_read() {
        let written = Models::fitted().to_string();
        assert!(
            written.lines().eq(include_str!("../../generated/weights.txt").lines()),
            "{written}"
        );
    }
}
