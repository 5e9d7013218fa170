//! Every position of a small board, in a form that is quick to visit.

use noughts_core::{Cell, Mark, Position, Rules};

/// There are 3 to this power ways to fill a board, and the audit keeps a note for each.
pub(super) const MOST_CELLS: usize = 16;

/// The cells of each side, one bit for each index.
#[derive(Clone, Copy, Default)]
pub(super) struct Board {
    mover: u16,
    waiter: u16,
}

impl Board {
    pub(super) const fn after(self, index: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << index }
    }
}

/// A result: 0 for a draw, positive for a win, and further from 0 the sooner the game ends.
pub(super) type Score = i8;

pub(super) struct Boards {
    pub(super) rules: Rules,
    pub(super) cells: Vec<Cell>,
    /// For each set of cells, whether it holds a line.
    has_line: Vec<bool>,
    /// For each set of cells, the number with the same digits in base 3.
    ternary: Vec<u32>,
    /// The unfinished positions with no marks, one mark, and so on.
    pub(super) layers: Vec<Vec<Board>>,
}

impl Boards {
    /// The board may have up to [`MOST_CELLS`] cells.
    pub(super) fn new(rules: Rules) -> Self {
        let size = rules.size();
        let bit = |cell| size.index_of(cell).map_or(0, |index| 1 << index);
        let lines: Vec<usize> = rules.lines().map(|line| line.cells().map(bit).sum()).collect();
        let sets = 0..1_usize << size.area();
        let in_base_3 =
            |set: usize| (0..MOST_CELLS).rev().fold(0, |n, i| 3 * n + (set >> i & 1) as u32);
        let mut boards = Self {
            rules,
            cells: size.cells().collect(),
            has_line: sets.clone().map(|set| lines.iter().any(|line| line & !set == 0)).collect(),
            ternary: sets.map(in_base_3).collect(),
            layers: Vec::new(),
        };
        let mut is_seen = vec![false; boards.key_count()];
        let mut layer = vec![Board::default()];
        while !layer.is_empty() {
            let next =
                layer.iter().flat_map(|&board| boards.free(board).map(move |i| board.after(i)));
            let next = next.filter(|&board| boards.ending(board).is_none());
            let next =
                next.filter(|&board| !std::mem::replace(&mut is_seen[boards.key(board)], true));
            let next = next.collect();
            boards.layers.push(std::mem::replace(&mut layer, next));
        }
        boards
    }

    /// The mover's result, if the game is over.
    pub(super) fn ending(&self, board: Board) -> Option<Score> {
        let free = self.cells.len() as Score - (board.mover | board.waiter).count_ones() as Score;
        if self.has_line[usize::from(board.waiter)] {
            Some(-1 - free)
        } else {
            (free == 0).then_some(0)
        }
    }

    /// The index of each free cell.
    pub(super) fn free(&self, board: Board) -> impl Iterator<Item = usize> + use<> {
        indices(!(board.mover | board.waiter) & (u16::MAX >> (MOST_CELLS - self.cells.len())))
    }

    /// A number for each board, below [`Self::key_count`].
    pub(super) fn key(&self, board: Board) -> usize {
        (self.ternary[usize::from(board.mover)] + 2 * self.ternary[usize::from(board.waiter)])
            as usize
    }

    pub(super) fn key_count(&self) -> usize {
        3_usize.pow(self.cells.len() as u32)
    }

    /// Neither side has a line, so the marks can go down in any order.
    pub(super) fn position(&self, board: Board) -> Position {
        let mut position = Position::new(self.rules, Mark::O);
        let mut sides = [board.mover, board.waiter].map(indices);
        if board.mover.count_ones() < board.waiter.count_ones() {
            sides.reverse();
        }
        while let Some(index) = sides[position.to_move().index()].next() {
            position.play(self.cells[index]).expect("the cell is free and the game goes on");
        }
        position
    }
}

fn indices(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
