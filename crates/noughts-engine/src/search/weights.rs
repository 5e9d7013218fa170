//! What shapes are worth. The `fit` example fits the numbers to self-play, and writes `weights.txt`.

use std::sync::{Arc, LazyLock};

use super::shape::Shape;
use crate::threats::{Pattern, Threat};

const PAIRS: usize = Pattern::ALL.len() * (Pattern::ALL.len() + 1) / 2;

/// Beyond this many cells apart, two moves are simply far apart.
pub(super) const FAR: usize = 5;
const _: () = assert!(FAR < Threat::COUNT, "distances share the room of the threats");

/// A linear model of two sides' shapes, laid out as the `*_feature` functions say. Side 0 is the
/// one to move.
pub(super) type Model = [i16; FEATURES];
pub(super) const FEATURES: usize = 2 * PER_SIDE;
const PER_SIDE: usize = PAIRS + 2 * Threat::COUNT;

/// A shape counts once for each pair of its patterns, and once for its threat.
pub(super) fn shape_features(side: usize, shape: Shape) -> [usize; 7] {
    let patterns = shape.patterns().map(|pattern| pattern as usize);
    let pair = |a: usize, b: usize| {
        let (low, high) = (patterns[a].min(patterns[b]), patterns[a].max(patterns[b]));
        high * (high + 1) / 2 + low
    };
    let threat = PAIRS + shape.threat() as usize;
    [pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3), threat]
        .map(|feature| side * PER_SIDE + feature)
}

/// In the evaluation: that the side has such a threat anywhere. In the move order: that a move is
/// `kind` cells from the side's last one.
pub(super) const fn extra_feature(side: usize, kind: usize) -> usize {
    side * PER_SIDE + PAIRS + Threat::COUNT + kind
}

/// One shape's part in both models, for the side to move and for the other.
#[derive(Clone, Copy, Default)]
pub(super) struct Rating {
    pub(super) worth: [i16; 2],
    pub(super) appeal: [i16; 2],
}

pub(crate) struct Weights {
    /// Summed over the free cells, this is a position's score in [`Weights::WORTH_PER_POINT`]ths.
    pub(super) evaluation: Model,
    /// For one cell, this is the log-odds that it is the best move, in the units of a score.
    pub(super) ordering: Model,
    ratings: Box<[Rating; Shape::COUNT]>,
    /// Apart from the ratings, so that more of them stay in the cache.
    threats: Box<[Threat; Shape::COUNT]>,
}

impl Weights {
    /// Most cells are worth far less than a point.
    pub(super) const WORTH_PER_POINT: i32 = 16;

    pub(super) fn new(evaluation: Model, ordering: Model) -> Self {
        let mut ratings = vec![Rating::default(); Shape::COUNT].into_boxed_slice();
        let mut threats = Box::new([Threat::None; Shape::COUNT]);
        for shape in Shape::all() {
            threats[shape.index()] = shape.threat();
            let features = [0, 1].map(|side| shape_features(side, shape));
            let sum = |model: &Model| {
                features
                    .map(|each| each.iter().fold(0, |sum: i16, &f| sum.saturating_add(model[f])))
            };
            ratings[shape.index()] = Rating { worth: sum(&evaluation), appeal: sum(&ordering) };
        }
        let ratings = ratings.try_into().ok().expect("there is a rating for each shape");
        Self { evaluation, ordering, ratings, threats }
    }

    pub(crate) fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let lines = include_str!("../../generated/weights.txt")
                .lines()
                .filter(|line| !line.starts_with('#'));
            let words = lines.flat_map(str::split_whitespace);
            let mut numbers = words.map(|word| word.parse().expect("the fitter wrote numbers"));
            let mut model =
                || std::array::from_fn(|_| numbers.next().expect("the fitter wrote every weight"));
            Arc::new(Weights::new(model(), model()))
        });
        Arc::clone(&FITTED)
    }

    /// The same, for a side to which double fours and double threes are of no use.
    pub(super) fn without_fouls(&self) -> Self {
        let (mut ratings, mut threats) = (self.ratings.clone(), self.threats.clone());
        for shape in Shape::all().filter(|shape| shape.looks_forbidden()) {
            ratings[shape.index()] = *self.rating(Shape::default());
            threats[shape.index()] = Threat::None;
        }
        Self { ratings, threats, ..*self }
    }

    #[inline]
    pub(super) fn threat(&self, shape: Shape) -> Threat {
        self.threats[shape.index()]
    }

    #[inline]
    pub(super) fn rating(&self, shape: Shape) -> &Rating {
        &self.ratings[shape.index()]
    }
}
