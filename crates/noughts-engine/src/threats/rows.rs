//! A board as a word for each row, so that all the lines which start in a row are looked at together.

use noughts_core::{Cell, Direction, Mark, Position, Rules};

/// One side's marks, and the cells that it has or may yet have. Bit 0 is the first column.
#[derive(Clone)]
pub(super) struct Rows {
    rules: Rules,
    own: Vec<u64>,
    open: Vec<u64>,
}

impl Rows {
    pub(super) fn of(position: &Position, side: Mark) -> Self {
        let (rules, rows) = (position.rules(), position.size().rows());
        let (mut own, mut open) = (vec![0; rows], vec![0; rows]);
        for cell in rules.size().cells() {
            let mark = position.mark_at(cell);
            own[cell.row()] |= u64::from(mark == Some(side)) << cell.col();
            open[cell.row()] |= u64::from(mark != Some(side.other())) << cell.col();
        }
        Self { rules, own, open }
    }

    /// With the side's mark in `cell` too.
    pub(super) fn with(&self, cell: Cell) -> Self {
        let mut rows = self.clone();
        rows.own[cell.row()] |= 1 << cell.col();
        rows
    }

    /// The first cell and the direction of each line that the side has begun, and is at most two
    /// marks from filling. They come in the order of [`Rules::lines`].
    pub(super) fn near_lines(&self) -> Vec<(Cell, Direction)> {
        let (size, mut lines) = (self.rules.size(), Vec::new());
        for row in 0..size.rows() {
            let starts =
                Direction::ALL.map(|direction| (direction, self.starts_in(row, direction)));
            let mut cols = starts.iter().fold(0, |all, it| all | it.1);
            while let Some(cell) = size.cell(row, cols.trailing_zeros() as usize) {
                let here = starts.iter().filter(|it| it.1 >> cell.col() & 1 == 1);
                lines.extend(here.map(|it| (cell, it.0)));
                cols &= cols - 1;
            }
        }
        lines
    }

    /// The columns of `row` in which such a line starts.
    fn starts_in(&self, row: usize, direction: Direction) -> u64 {
        let (mut is_open, mut is_begun) = (u64::MAX, 0);
        let [mut lacks_one, mut lacks_two, mut lacks_three] = [0; 3];
        for step in 0..self.rules.in_a_row() {
            let bits = |rows: &[u64]| {
                let below = rows.get(row + step).copied().unwrap_or_default();
                match direction {
                    Direction::Across => rows[row] >> step,
                    Direction::Down => below,
                    Direction::DownRight => below >> step,
                    Direction::DownLeft => below << step,
                }
            };
            let own = bits(&self.own);
            is_open &= bits(&self.open);
            is_begun |= own;
            lacks_three |= lacks_two & !own;
            lacks_two |= lacks_one & !own;
            lacks_one |= !own;
        }
        is_open & is_begun & !lacks_three
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::{Line, Rule};
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn it_finds_the_same_lines_as_a_look_at_each() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (size, in_a_row) in [("3", 2), ("1x26", 3), ("26x4", 4), ("9", 5), ("26", 6)] {
            let rules = Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Exact).unwrap();
            let mut position = Position::new(rules, Mark::O);
            while let Some(cell) = position.legal_moves().choose(&mut rng) {
                position.play(cell).unwrap();
                let count = |line: Line, mark| {
                    line.cells().filter(|&it| position.mark_at(it) == mark).count()
                };
                let near = rules.lines().filter(|&line| {
                    count(line, Some(Mark::X)) == 0 && count(line, None) <= 2.min(in_a_row - 1)
                });
                let near = near.map(|line| (line.cells().next().unwrap(), line.direction()));
                assert_eq!(Rows::of(&position, Mark::O).near_lines(), Vec::from_iter(near));
            }
        }
    }
}
