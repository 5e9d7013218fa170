//! What the network sees of the board: the nine cells round each cell, in each direction.

use crate::threats::Pattern;
use noughts_core::{Direction, Rules, Size};

pub(super) const IN_A_ROW: usize = 5;
const REACH: usize = IN_A_ROW - 1;
const LENGTH: usize = 2 * REACH + 1;
const MIDDLE: u32 = 1 << REACH;

/// The ways that one half of a stretch can run, up to the first cell that is closed to a side.
const HALVES: usize = (2 << REACH) - 1;
/// Both halves, either way round, with the middle free or taken.
const SPANS: usize = HALVES * (HALVES + 1);
/// Both sides' patterns at a free middle, or its owner's at a taken one.
const CLASSES: usize = Pattern::ALL.len() * (Pattern::ALL.len() + 2);
/// Every class has a row, one more for diagonals, and one more for each role but the first.
const ROWS_FOR_A_CLASS: usize = 2 + Role::RenjuSecond as usize;

/// The row that is added once to every cell. It is never above zero, so an empty cell counts for nothing.
pub const THRESHOLD_ROW: usize = 2 * SPANS + ROWS_FOR_A_CLASS * CLASSES;
/// How many rows of weights the stretches draw on.
pub const ROWS: usize = THRESHOLD_ROW + 1;

/// What the rule asks of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Role {
    Freestyle,
    Exact,
    Caro,
    RenjuFirst,
    RenjuSecond,
}

impl Role {
    pub(super) fn of(rules: Rules, has_started: bool) -> Self {
        let rule = rules.rule();
        match (rules.has_fouls(), has_started) {
            (true, true) => Self::RenjuFirst,
            (true, false) => Self::RenjuSecond,
            _ if !rule.line_counts(has_started, false, true) => Self::Caro,
            _ if !rule.line_counts(has_started, true, false) => Self::Exact,
            _ => Self::Freestyle,
        }
    }

    /// The other side's.
    pub const fn other(self) -> Self {
        match self {
            Self::RenjuFirst => Self::RenjuSecond,
            Self::RenjuSecond => Self::RenjuFirst,
            same => same,
        }
    }
}

/// From the lowest bit: nine for one side's marks, nine for the other's, and one for a diagonal. A
/// cell off the board is marked for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch(u32);

impl Stretch {
    /// Every [`index`](Self::index) is below this.
    pub const COUNT: usize = 2 * Self::DIAGONAL as usize;
    const DIAGONAL: u32 = 1 << (2 * LENGTH);

    /// A number that no other stretch has.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    const fn sides(self) -> [u32; 2] {
        let all = (1 << LENGTH) - 1;
        [self.0 & all, self.0 >> LENGTH & all]
    }

    /// Whether it has no marks.
    pub const fn is_blank(self) -> bool {
        let [own, other] = self.sides();
        own == other
    }

    /// The same, with the other side's marks first.
    pub const fn swapped(self) -> Self {
        let [own, other] = self.sides();
        Self(self.0 & Self::DIAGONAL | own << LENGTH | other)
    }

    /// The same, read from its other end.
    pub fn mirrored(self) -> Self {
        let [own, other] = self.sides().map(|bits| bits.reverse_bits() >> (32 - LENGTH));
        Self(self.0 & Self::DIAGONAL | other << LENGTH | own)
    }

    /// The rows that add up to its vector. Rare stretches share theirs with common ones, and so
    /// need far fewer games to learn. They are the same for its mirror image.
    pub fn rows(self, role: Role) -> impl Iterator<Item = usize> {
        let [own, other] = self.sides();
        let pattern = |own: u32, other: u32| {
            Pattern::of(u64::from(own & !other), u64::from(other), IN_A_ROW) as usize
        };
        let patterns = Pattern::ALL.len();
        let class = match (own & MIDDLE, other & MIDDLE) {
            (0, 0) => pattern(own, other) * patterns + pattern(other, own),
            (_, 0) => patterns * patterns + pattern(own, other),
            _ => patterns * (patterns + 1) + pattern(other, own),
        };
        let of_class = |row: usize| 2 * SPANS + row * CLASSES + class;
        let rows = [
            span(own, other),
            span(other, own).map(|span| SPANS + span),
            Some(of_class(0)),
            (self.0 & Self::DIAGONAL != 0).then(|| of_class(1)),
            (role != Role::Freestyle).then(|| of_class(1 + role as usize)),
        ];
        rows.into_iter().flatten().filter(move |_| !self.is_blank())
    }
}

/// Numbers a side's marks in the room that it has round the middle, unless that is closed to it.
fn span(own: u32, closed: u32) -> Option<usize> {
    let half = |cells: [usize; REACH]| {
        let open = cells.into_iter().take_while(|&cell| closed >> cell & 1 == 0);
        open.fold(1, |bits, cell| bits << 1 | (own >> cell & 1) as usize) - 1
    };
    let (before, after) = (half([3, 2, 1, 0]), half([5, 6, 7, 8]));
    let (low, high) = (before.min(after), before.max(after));
    (closed & MIDDLE == 0).then(|| high * (high + 1) + 2 * low + usize::from(own & MIDDLE != 0))
}

/// The four stretches through each cell of a board.
#[derive(Clone)]
pub struct Stretches {
    through: Vec<[Stretch; 4]>,
    /// For each cell and direction, how many cells of its stretch lie before and after it.
    room: Vec<[[u8; 2]; 4]>,
    strides: [usize; 4],
}

impl Stretches {
    /// Those of an empty board.
    pub fn new(size: Size) -> Self {
        let room_round = |cell| {
            Direction::ALL.map(|direction| {
                let fits = |steps: &isize| size.step(cell, direction, *steps).is_some();
                [-1, 1]
                    .map(|sign| (1..=REACH as isize).map(|n| sign * n).filter(fits).count() as u8)
            })
        };
        let room: Vec<[[u8; 2]; 4]> = size.cells().map(room_round).collect();
        let blank = |room: &[[u8; 2]; 4]| {
            std::array::from_fn(|way| {
                let [before, after] = room[way].map(usize::from);
                let on_board = ((1 << (before + 1 + after)) - 1) << (REACH - before);
                let walls = ((1 << LENGTH) - 1) ^ on_board;
                Stretch(walls | walls << LENGTH | if way < 2 { 0 } else { Stretch::DIAGONAL })
            })
        };
        let strides = [1, size.cols(), size.cols() + 1, size.cols() - 1];
        Self { through: room.iter().map(blank).collect(), room, strides }
    }

    /// For each cell, its four.
    pub fn through(&self) -> &[[Stretch; 4]] {
        &self.through
    }

    /// Adds a mark of side 0 or 1, or takes it away again. `changed` is given the cell and the
    /// direction of each stretch that it lies in, and what that has become.
    #[inline(always)]
    pub fn toggle(
        &mut self,
        cell: usize,
        side: usize,
        mut changed: impl FnMut(usize, usize, Stretch),
    ) {
        for way in 0..4 {
            let [before, after] = self.room[cell][way].map(usize::from);
            let first = cell - before * self.strides[way];
            for step in 0..before + 1 + after {
                let middle = first + step * self.strides[way];
                let stretch = &mut self.through[middle][way];
                stretch.0 ^= 1 << (side * LENGTH + REACH + before - step);
                changed(middle, way, *stretch);
            }
        }
    }
}
