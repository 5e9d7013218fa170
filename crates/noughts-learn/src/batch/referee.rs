//! Whether a move makes a line, decided with few branches, since across thousands of games none
//! can be predicted.

use std::array;

use noughts_core::{Direction, Rules};

/// Past this, a table of every set of cells takes too long to make.
const MOST_CELLS_TO_LOOK_UP: usize = 12;

/// A 1 in each of eight bytes.
const ONES: u64 = u64::from_le_bytes([1; 8]);

#[derive(Clone, Debug)]
pub(super) enum Referee {
    /// For each set of cells, one bit for each index, whether it holds a line.
    LookUp(Vec<bool>),
    /// For each cell, `reach` rings round it: the cells 1 step away in each of eight directions,
    /// those 2 steps away, and so on to K - 1. Past the edge stands the cell itself, which is still
    /// free, and so ends any run.
    Rings { rings: Vec<[u16; 8]>, reach: usize },
}

impl Referee {
    pub(super) fn new(rules: Rules) -> Self {
        let (size, reach) = (rules.size(), rules.in_a_row() - 1);
        if size.area() <= MOST_CELLS_TO_LOOK_UP {
            let bit = |cell| size.index_of(cell).map_or(0, |index| 1 << index);
            let lines: Vec<u32> = rules.lines().map(|line| line.cells().map(bit).sum()).collect();
            let holds_line = |set: u32| lines.iter().any(|line| line & !set == 0);
            return Self::LookUp((0..1 << size.area()).map(holds_line).collect());
        }
        let mut rings = Vec::new();
        for (index, cell) in size.cells().enumerate() {
            let reached = |ray: usize, distance: isize| {
                let steps = if ray < 4 { distance } else { -distance };
                size.index_of(size.step(cell, Direction::ALL[ray % 4], steps)?)
            };
            let ring =
                |distance| array::from_fn(|ray| reached(ray, distance).unwrap_or(index) as u16);
            rings.extend((1..=reach as isize).map(ring));
        }
        Self::Rings { rings, reach }
    }

    /// Whether `token`, which is 1 or 2, would have a line if it held the free cell `action`.
    #[inline]
    pub(super) fn makes_line(&self, cells: &[u8], token: u8, action: usize) -> bool {
        let to_lowest_bit = token.trailing_zeros();
        match self {
            Self::LookUp(holds_line) => {
                let held =
                    cells.iter().rev().fold(0, |set, &cell| 2 * set + usize::from(cell & token));
                holds_line[held >> to_lowest_bit | 1 << action]
            }
            Self::Rings { rings, reach } => {
                // Each of these has a byte for each direction.
                let (mut unbroken, mut runs) = (ONES, 0);
                for ring in &rings[action * reach..][..*reach] {
                    let marks = ring
                        .iter()
                        .fold(0, |marks, &index| marks << 8 | u64::from(cells[usize::from(index)]));
                    unbroken &= marks >> to_lowest_bit;
                    if unbroken == 0 {
                        break;
                    }
                    runs += unbroken;
                }
                // Opposite directions are four bytes apart.
                let both_ways = (runs as u32 + (runs >> 32) as u32).to_le_bytes();
                both_ways.iter().fold(false, |any, &run| any | (usize::from(run) >= *reach))
            }
        }
    }
}
