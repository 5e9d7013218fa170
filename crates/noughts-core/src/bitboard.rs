//! Positions of a small board as bits, for the work that visits every one of them.

use crate::{Cell, Mark, Position, Rules};

/// The cells of the side to move and of the side that waits, one bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard {
    mover: u16,
    waiter: u16,
}

impl Bitboard {
    /// The most cells that fit.
    pub const MOST_CELLS: usize = u16::BITS as usize;

    /// The position once the mover has taken the cell with this index.
    #[inline]
    #[must_use]
    pub const fn after(self, index: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << index }
    }

    /// The mover's cells, and then the waiter's.
    #[inline]
    pub const fn sets(self) -> [u16; 2] {
        [self.mover, self.waiter]
    }

    const fn did_mover_start(self) -> bool {
        self.mark_count().is_multiple_of(2)
    }

    /// The number of marks on the board.
    #[inline]
    pub const fn mark_count(self) -> usize {
        (self.mover | self.waiter).count_ones() as usize
    }
}

impl From<&Position> for Bitboard {
    /// The board may have up to [`Bitboard::MOST_CELLS`] cells. Only the number of marks says who
    /// started, so a renju diagram has no bitboard.
    fn from(position: &Position) -> Self {
        let held_by = |mark| {
            let cells = position.size().cells().enumerate();
            cells
                .map(|(index, cell)| u16::from(position.mark_at(cell) == Some(mark)) << index)
                .sum()
        };
        Self { mover: held_by(position.to_move()), waiter: held_by(position.to_move().other()) }
    }
}

/// How a game ended, for the side that would be to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The other side has won.
    Lost,
    /// Neither has.
    Drawn,
    /// This side has won.
    Won,
}

/// [`Rules`] as look-up tables.
#[derive(Clone, Debug)]
pub struct BitboardRules {
    rules: Rules,
    all_cells: u16,
    /// For each set of cells, whether it holds one of [`Rules::lines`].
    fills_line: Vec<bool>,
    /// For each set of cells, the number with the same digits in base 3.
    ternary: Vec<u32>,
}

impl BitboardRules {
    /// The board may have up to [`Bitboard::MOST_CELLS`] cells.
    pub fn new(rules: Rules) -> Self {
        let size = rules.size();
        assert!(size.area() <= Bitboard::MOST_CELLS, "{size} doesn't fit in a bitboard");
        let all_cells = u16::MAX >> (Bitboard::MOST_CELLS - size.area());
        let bit = |cell| size.index_of(cell).map_or(0, |index| 1 << index);
        let lines: Vec<u16> = rules.lines().map(|line| line.cells().map(bit).sum()).collect();
        let fills_line = |set: u16| lines.iter().any(|line| line & !set == 0);
        let mut ternary = vec![0; 1 << size.area()];
        for set in 1..ternary.len() {
            ternary[set] = 3 * ternary[set / 2] + (set % 2) as u32;
        }
        Self { rules, all_cells, fills_line: (0..=all_cells).map(fills_line).collect(), ternary }
    }

    /// The rules that the tables were made from.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether a set of cells, one bit for each index, holds one of [`Rules::lines`].
    #[inline]
    pub fn fills_line(&self, cells: usize) -> bool {
        self.fills_line[cells]
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn ending(&self, board: Bitboard) -> Option<Finish> {
        let by_line = match self.fills_line(board.waiter.into()) {
            false => None,
            true if self.rules.every_line_wins() => Some(Finish::Lost),
            true => self.ask_rules(board),
        };
        by_line.or((self.legal_cells(board) == 0).then_some(Finish::Drawn))
    }

    /// The ending that the waiter's lines make, with no short cut.
    fn ask_rules(&self, board: Bitboard) -> Option<Finish> {
        let (mover, waiter) = (Mark::O, Mark::X);
        self.rules
            .completed_lines(waiter, !board.did_mover_start(), |cell| self.mark_at(board, cell))
            .first()?;
        Some(if self.rules.winner_of_line_by(waiter) == mover { Finish::Won } else { Finish::Lost })
    }

    /// With O as the mover.
    fn mark_at(&self, board: Bitboard, cell: Cell) -> Option<Mark> {
        let bit = 1 << self.rules.size().index_of(cell)?;
        (board.mover & bit != 0).then_some(Mark::O).or((board.waiter & bit != 0).then_some(Mark::X))
    }

    #[inline]
    fn legal_cells(&self, board: Bitboard) -> u16 {
        let free = self.all_cells & !(board.mover | board.waiter);
        if self.rules.has_fouls() && board.did_mover_start() {
            self.without_fouls(board, free)
        } else {
            free
        }
    }

    #[cold]
    fn without_fouls(&self, board: Bitboard, free: u16) -> u16 {
        let foul = |index| {
            self.rules
                .foul(self.rules.size().cell_at(index)?, Mark::O, |cell| self.mark_at(board, cell))
        };
        indices(free).filter(|&index| foul(index).is_none()).map(|index| 1 << index).sum()
    }

    /// The index of each legal move, in a game that goes on.
    #[inline]
    pub fn moves(&self, board: Bitboard) -> impl Iterator<Item = usize> + use<> {
        indices(self.legal_cells(board))
    }

    /// A number of its own for each position, below [`key_count`](Self::key_count).
    #[inline]
    pub fn key(&self, board: Bitboard) -> usize {
        let [mover, waiter] = board.sets().map(|set| self.ternary[usize::from(set)]);
        (mover + 2 * waiter) as usize
    }

    /// The number of ways to fill the board.
    pub const fn key_count(&self) -> usize {
        3_usize.pow(self.rules.size().area() as u32)
    }

    /// The same position, in a game that goes on and that O started.
    pub fn position(&self, board: Bitboard) -> Position {
        let mover = if board.did_mover_start() { Mark::O } else { Mark::X };
        let mut grid = vec![None; self.rules.size().area()];
        indices(board.mover).for_each(|index| grid[index] = Some(mover));
        indices(board.waiter).for_each(|index| grid[index] = Some(mover.other()));
        Position::checked_by_caller(self.rules, grid, mover, Mark::O, None)
    }
}

#[inline]
fn indices(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{Outcome, Rule};

    /// Follows every game from `position`, and checks each position the first time that it is met.
    fn compare(tables: &BitboardRules, position: &Position, met: &mut HashMap<usize, Bitboard>) {
        let board = Bitboard::from(position);
        if let Some(earlier) = met.insert(tables.key(board), board) {
            return assert_eq!(earlier, board, "two positions share a key");
        }
        assert!(tables.key(board) < tables.key_count());
        let ending = position.outcome().map(|outcome| match outcome {
            Outcome::Won(winner) if winner == position.to_move() => Finish::Won,
            Outcome::Won(_) => Finish::Lost,
            Outcome::Draw => Finish::Drawn,
        });
        assert_eq!(tables.ending(board), ending, "{position}");
        assert_eq!(tables.ask_rules(board), ending.filter(|&it| it != Finish::Drawn), "{position}");
        if ending.is_some() {
            return;
        }
        assert_eq!(&tables.position(board), position);
        let cell_at = |index| position.size().cell_at(index).unwrap();
        assert!(tables.moves(board).map(cell_at).eq(position.legal_moves()), "{position}");
        for index in tables.moves(board) {
            let mut next = position.clone();
            next.play(cell_at(index)).unwrap();
            assert_eq!(Bitboard::from(&next), board.after(index), "{next}");
            compare(tables, &next, met);
        }
    }

    #[test]
    fn bitboards_agree_with_positions_in_every_game() {
        for (size, in_a_row) in
            [("1x2", 2), ("3x3", 2), ("3x3", 3), ("9x1", 4), ("2x5", 3), ("1x11", 5)]
        {
            let under = |&rule| Rules::new(size.parse().unwrap(), Some(in_a_row), rule).ok();
            for rules in Rule::ALL.iter().filter_map(under) {
                let start = Position::new(rules, Mark::O);
                compare(&BitboardRules::new(rules), &start, &mut HashMap::new());
            }
        }
    }
}
