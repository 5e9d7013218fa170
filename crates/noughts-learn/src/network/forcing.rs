//! Wins by forcing moves. Each leaves a line one mark short, so the other side has to block it.
//!
//! To try such moves costs far less than to ask the network about them. It takes only the list of
//! the board's lines, and a count of each side's marks in every one.

use noughts_core::{Position, Rules};

use crate::values::Side;

/// What a mark adds to the count of a line. Each side has a byte of its own.
const ONE_MARK: [u16; 2] = [1, 1 << 8];

/// Every run of cells that is long enough to win.
pub(super) struct Lines {
    length: u16,
    cells: Vec<Vec<usize>>,
    /// For each cell, the lines that it lies in.
    through: Vec<Vec<usize>>,
}

/// The marks on a board, counted by line.
#[derive(Clone)]
pub(super) struct Tally {
    counts: Vec<u16>,
    is_free: Vec<bool>,
}

impl Tally {
    /// Like `clone`, but in the room that this tally already has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.counts.clone_from(&other.counts);
        self.is_free.clone_from(&other.is_free);
    }
}

impl Lines {
    pub(super) fn new(rules: Rules) -> Self {
        let size = rules.size();
        let numbered = rules.lines().map(|it| it.cells().filter_map(|cell| size.index_of(cell)));
        let cells: Vec<Vec<usize>> = numbered.map(Vec::from_iter).collect();
        let mut through = vec![Vec::new(); size.area()];
        for (line, cells) in cells.iter().enumerate() {
            cells.iter().for_each(|&cell| through[cell].push(line));
        }
        Self { length: rules.in_a_row() as u16, cells, through }
    }

    pub(super) fn tally_of(&self, position: &Position) -> Tally {
        let mut tally =
            Tally { counts: vec![0; self.cells.len()], is_free: vec![true; self.through.len()] };
        for (index, cell) in position.size().cells().enumerate() {
            if let Some(mark) = position.mark_at(cell) {
                self.put(&mut tally, Side::from(mark != position.first_mover()), index);
            }
        }
        tally
    }

    pub(super) fn put(&self, tally: &mut Tally, side: Side, cell: usize) {
        tally.is_free[cell] = false;
        self.through[cell].iter().for_each(|&line| tally.counts[line] += ONE_MARK[side]);
    }

    fn take_back(&self, tally: &mut Tally, side: Side, cell: usize) {
        tally.is_free[cell] = true;
        self.through[cell].iter().for_each(|&line| tally.counts[line] -= ONE_MARK[side]);
    }

    /// The cells where `side` would fill a line that runs through `cell`.
    pub(super) fn gaps(
        &self,
        tally: &Tally,
        side: Side,
        cell: usize,
    ) -> impl Iterator<Item = usize> {
        let one_short = (self.length - 1) * ONE_MARK[side];
        let lines = self.through[cell].iter().filter(move |&&it| tally.counts[it] == one_short);
        lines.filter_map(|&line| self.free_cells(tally, line).next())
    }

    fn free_cells(&self, tally: &Tally, line: usize) -> impl Iterator<Item = usize> {
        self.cells[line].iter().copied().filter(|&cell| tally.is_free[cell])
    }

    /// The moves of both sides by which `side` fills a line, in a way that `is_a_win` by the rules.
    /// It gives up after so many `tries`.
    pub(super) fn forced_line(
        &self,
        tally: &mut Tally,
        side: Side,
        tries: u32,
        is_a_win: &dyn Fn(&[usize]) -> bool,
    ) -> Option<Vec<usize>> {
        let two_short = self.length.checked_sub(2)? * ONE_MARK[side];
        let mut hunt =
            Hunt { lines: self, tally, side, two_short, tries, is_a_win, moves: Vec::new() };
        (0..self.cells.len()).find_map(|line| hunt.along(line))
    }
}

struct Hunt<'a> {
    lines: &'a Lines,
    tally: &'a mut Tally,
    side: Side,
    /// The count of a line in which the side can make a forcing move.
    two_short: u16,
    tries: u32,
    is_a_win: &'a dyn Fn(&[usize]) -> bool,
    /// Those made so far.
    moves: Vec<usize>,
}

impl Hunt<'_> {
    #[inline]
    fn along(&mut self, line: usize) -> Option<Vec<usize>> {
        if self.tally.counts[line] != self.two_short {
            return None;
        }
        let [one, other] = {
            let mut free = self.lines.free_cells(self.tally, line);
            [free.next()?, free.next()?]
        };
        self.force(one, other).or_else(|| self.force(other, one))
    }

    /// Plays `cell` and its `block`, and goes on only in the lines through that cell.
    fn force(&mut self, cell: usize, block: usize) -> Option<Vec<usize>> {
        let Self { lines, side, two_short, .. } = *self;
        let through = lines.through[cell].iter().copied();
        // The block spoils one line, so there has to be a second that the move brings close.
        let is_close = |&line: &usize| {
            let count = self.tally.counts[line];
            count == two_short || count + ONE_MARK[side] == two_short
        };
        through.clone().filter(is_close).nth(1)?;
        self.tries = self.tries.checked_sub(1)?;
        lines.put(self.tally, side, cell);
        lines.put(self.tally, 1 - side, block);
        self.moves.extend([cell, block]);
        let last_move = lines.gaps(self.tally, side, cell).next();
        let win = match last_move {
            Some(gap) => Some([&self.moves[..], &[gap]].concat()).filter(|it| (self.is_a_win)(it)),
            None if lines.gaps(self.tally, 1 - side, block).next().is_some() => None,
            None => through.clone().find_map(|line| self.along(line)),
        };
        self.moves.truncate(self.moves.len() - 2);
        lines.take_back(self.tally, 1 - side, block);
        lines.take_back(self.tally, side, cell);
        win
    }
}
