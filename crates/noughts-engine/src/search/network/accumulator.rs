//! The network's features of a position, which follow a board's moves only when they are asked for.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use noughts_core::{Mark, Rules};
use noughts_neural::with_vectors;

use super::head::{FEATURES, POLICY, Thought};
use super::stretch::{ROWS, Role, Stretch, Stretches, THRESHOLD_ROW};
use super::{CEILING, CHANNELS, Network, ONE, cues};
use crate::search::board::{PatternBoard, Placed};
use crate::search::evaluator::Move;
use crate::search::score::Score;

/// A mark lies in nine stretches in each direction.
const MOST_CHANGES: usize = 4 * 9;

/// So few that they stay in the processor's cache.
const SCORES_KEPT: usize = 1 << 15;

/// As O sees them, and then as X does.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Features([i16; FEATURES]);

/// The vector of each stretch, worked out when it is first met. Those in use then lie close together.
struct Codebook {
    network: Arc<Network>,
    role_of_o: Role,
    /// For each stretch, one more than its place in `vectors`, or zero.
    places: Vec<u16>,
    vectors: Vec<Features>,
    /// By their rows, twelve bits each. Many stretches have the same, and the fewer vectors there
    /// are, the more of them stay in the cache.
    known: HashMap<u64, u16>,
}

const _: () = assert!(ROWS < 1 << 12);

impl Codebook {
    const BLANK: u16 = 0;

    fn new(network: Arc<Network>, role_of_o: Role) -> Self {
        let (vectors, known) = (vec![Features([0; _])], HashMap::from([(0, Self::BLANK)]));
        Self { network, role_of_o, places: vec![0; Stretch::COUNT], vectors, known }
    }

    #[inline(always)]
    fn place(&mut self, stretch: Stretch) -> u16 {
        self.places[stretch.index()].checked_sub(1).unwrap_or_else(|| self.add(stretch))
    }

    #[cold]
    fn add(&mut self, stretch: Stretch) -> u16 {
        let rows = stretch.rows(self.role_of_o).fold(0, |all, row| all << 12 | (row as u64 + 1));
        let place = *self.known.entry(rows).or_insert_with(|| {
            let o = self.network.embed(stretch, self.role_of_o);
            let x = self.network.embed(stretch.swapped(), self.role_of_o.other());
            self.vectors.push(Features(bytemuck::cast([o, x])));
            u16::try_from(self.vectors.len() - 1).expect("mirror images share a vector")
        });
        self.places[stretch.index()] = place + 1;
        place
    }
}

/// A stretch that a mark has changed, and what its middle cell had before.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: u16,
    way: u16,
    place: u16,
    latest: u16,
}

/// A mark that is counted.
struct Counted {
    placed: Placed,
    /// Of all cells' features, after it.
    totals: [i32; FEATURES],
    changes: [Change; MOST_CHANGES],
    change_count: usize,
}

/// Sums of features are far from overflowing, and wrap only so that no build checks them.
pub(crate) struct Accumulator {
    codebook: Codebook,
    stretches: Stretches,
    /// For each cell, where its stretches are in the codebook.
    places: Vec<[u16; 4]>,
    /// Cells' features before they are clipped. The first is a blank cell's. Each mark has room for
    /// its own after that, so that to take it back needs no arithmetic.
    sums: Vec<Features>,
    /// For each cell, where its features now are in `sums`.
    latest: Vec<u16>,
    counted: Vec<Counted>,
    restricted: Option<Mark>,
    /// The position last thought about, by its hash. A node asks for its value and then its moves.
    thought: Option<(u64, Thought)>,
    /// Recent scores, with the top half of their hashes. Each round meets most of the last one's.
    scores: Vec<(u32, Score)>,
}

impl Accumulator {
    /// `restricted` is the side that has fouls to avoid. It follows the board's, if that differs.
    pub(crate) fn new(network: Arc<Network>, rules: Rules, restricted: Option<Mark>) -> Self {
        let thresholds = network.rows[THRESHOLD_ROW].map(i16::from);
        Self {
            codebook: Codebook::new(network, Role::of(rules, restricted == Some(Mark::O))),
            stretches: Stretches::new(rules.size()),
            places: vec![[Codebook::BLANK; 4]; rules.size().area()],
            sums: vec![Features(bytemuck::cast([thresholds; 2]))],
            latest: vec![0; rules.size().area()],
            counted: Vec::new(),
            restricted,
            thought: None,
            // The empty board's hash is all zeros or all ones.
            scores: vec![(1, Score::DRAW); SCORES_KEPT],
        }
    }

    /// [`evaluate`], in the instructions of its caller.
    #[inline(always)]
    pub(super) fn score(&mut self, board: &PatternBoard) -> Score {
        let (slot, check) = (board.hash() as usize % SCORES_KEPT, (board.hash() >> 32) as u32);
        if self.scores[slot].0 != check {
            let score = Score::from_log_odds(self.think(board).value);
            self.scores[slot] = (check, score);
        }
        self.scores[slot].1
    }

    /// [`rate_moves`], in the instructions of its caller.
    #[inline(always)]
    pub(super) fn add_appeals(&mut self, board: &PatternBoard, moves: &mut [Move]) {
        /// Keeps the digits of a weight that becomes a whole number.
        const FINER: i32 = 8;
        let first = self.think(board).first;
        let policy = self.codebook.network.head.move_weights(&first);
        let mut weights = [0; POLICY];
        for (weight, logits) in weights.iter_mut().zip(policy) {
            *weight = (logits * (Score::PER_LOGIT * FINER) as f32) as i16;
        }
        let (for_features, for_cues) = weights.split_at(FEATURES);
        let for_features = by_turn(for_features, board.to_move());
        for Move { cell, appeal } in moves {
            let features = &self.sums[usize::from(self.latest[*cell])].0;
            let mut product = 0_i16;
            for at in 0..FEATURES {
                // This form becomes one vector instruction, which keeps the top half.
                let wide = i32::from(clipped(features[at]) << 7) * i32::from(for_features[at]);
                product = product.wrapping_add((wide >> 16) as i16);
            }
            let mut cued = 0;
            for cue in cues::of_move(board, *cell) {
                cued += i32::from(for_cues[usize::from(cue) % cues::MOVE_CUES]);
            }
            *appeal += (i32::from(product) * (1 << 9) / i32::from(ONE) + cued) / FINER;
        }
    }

    #[inline(always)]
    fn think(&mut self, board: &PatternBoard) -> &Thought {
        self.follow(board);
        self.thought.take_if(|(hash, _)| *hash != board.hash());
        if self.thought.is_none() {
            let mut totals = [0.0; FEATURES];
            for (total, whole) in totals.iter_mut().zip(by_turn(&self.totals(), board.to_move())) {
                *total = whole as f32 / f32::from(ONE);
            }
            let thought = self.codebook.network.head.think(&totals, &cues::situation(board));
            self.thought = Some((board.hash(), thought));
        }
        &self.thought.as_ref().expect("it was just thought").1
    }

    #[inline(always)]
    fn totals(&self) -> [i32; FEATURES] {
        self.counted.last().map_or([0; _], |it| it.totals)
    }

    /// Takes back the marks that the board no longer has, and counts its new ones.
    #[inline(always)]
    fn follow(&mut self, board: &PatternBoard) {
        if self.restricted != board.restricted() {
            *self = Self::new(self.codebook.network.clone(), board.rules(), board.restricted());
        }
        let marks = board.marks();
        while let Some(last) = self.counted.last()
            && marks.get(self.counted.len() - 1) != Some(&last.placed)
        {
            self.stretches.toggle(last.placed.cell, last.placed.mark.index(), |_, _, _| {});
            for &Change { cell, way, place, latest } in
                last.changes[..last.change_count].iter().rev()
            {
                self.places[usize::from(cell)][usize::from(way % 4)] = place;
                self.latest[usize::from(cell)] = latest;
            }
            self.counted.truncate(self.counted.len() - 1);
        }
        for &placed in &marks[self.counted.len()..] {
            self.count(placed);
        }
    }

    #[inline(always)]
    fn count(&mut self, placed: Placed) {
        let (mut changes, mut change_count) = ([Change::default(); MOST_CHANGES], 0);
        self.stretches.toggle(placed.cell, placed.mark.index(), |cell, way, stretch| {
            let place = self.codebook.place(stretch);
            changes[change_count] = Change { cell: cell as u16, way: way as u16, place, latest: 0 };
            change_count += 1;
        });
        let room = 1 + self.counted.len() * MOST_CHANGES;
        self.sums.resize(self.sums.len().max(room + MOST_CHANGES), Features([0; _]));
        let (sums, vectors) = (&mut self.sums[..], &self.codebook.vectors[..]);
        let mut gains = [0_i16; FEATURES];
        for (change, latest) in changes[..change_count].iter_mut().zip(room..) {
            let (cell, new) = (usize::from(change.cell), &vectors[usize::from(change.place)].0);
            mem::swap(&mut change.place, &mut self.places[cell][usize::from(change.way % 4)]);
            change.latest = mem::replace(&mut self.latest[cell], latest as u16);
            let old = &vectors[usize::from(change.place)].0;
            let mut sum = sums[usize::from(change.latest)].0;
            for at in 0..FEATURES {
                let after = sum[at].wrapping_sub(old[at]).wrapping_add(new[at]);
                gains[at] = gains[at].wrapping_add(clipped(after).wrapping_sub(clipped(sum[at])));
                sum[at] = after;
            }
            sums[latest].0 = sum;
        }
        let mut totals = self.totals();
        for (total, gain) in totals.iter_mut().zip(gains) {
            *total = total.wrapping_add(gain.into());
        }
        self.counted.push(Counted { placed, totals, changes, change_count });
    }
}

#[inline(always)]
#[allow(clippy::manual_clamp, reason = "this form becomes two vector instructions")]
fn clipped(feature: i16) -> i16 {
    feature.max(0).min(CEILING)
}

/// Turns O's half and X's into the mover's and the other side's, or back.
#[inline(always)]
fn by_turn<T: Copy + Default>(features: &[T], mover: Mark) -> [T; FEATURES] {
    let mut turned = [T::default(); FEATURES];
    let (start, other_start) = (mover.index() * CHANNELS, mover.other().index() * CHANNELS);
    turned[..CHANNELS].copy_from_slice(&features[start..start + CHANNELS]);
    turned[CHANNELS..].copy_from_slice(&features[other_start..other_start + CHANNELS]);
    turned
}

pub(in crate::search) fn evaluate(accumulator: &mut Accumulator, board: &PatternBoard) -> Score {
    with_vectors(
        #[inline(always)]
        || accumulator.score(board),
    )
}

pub(in crate::search) fn rate_moves(
    accumulator: &mut Accumulator,
    board: &PatternBoard,
    moves: &mut [Move],
) {
    with_vectors(
        #[inline(always)]
        || accumulator.add_appeals(board, moves),
    );
}
