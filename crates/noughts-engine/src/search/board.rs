//! A position with every free cell's shapes, kept up to date as moves are made and taken back.

use std::sync::Arc;

use noughts_core::{Cell, Mark, Position, Rules, Size};

use super::classifier::Classifier;
use super::geometry::Geometry;
use super::score::Score;
use super::shape::Shape;
use super::weights::{Rating, Weights, extra_feature};
use crate::CellSet;
use crate::threats::{Pattern, Threat};

const CELLS: usize = Size::LARGEST.area();

/// What a move has to bring up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Upkeep {
    reach: usize,
    keeps_worth: bool,
}

impl Upkeep {
    const FOR_FREESTYLE: Self = Self { reach: 4, keeps_worth: false };
    const FOR_OTHER_RULES: Self = Self { reach: 5, keeps_worth: false };
}

/// One side's shapes, added up.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// When the side is to move, and when it is not.
    worth: [i32; 2],
    threats: [i16; Threat::COUNT],
}

impl Totals {
    #[inline(always)]
    fn replace_worth(&mut self, old: &Rating, new: &Rating) {
        for turn in 0..2 {
            self.worth[turn] += i32::from(new.worth[turn]) - i32::from(old.worth[turn]);
        }
    }

    #[inline(always)]
    fn replace_threat(&mut self, old: u8, new: u8) {
        // Adding whole rows is one vector instruction, and needs no branch.
        let [gone, come] = [old, new].map(|threat| &ONE_OF[usize::from(threat) % Threat::COUNT]);
        self.threats = std::array::from_fn(|kind| self.threats[kind] + come[kind] - gone[kind]);
    }
}

/// For each threat, the counts of a single cell that has it.
static ONE_OF: [[i16; Threat::COUNT]; Threat::COUNT] = {
    let (mut rows, mut kind) = ([[0; Threat::COUNT]; Threat::COUNT], 0);
    while kind < Threat::COUNT {
        rows[kind][kind] = 1;
        kind += 1;
    }
    rows
};

/// A cell as it was before a move.
#[derive(Clone, Copy)]
struct Overwritten {
    cell: u16,
    shapes: [Shape; 2],
    threats: [u8; 2],
}

/// A mark on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) cell: usize,
    pub(super) mark: Mark,
    /// Of this mark and all before it.
    hash: u64,
}

/// What a move changes that is quicker to put back than to work out again.
#[derive(Clone, Copy, Default)]
struct Summary {
    totals: [Totals; 2],
    hash: u64,
    near: CellSet,
    /// The cell that undo frees.
    played: Option<usize>,
    /// The last move of the game, and the one before it.
    recent: [Option<usize>; 2],
    /// The length of [`PatternBoard::overwritten`] before the last move.
    overwritten_before: usize,
}

/// What is kept for each mark is in plain arrays, since here `ByMark` costs measurable time.
pub(crate) struct PatternBoard {
    geometry: Geometry,
    classifier: Classifier,
    /// For each mark. They differ only in the shapes that are forbidden to one.
    weights: [Arc<Weights>; 2],
    /// The side that moved first, if it has fouls to avoid.
    restricted: Option<Mark>,
    upkeep: Upkeep,
    to_move: Mark,
    free: CellSet,
    marks: Vec<Placed>,
    /// For each track and mark, one bit for each cell that has that mark or is off the board.
    tracks: Vec<[i64; 2]>,
    /// For each cell and mark. A taken cell's shapes are all dead, and count for nothing.
    shapes: [[Shape; 2]; CELLS],
    /// For each mark and cell, the shape's [`Threat`] as a byte, so that it can be searched for.
    threats: [[u8; CELLS]; 2],
    now: Summary,
    earlier: Vec<Summary>,
    overwritten: Vec<Overwritten>,
}

impl PatternBoard {
    pub(super) fn new(rules: Rules, weights: Arc<Weights>) -> Self {
        assert!(!rules.lines_lose(), "patterns and null moves rest on lines being good");
        Self::started_by(Mark::O, rules, weights)
    }

    /// Makes moves faster, for a search that has a network and so never calls [`evaluate`](Self::evaluate).
    pub(super) fn stop_keeping_worth(&mut self) {
        self.upkeep.keeps_worth = false;
    }

    fn started_by(starter: Mark, rules: Rules, weights: Arc<Weights>) -> Self {
        let restricted = rules.has_fouls().then_some(starter);
        let weights_for = |mark| {
            if restricted == Some(mark) {
                Arc::new(weights.without_fouls())
            } else {
                weights.clone()
            }
        };
        let geometry = Geometry::new(rules);
        let area = rules.size().area();
        let mut board = Self {
            tracks: geometry.walls.iter().map(|&walls| [walls; 2]).collect(),
            upkeep: Upkeep { reach: geometry.reach, keeps_worth: true },
            geometry,
            classifier: Classifier::new(rules, starter),
            weights: Mark::BOTH.map(weights_for),
            restricted,
            to_move: Mark::O,
            free: (0..area).collect(),
            marks: Vec::new(),
            shapes: [[Shape::default(); 2]; CELLS],
            threats: [[0; CELLS]; 2],
            now: Summary::default(),
            earlier: Vec::new(),
            overwritten: Vec::new(),
        };
        let mut totals = board.now.totals;
        for cell in 0..area {
            (0..4).for_each(|way| board.refresh_along(cell, way, &mut totals, board.upkeep));
            board.overwritten.clear();
        }
        board.now.totals = totals;
        board
    }

    /// Becomes `position`, which has this board's rules. `moves` ends with its latest moves.
    pub(super) fn load(&mut self, position: &Position, moves: &[Cell]) {
        if let Some(former) = self.restricted.filter(|&mark| mark != position.first_mover()) {
            let weights = self.weights[former.other().index()].clone();
            let fresh = Self::started_by(position.first_mover(), self.rules(), weights);
            *self = Self { upkeep: self.upkeep, ..fresh };
        }
        while !self.earlier.is_empty() {
            self.undo();
        }
        self.add_marks_of(position, moves);
    }

    /// Like [`load`](Self::load), but keeps its marks if `position` is later in the same game. With
    /// long lines that is far quicker, though [`marks`](Self::marks) may come in another order.
    pub(crate) fn catch_up_with(&mut self, position: &Position) {
        let is_kept = |it: &Placed| position.mark_at(self.cell(it.cell)) == Some(it.mark);
        let has_same_starter = self.restricted.is_none_or(|mark| mark == position.first_mover());
        match has_same_starter && self.marks.iter().all(is_kept) {
            true => self.add_marks_of(position, &[]),
            false => self.load(position, &[]),
        }
    }

    fn add_marks_of(&mut self, position: &Position, moves: &[Cell]) {
        for index in self.free {
            if let Some(mark) = position.mark_at(self.cell(index)) {
                self.to_move = mark;
                self.play(index);
            }
        }
        self.to_move = position.to_move();
        let mut latest = moves.iter().rev().map(|&cell| position.size().index_of(cell));
        self.now.recent = [latest.next().flatten(), latest.next().flatten()];
    }

    pub(super) const fn rules(&self) -> Rules {
        self.geometry.rules
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.geometry.cells[index]
    }

    pub(super) const fn to_move(&self) -> Mark {
        self.to_move
    }

    pub(super) fn hash(&self) -> u64 {
        let hash = self.now.hash
            ^ u64::from(self.restricted == Some(Mark::X)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.to_move == Mark::O { hash } else { !hash }
    }

    pub(super) const fn last_move(&self) -> Option<usize> {
        self.now.recent[0]
    }

    /// In the order that they were put on.
    pub(super) fn marks(&self) -> &[Placed] {
        &self.marks
    }

    pub(super) const fn restricted(&self) -> Option<Mark> {
        self.restricted
    }

    pub(super) fn free(&self) -> CellSet {
        self.free
    }

    /// The free cells near a mark, or all of them if there are none.
    pub(crate) fn candidates(&self) -> CellSet {
        let near = self.now.near & self.free;
        if near.is_empty() { self.free } else { near }
    }

    pub(crate) fn shape(&self, cell: usize, mark: Mark) -> Shape {
        self.shapes[cell][mark.index()]
    }

    pub(super) fn threat(&self, cell: usize, mark: Mark) -> Threat {
        self.weights[mark.index()].threat(self.shape(cell, mark))
    }

    /// The same as a number, which is quicker to get.
    #[inline(always)]
    pub(super) fn threat_number(&self, cell: usize, mark: Mark) -> u8 {
        self.threats[mark.index()][cell]
    }

    #[inline]
    fn rating(&self, cell: usize, mark: Mark) -> &Rating {
        self.weights[mark.index()].rating(self.shape(cell, mark))
    }

    /// Whether the rules keep the mover from taking the free `cell`.
    #[inline]
    pub(super) fn is_forbidden(&self, cell: usize) -> bool {
        let mark_at = |cell| {
            let place = self.geometry.places[self.rules().size().index_of(cell)?][0];
            let has = |mark: &Mark| {
                self.tracks[place.track][mark.index()] >> (place.offset + self.geometry.reach) & 1
                    == 1
            };
            Mark::BOTH.into_iter().find(has)
        };
        self.restricted == Some(self.to_move)
            && self.rules().foul(self.cell(cell), self.to_move, mark_at).is_some()
    }

    pub(super) fn can_waiter_foul(&self) -> bool {
        self.restricted == Some(self.to_move.other())
    }

    /// How many cells would give `mark` exactly this threat.
    pub(crate) const fn count(&self, mark: Mark, threat: Threat) -> i16 {
        self.now.totals[mark.index()].threats[threat as usize]
    }

    /// The same for every threat, though that of [`Threat::None`] means nothing.
    pub(super) const fn counts(&self, mark: Mark) -> [i16; Threat::COUNT] {
        self.now.totals[mark.index()].threats
    }

    /// The first cell from `start` on that would give `mark` exactly this threat.
    pub(super) fn next_with(&self, mark: Mark, threat: Threat, start: usize) -> Option<usize> {
        if self.count(mark, threat) == 0 {
            return None;
        }
        memchr::memchr(threat as u8, &self.threats[mark.index()][start..]).map(|at| start + at)
    }

    pub(crate) fn cells_with(&self, mark: Mark, threat: Threat) -> CellSet {
        let mut cells = CellSet::NONE;
        let count = self.count(mark, threat) as usize;
        memchr::memchr_iter(threat as u8, &self.threats[mark.index()])
            .take(count)
            .for_each(|cell| cells.insert(cell));
        cells
    }

    /// Whether `mark` could threaten a line with its next move.
    pub(super) fn can_force(&self, mark: Mark) -> bool {
        self.counts(mark)[Threat::Four as usize..].iter().any(|&count| count > 0)
    }

    pub(super) fn are_in_line(&self, a: usize, b: usize) -> bool {
        self.geometry.are_in_line(a, b)
    }

    /// The features of the evaluation that belong to no one cell. That of [`Threat::None`] is
    /// always there, and so stands for having the move.
    pub(super) fn position_features(&self) -> impl Iterator<Item = usize> {
        let sides = [self.to_move, self.to_move.other()].into_iter().enumerate();
        sides.flat_map(move |(side, mark)| {
            let is_there = move |&kind: &usize| kind == 0 || self.counts(mark)[kind] > 0;
            (0..Threat::COUNT).filter(is_there).map(move |kind| extra_feature(side, kind))
        })
    }

    pub(super) fn evaluate(&self) -> Score {
        let shapes = self.now.totals[self.to_move.index()].worth[0]
            + self.now.totals[self.to_move.other().index()].worth[1];
        let extras: i32 =
            self.position_features().map(|f| i32::from(self.weights[0].evaluation[f])).sum();
        Score::estimate(shapes / Weights::WORTH_PER_POINT + extras)
    }

    /// How far `cell` is from the mover's last move and from the other side's, or 0 if that is unknown.
    #[inline(always)]
    pub(super) fn distances(&self, cell: usize) -> [usize; 2] {
        let distance =
            |from: Option<usize>| from.map_or(0, |from| self.geometry.distance(from, cell));
        [distance(self.now.recent[1]), distance(self.now.recent[0])]
    }

    /// The same, as features of the move order.
    #[inline]
    pub(super) fn distance_features(&self, cell: usize) -> [usize; 2] {
        let [from_own, from_other] = self.distances(cell);
        [extra_feature(0, from_own), extra_feature(1, from_other)]
    }

    /// How likely `cell` is to be the best move, as log-odds in the units of a score.
    #[inline]
    pub(super) fn appeal(&self, cell: usize) -> i32 {
        let own = self.rating(cell, self.to_move).appeal[0];
        let other = self.rating(cell, self.to_move.other()).appeal[1];
        let [near_own, near_other] =
            self.distance_features(cell).map(|f| self.weights[0].ordering[f]);
        [own, other, near_own, near_other].into_iter().map(i32::from).sum()
    }

    /// The cells where the mover would leave the other side no fork to make.
    pub(super) fn fork_defences(&mut self) -> CellSet {
        let attacker = self.to_move.other();
        let mut against_all = self.free;
        for fork in self.cells_with(attacker, Threat::Fork) {
            let shape = self.shape(fork, attacker);
            let mut against_this = CellSet::only(fork);
            for way in (0..4).filter(|&way| shape.patterns()[way] >= Pattern::Four) {
                let place = self.geometry.places[fork][way];
                for (cell, offset) in self
                    .geometry
                    .along(fork, way)
                    .filter(|&(c, _)| c != fork && self.free.contains(c))
                {
                    let mut track = self.tracks[place.track];
                    track[self.to_move.index()] |= 1 << (offset + self.geometry.reach);
                    let patterns = self.classifier.patterns(
                        track.map(|bits| (bits >> place.offset) as u64),
                        self.geometry.reach,
                    );
                    if self.weights[attacker.index()]
                        .threat(shape.with(way, patterns[attacker.index()]))
                        < Threat::Fork
                    {
                        against_this.insert(cell);
                    }
                }
            }
            against_all &= against_this;
        }
        against_all
    }

    pub(crate) fn play(&mut self, cell: usize) {
        let mark = self.to_move;
        self.pass();
        (self.now.played, self.now.recent[0]) = (Some(cell), Some(cell));
        self.now.hash ^= self.geometry.hashes[cell][mark];
        self.now.near |= self.geometry.surroundings[cell];
        self.free.remove(cell);
        self.marks.push(Placed { cell, mark, hash: self.now.hash });
        // The network's games each get a loop with its numbers built in, which is far faster.
        match self.upkeep {
            Upkeep::FOR_FREESTYLE => self.refresh_round(cell, mark, Upkeep::FOR_FREESTYLE),
            Upkeep::FOR_OTHER_RULES => self.refresh_round(cell, mark, Upkeep::FOR_OTHER_RULES),
            // All other games are judged by their worth, and saying so takes a branch out of the loop.
            upkeep => self.refresh_round(cell, mark, Upkeep { keeps_worth: true, ..upkeep }),
        }
    }

    #[inline(always)]
    fn refresh_round(&mut self, cell: usize, mark: Mark, upkeep: Upkeep) {
        let mut totals = self.now.totals;
        self.replace_shapes(cell, [Shape::default(); 2], &mut totals, upkeep);
        for way in 0..4 {
            let place = self.geometry.places[cell][way];
            self.tracks[place.track][mark.index()] |= 1 << (place.offset + upkeep.reach);
            self.refresh_along(cell, way, &mut totals, upkeep);
        }
        self.now.totals = totals;
    }

    /// Gives the move to the other side.
    pub(crate) fn pass(&mut self) {
        self.earlier.push(self.now);
        (self.now.played, self.now.recent) = (None, [None, self.now.recent[0]]);
        self.now.overwritten_before = self.overwritten.len();
        self.to_move = self.to_move.other();
    }

    /// Takes back a move or a pass.
    pub(crate) fn undo(&mut self) {
        for old in self.overwritten.drain(self.now.overwritten_before..).rev() {
            let cell = usize::from(old.cell);
            self.shapes[cell] = old.shapes;
            [self.threats[0][cell], self.threats[1][cell]] = old.threats;
        }
        if let Some(cell) = self.now.played {
            self.free.insert(cell);
            self.marks.pop();
            for place in self.geometry.places[cell] {
                let bit = 1 << (place.offset + self.geometry.reach);
                self.tracks[place.track] = self.tracks[place.track].map(|bits| bits & !bit);
            }
        }
        self.now = self.earlier.pop().expect("a move was made");
        self.to_move = self.to_move.other();
    }

    /// Reclassifies, in one direction, the free cells that can share a line with `centre`.
    #[inline(always)]
    fn refresh_along(
        &mut self,
        centre: usize,
        way: usize,
        totals: &mut [Totals; 2],
        upkeep: Upkeep,
    ) {
        let (place, stride) = (self.geometry.places[centre][way], self.geometry.strides[way]);
        let (track, reach) = (self.tracks[place.track], upkeep.reach);
        // Bit 0 is the cell `reach` steps before the centre.
        let mut free = !((track[0] | track[1]) >> place.offset) & ((1 << (2 * reach + 1)) - 1);
        while free != 0 {
            let step = free.trailing_zeros() as usize;
            free &= free - 1;
            let (cell, offset) =
                (centre + step * stride - reach * stride, place.offset + step - reach);
            // The shift is signed, so the wall past the end of the track goes on for ever.
            let [o, x] = self.classifier.patterns(track.map(|bits| (bits >> offset) as u64), reach);
            let [old_o, old_x] = self.shapes[cell];
            self.replace_shapes(cell, [old_o.with(way, o), old_x.with(way, x)], totals, upkeep);
        }
    }

    #[inline(always)]
    fn replace_shapes(
        &mut self,
        cell: usize,
        shapes: [Shape; 2],
        totals: &mut [Totals; 2],
        upkeep: Upkeep,
    ) {
        let old = std::mem::replace(&mut self.shapes[cell], shapes);
        let mut threats = [0; 2];
        for side in 0..2 {
            let weights = &self.weights[side];
            if upkeep.keeps_worth {
                totals[side].replace_worth(weights.rating(old[side]), weights.rating(shapes[side]));
            }
            let threat = weights.threat(shapes[side]) as u8;
            threats[side] = std::mem::replace(&mut self.threats[side][cell], threat);
            totals[side].replace_threat(threats[side], threat);
        }
        self.overwritten.push(Overwritten { cell: cell as u16, shapes: old, threats });
    }
}
