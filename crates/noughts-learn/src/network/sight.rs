//! The network's input: what each side would see along the lines through each cell.
//!
//! A *ray* runs from a cell one way along a line, for a few cells. For each side it ends early at
//! the other side's mark or at the edge, since no line of its own goes past those. It is written in
//! binary, from the nearest cell up, with a 1 for a mark, a 0 for a free cell and a last 1 to end it:
//!
//! ```text
//! the cell, and then    o . o x    as O sees it    1 0 1, end    0b1101
//!                                  as X sees it    end           0b1
//! ```
//!
//! Two opposite rays make a *pattern*. Nothing here says what a pattern is worth.

use std::array;
use std::hint::select_unpredictable;

use noughts_core::{Cell, Direction, Position, Rules};

use super::forcing::Lines;
use crate::values::{Side, side_to_move};

/// Each further cell makes four times as many patterns, and with this many their numbers still fit a `u16`.
const LONGEST_RAY: usize = 6;

/// Every [`kind`] is below this.
pub(super) const KINDS: usize = 3 + 2 * LONGEST_RAY;
/// The kinds below this have no mark that could be part of a line.
pub(super) const BARE_KINDS: usize = 3;

/// For each side and direction, the ray backwards in the low byte, and the ray forwards in the high one.
type Rays = [[u16; 4]; 2];

/// A ray that passes over a cell.
#[derive(Clone, Copy)]
struct Crossing {
    from: u16,
    direction: u8,
    way: u8,
    /// The crossed cell's bit in the ray.
    bit: u8,
}

/// What all boards of one size and rule have in common.
pub(super) struct Geometry {
    pub(super) empty: Board,
    /// Every cell, by its number.
    pub(super) cells: Vec<Cell>,
    crossings: Vec<Vec<Crossing>>,
    /// For each pair of rays, the number of its pattern.
    patterns: Box<[u16; 1 << 16]>,
    /// How far apart the numbers of one pattern are in two directions.
    per_direction: u16,
    pub(super) pattern_count: usize,
    /// For each pattern, its [`kind`].
    pub(super) kinds: Vec<usize>,
    pub(super) lines: Lines,
}

/// A board, as the network sees it.
#[derive(Clone, Default)]
pub(super) struct Board {
    rays: Vec<Rays>,
    /// For each cell, side and direction, the number of the pattern that its two rays make.
    patterns: Vec<[[u16; 4]; 2]>,
    is_free: Vec<bool>,
    to_move: Side,
}

impl Geometry {
    /// With symmetry, a pattern is the same in every direction and either way round. So the network
    /// gives the same answer however the board is turned, and a lesson need not be taught eight times.
    pub(super) fn new(rules: Rules, uses_symmetry: bool) -> Self {
        let size = rules.size();
        // Under some rules it matters what lies just past the end of a line.
        let sees_past = !rules.every_line_wins() && !rules.lines_lose();
        let reach = (rules.in_a_row() - 1 + usize::from(sees_past)).min(LONGEST_RAY);
        let mut rays = vec![Rays::default(); size.area()];
        let mut crossings = vec![Vec::new(); size.area()];
        for (from, cell) in size.cells().enumerate() {
            for (direction, way) in (0..4).flat_map(|direction| [(direction, 0), (direction, 1)]) {
                let step = |distance: isize| {
                    size.step(cell, Direction::ALL[direction], [-distance, distance][way])
                };
                let mut bit = 1;
                for crossed in
                    (1..=reach as isize).map_while(|distance| size.index_of(step(distance)?))
                {
                    let (from, direction, way) = (from as u16, direction as u8, way as u8);
                    crossings[crossed].push(Crossing { from, direction, way, bit });
                    bit <<= 1;
                }
                rays[from]
                    .iter_mut()
                    .for_each(|side| side[direction] |= u16::from(bit) << (8 * way));
            }
        }
        let (mut patterns, mut count) = (Box::new([0; 1 << 16]), 0);
        let mut kinds = Vec::new();
        for forwards in 1..2_usize << reach {
            for backwards in 1..if uses_symmetry { forwards + 1 } else { 2 << reach } {
                patterns[forwards << 8 | backwards] = count;
                if uses_symmetry {
                    patterns[backwards << 8 | forwards] = count;
                }
                kinds.push(kind([backwards, forwards], rules));
                count += 1;
            }
        }
        let per_direction = if uses_symmetry { 0 } else { count };
        let (empty, pattern_count) = (Board::default(), usize::from(count + 3 * per_direction));
        let geometry = Self {
            empty,
            cells: size.cells().collect(),
            crossings,
            patterns,
            per_direction,
            pattern_count,
            kinds: kinds.repeat(if uses_symmetry { 1 } else { 4 }),
            lines: Lines::new(rules),
        };
        let numbers = |side: [u16; 4]| array::from_fn(|at| geometry.pattern(side[at], at));
        let patterns = rays.iter().map(|rays| rays.map(numbers)).collect();
        let empty = Board { rays, patterns, is_free: vec![true; size.area()], to_move: 0 };
        Self { empty, ..geometry }
    }

    pub(super) fn board_of(&self, position: &Position) -> Board {
        let mut board = self.empty.clone();
        for (index, cell) in position.size().cells().enumerate() {
            if let Some(mark) = position.mark_at(cell) {
                self.put(&mut board, Side::from(mark != position.first_mover()), index);
            }
        }
        board.to_move = side_to_move(position);
        board
    }

    /// Makes a move for the side whose turn it is.
    pub(super) fn play(&self, board: &mut Board, cell: usize) {
        self.put(board, board.to_move, cell);
        board.to_move = 1 - board.to_move;
    }

    fn put(&self, board: &mut Board, side: Side, cell: usize) {
        let (own, other) = (side % 2, 1 - side % 2);
        for &Crossing { from, direction, way, bit } in &self.crossings[cell] {
            let (from, direction) = (usize::from(from), usize::from(direction % 4));
            let (rays, patterns) = (&mut board.rays[from], &mut board.patterns[from]);
            let (shift, bit) = (8 * way, u16::from(bit));
            for side in [own, other] {
                let ray = rays[side][direction] >> shift & 0xff;
                let changed = if side == own { ray | bit } else { ray & (bit - 1) | bit };
                // A ray that ends before the cell stays as it is.
                let changed = select_unpredictable(ray >> 1 >= bit, changed, ray);
                rays[side][direction] ^= (ray ^ changed) << shift;
                patterns[side][direction] = self.pattern(rays[side][direction], direction);
            }
        }
        board.is_free[cell] = false;
    }

    #[inline(always)]
    fn pattern(&self, rays: u16, direction: usize) -> u16 {
        direction as u16 * self.per_direction + self.patterns[usize::from(rays)]
    }
}

/// Sorts patterns by the most marks that one line through the cell has, and by whether several
/// lines have that many. With no room for a line, the kind is 0.
fn kind(rays: [usize; 2], rules: Rules) -> usize {
    let [backwards, forwards] = rays.map(|ray| (0..ray.ilog2()).map(move |at| ray >> at & 1));
    let cells = Vec::from_iter(backwards.rev().chain([0]).chain(forwards));
    let lines = cells.windows(rules.in_a_row().min(LONGEST_RAY + 1));
    let marks = lines.map(|line| line.iter().sum::<usize>());
    let Some(most) = marks.clone().max() else { return 0 };
    2 * most + marks.filter(|&count| count == most).count().min(2)
}

impl Board {
    pub(super) const fn side_to_move(&self) -> Side {
        self.to_move
    }

    pub(super) const fn area(&self) -> usize {
        self.is_free.len()
    }

    /// What the mover sees in each direction through a cell, and what the other side sees.
    #[inline(always)]
    pub(super) fn patterns(&self, cell: usize) -> [&[u16; 4]; 2] {
        let patterns = &self.patterns[cell];
        [&patterns[self.to_move % 2], &patterns[1 - self.to_move % 2]]
    }

    /// Has no branch on a cell, since none could be predicted.
    pub(super) fn list_free_cells(&self, cells: &mut Vec<usize>) {
        cells.resize(self.area(), 0);
        let mut count = 0;
        for (cell, &is_free) in self.is_free.iter().enumerate() {
            cells[count] = cell;
            count += usize::from(is_free);
        }
        cells.truncate(count);
    }

    /// Like `clone`, but in the room that this board already has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.rays.clone_from(&other.rays);
        self.patterns.clone_from(&other.patterns);
        self.is_free.clone_from(&other.is_free);
        self.to_move = other.to_move;
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::{Rule, Setup};

    use super::*;

    #[test]
    fn a_ray_ends_at_the_other_sides_mark_or_the_edge() {
        let text = ".o.ox/...../...../...../....x o";
        let setup: Setup = text.parse().unwrap();
        let rules = Rules::new(setup.size(), Some(5), Rule::Freestyle).unwrap();
        let position = setup.position(rules).unwrap();
        let board = Geometry::new(position.rules(), true).board_of(&position);
        let [o, x] = board.rays[0].map(|side| side.map(u16::to_le_bytes));
        assert_eq!((o[0], x[0]), ([0b1, 0b1101], [0b1, 0b1]), "across");
        assert_eq!((o[2], x[2]), ([0b1, 0b1000], [0b1, 0b11000]), "down to the right");
    }
}
