//! Perfect play that also sets traps, on boards small enough to work out in full.
//!
//! Of the moves that keep a position's value, the best are those most likely to beat an opponent
//! who moves at random from then on.

use std::sync::{Mutex, PoisonError};

use noughts_core::{Cell, Position, Rules};

const MOST_CELLS: usize = 9;

/// Chances are exact multiples of 1/9!. Along any game, each average is over a different number
/// of free cells, so no division leaves a remainder and ties are true ties.
const CERTAIN: u32 = 362_880;

pub(crate) const fn covers(rules: Rules) -> bool {
    rules.size().area() <= MOST_CELLS
}

/// The moves that keep the value and have the best chance against a random opponent.
pub(crate) fn best_moves(position: &Position) -> Vec<Cell> {
    // The answers depend only on the rules, so all players share the work.
    static SHARED: Mutex<Option<Traps>> = Mutex::new(None);
    let mut traps = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    traps.take_if(|traps| traps.rules != position.rules());
    traps.get_or_insert_with(|| Traps::new(position.rules())).best_moves(position)
}

/// A set of cells, one bit for each index.
type Cells = u16;

/// The prospects of the side to move, and of the side that waits.
#[derive(Clone, Copy)]
struct Outlook {
    /// 1, 0 or -1: the mover's result with perfect play on both sides.
    value: i8,
    /// The mover's chance of winning, if it sets traps and the other moves at random.
    mover_chance: u32,
    /// The waiter's chance of winning, if it sets traps and the mover moves at random.
    waiter_chance: u32,
}

impl Outlook {
    const LOST: Self = Self { value: -1, mover_chance: 0, waiter_chance: CERTAIN };
    const DRAWN: Self = Self { value: 0, mover_chance: 0, waiter_chance: 0 };

    /// How much the side that has just moved likes this: value first, then chances.
    const fn appeal(self) -> (i8, u32) {
        (-self.value, self.waiter_chance)
    }
}

/// The outlook of every position on one board, worked out as it is needed.
struct Traps {
    rules: Rules,
    board: Cells,
    /// For each set of cells, whether it holds a line.
    has_line: Vec<bool>,
    /// For each set of cells, the number with the same digits in base 3.
    ternary: Vec<u16>,
    /// For each position in base 3, its place in `outlooks` counted from 1, or 0 if it has none.
    places: Vec<u16>,
    outlooks: Vec<Outlook>,
}

impl Traps {
    fn new(rules: Rules) -> Self {
        let area = rules.size().area();
        let board = (1 << area) - 1;
        let lines: Vec<Cells> = rules.lines().map(|line| cell_set(rules, line.cells())).collect();
        let mut ternary = vec![0; 1 << area];
        for set in 1..ternary.len() {
            ternary[set] = 3 * ternary[set / 2] + (set % 2) as u16;
        }
        Self {
            rules,
            board,
            has_line: (0..=board).map(|set| lines.iter().any(|line| line & !set == 0)).collect(),
            ternary,
            places: vec![0; 3_usize.pow(area as u32)],
            outlooks: Vec::new(),
        }
    }

    fn best_moves(&mut self, position: &Position) -> Vec<Cell> {
        let rules = self.rules;
        let [own, other] = [position.to_move(), position.to_move().other()].map(|mark| {
            cell_set(rules, rules.size().cells().filter(|&c| position.mark_at(c) == Some(mark)))
        });
        let rated: Vec<(Cell, (i8, u32))> = position
            .legal_moves()
            .map(|cell| (cell, self.outlook(other, own | cell_set(rules, [cell])).appeal()))
            .collect();
        let best = rated.iter().map(|&(_, appeal)| appeal).max();
        rated.iter().filter(|&&(_, appeal)| Some(appeal) == best).map(|&(cell, _)| cell).collect()
    }

    #[inline]
    fn outlook(&mut self, mover: Cells, waiter: Cells) -> Outlook {
        if self.has_line[usize::from(waiter)] {
            return Outlook::LOST;
        }
        let key =
            usize::from(self.ternary[usize::from(mover)] + 2 * self.ternary[usize::from(waiter)]);
        if self.places[key] == 0 {
            let outlook = self.work_out(mover, waiter);
            self.outlooks.push(outlook);
            self.places[key] = self.outlooks.len() as u16;
        }
        self.outlooks[usize::from(self.places[key]) - 1]
    }

    fn work_out(&mut self, mover: Cells, waiter: Cells) -> Outlook {
        let free = self.board & !(mover | waiter);
        if free == 0 {
            return Outlook::DRAWN;
        }
        let (mut best, mut waiter_total) = ((i8::MIN, 0), 0);
        let mut untried = free;
        while untried != 0 {
            let next = self.outlook(waiter, mover | 1 << untried.trailing_zeros());
            best = best.max(next.appeal());
            waiter_total += next.mover_chance;
            untried &= untried - 1;
        }
        let (value, mover_chance) = best;
        Outlook { value, mover_chance, waiter_chance: waiter_total / free.count_ones() }
    }
}

fn cell_set(rules: Rules, cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().filter_map(|cell| rules.size().index_of(cell)).map(|index| 1 << index).sum()
}
