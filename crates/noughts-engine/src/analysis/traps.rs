//! Perfect play that also sets traps, on boards small enough to work out in full.
//!
//! Of the moves that keep a position's value, the best are those most likely to beat an opponent
//! who moves at random from then on.

use std::array::from_fn;
use std::cell::RefCell;

use noughts_core::bitboard::{Bitboard, BitboardRules, Finish};
use noughts_core::{Cell, Position, Rules};
use rustc_hash::FxHashMap;

use crate::Value;

const MOST_CELLS: usize = 9;
const MOST_SYMMETRIES: usize = 8;

/// Chances are exact multiples of 1/9!. Along any game, each average is over a different number
/// of free cells, so no division leaves a remainder and ties are true ties.
const CERTAIN: u32 = 362_880;

/// The prospects of the side to move, and of the side that waits.
#[derive(Clone, Copy)]
struct Outlook {
    /// The mover's result with perfect play on both sides.
    value: Value,
    /// The mover's chance of winning, if it sets traps and the other moves at random.
    mover_chance: u32,
    /// The waiter's chance of winning, if it sets traps and the mover moves at random.
    waiter_chance: u32,
    /// How many moves the game lasts, if the winner hurries and the loser stalls. A draw has 0.
    length: u8,
}

impl Outlook {
    const fn at_end(ending: Finish) -> Self {
        let (value, mover_chance, waiter_chance) = match ending {
            Finish::Lost => (Value::Loss, 0, CERTAIN),
            Finish::Drawn => (Value::Draw, 0, 0),
            Finish::Won => (Value::Win, CERTAIN, 0),
        };
        Self { value, mover_chance, waiter_chance, length: 0 }
    }

    /// How much the side that has just moved likes the timing: value first, then length.
    fn timing(self) -> (Value, i8) {
        let length = self.length as i8 + 1;
        match -self.value {
            Value::Win => (Value::Win, -length),
            Value::Draw => (Value::Draw, 0),
            Value::Loss => (Value::Loss, length),
        }
    }

    /// How much the side that has just moved likes this: value first, then chances.
    fn appeal(self) -> (Value, u32) {
        (-self.value, self.waiter_chance)
    }
}

thread_local! {
    /// Outlooks depend only on the rules, so both players of a game and its coach share them.
    static LAST_USED: RefCell<Option<Traps>> = const { RefCell::new(None) };
}

/// The outlook of every position under one set of rules, worked out as it is needed.
pub(crate) struct Traps {
    tables: BitboardRules,
    /// For each set of cells, what each symmetry turns it into. A board with fewer repeats them.
    images: Vec<[u16; MOST_SYMMETRIES]>,
    outlooks: FxHashMap<u32, Outlook>,
}

impl Traps {
    /// Whether the board is small enough to work out in full. The tables tell whose the fouls are
    /// from the number of marks, which in a diagram says nothing.
    pub(crate) fn cover(position: &Position) -> bool {
        position.size().area() <= MOST_CELLS
            && !(position.rules().has_fouls() && position.is_diagram())
    }

    /// The moves that keep the value and have the best chance against a random opponent.
    pub(crate) fn best_moves(position: &Position) -> Vec<Cell> {
        Self::for_rules(position.rules(), |traps| traps.best_by(position, Outlook::appeal))
    }

    /// The same, among the moves that win soonest or lose latest.
    pub(crate) fn perfect_moves(position: &Position) -> Vec<Cell> {
        let merit = |outlook: Outlook| (outlook.timing(), outlook.appeal());
        Self::for_rules(position.rules(), |traps| traps.best_by(position, merit))
    }

    fn for_rules<T>(rules: Rules, ask: impl FnOnce(&mut Self) -> T) -> T {
        LAST_USED.with_borrow_mut(|last| {
            last.take_if(|traps| traps.tables.rules() != rules);
            ask(last.get_or_insert_with(|| Self::new(rules)))
        })
    }

    fn new(rules: Rules) -> Self {
        let symmetries = rules.size().symmetries();
        let images_of = |index: usize| -> [u16; MOST_SYMMETRIES] {
            from_fn(|nth| 1 << symmetries[nth % symmetries.len()][index])
        };
        let mut images = vec![[0; MOST_SYMMETRIES]];
        // The sets that have a cell follow those of the cells before it.
        for cell in (0..rules.size().area()).map(images_of) {
            for set in 0..images.len() {
                images.push(from_fn(|nth| images[set][nth] | cell[nth]));
            }
        }
        Self { tables: BitboardRules::new(rules), images, outlooks: FxHashMap::default() }
    }

    fn best_by<T: Ord>(&mut self, position: &Position, merit: impl Fn(Outlook) -> T) -> Vec<Cell> {
        let board = Bitboard::from(position);
        let rate = |cell| {
            let index = position.size().index_of(cell).expect("a legal move is on the board");
            (cell, merit(self.outlook(board.after(index))))
        };
        let rated: Vec<(Cell, T)> = position.legal_moves().map(rate).collect();
        let best = rated.iter().map(|it| &it.1).max();
        rated.iter().filter(|it| Some(&it.1) == best).map(|it| it.0).collect()
    }

    /// Positions that are the same by symmetry have one key, and no others have it.
    #[inline(always)]
    fn key(&self, board: Bitboard) -> u32 {
        let [mover, waiter] = board.sets().map(|set| &self.images[usize::from(set)]);
        let both = |(&mover, &waiter)| u32::from(mover) << MOST_CELLS | u32::from(waiter);
        mover.iter().zip(waiter).map(both).fold(u32::MAX, u32::min)
    }

    #[inline(always)]
    fn outlook(&mut self, board: Bitboard) -> Outlook {
        let key = self.key(board);
        self.outlooks.get(&key).copied().unwrap_or_else(|| {
            let outlook = self.work_out(board);
            self.outlooks.insert(key, outlook);
            outlook
        })
    }

    /// Kept apart, so that the far more common look-up is inlined and costs no call.
    #[inline(never)]
    fn work_out(&mut self, board: Bitboard) -> Outlook {
        if let Some(ending) = self.tables.ending(board) {
            return Outlook::at_end(ending);
        }
        let (mut best, mut waiter_total, mut moves) = ((Value::Loss, 0), 0, 0);
        let mut timing = (Value::Loss, 0);
        for index in self.tables.moves(board) {
            let next = self.outlook(board.after(index));
            best = best.max(next.appeal());
            timing = timing.max(next.timing());
            waiter_total += next.mover_chance;
            moves += 1;
        }
        let (value, mover_chance) = best;
        Outlook {
            value,
            mover_chance,
            waiter_chance: waiter_total / moves,
            length: timing.1.unsigned_abs(),
        }
    }
}
