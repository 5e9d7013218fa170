//! Whether a player can be beaten, settled by trying everything.

use noughts_core::{Cell, Mark, Position, Rules};
use noughts_engine::Value;

/// There are 3 to this power ways to fill a board, and the audit keeps a note for each.
const MOST_CELLS: usize = 16;

/// How many positions a policy is asked about at once.
const BATCH: usize = 4096;

/// An audit of any player on one board. It follows every move that the player might choose against
/// every reply, from both seats.
///
/// ```
/// use noughts_arena::{Audit, AuditError};
/// use noughts_core::Rules;
/// use noughts_engine::Value;
///
/// let first_free_cell = |position: &noughts_core::Position| position.legal_moves().take(1).collect();
/// let audit = Audit::new(Rules::default())?;
/// let verdict = audit.run(|batch| Ok::<_, AuditError>(batch.iter().map(first_free_cell).collect()))?;
/// assert_eq!((verdict.second.value, verdict.second.worst), (Value::Draw, Value::Loss));
/// # Ok::<(), AuditError>(())
/// ```
pub struct Audit {
    rules: Rules,
    cells: Vec<Cell>,
    /// For each set of cells, whether it holds a line.
    has_line: Vec<bool>,
    /// For each set of cells, the number with the same digits in base 3.
    ternary: Vec<u32>,
    /// The unfinished positions with no marks, one mark, and so on.
    layers: Vec<Vec<Board>>,
}

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    /// The board has too many positions to visit.
    #[error("{} is too large to audit, as it has more than {MOST_CELLS} cells", .0.size())]
    TooLarge(Rules),
    /// The player named no move here, or one that can't be played.
    #[error("the player chose no legal move in {0}")]
    IllegalChoice(Position),
}

/// What an audit found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// When the player moves first.
    pub first: SeatVerdict,
    /// When it moves second.
    pub second: SeatVerdict,
    /// In how many of [`Audit::positions`] it might give away value.
    pub mistakes: usize,
}

/// What an audit found of one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatVerdict {
    /// What the seat is worth with perfect play.
    pub value: Value,
    /// The worst result that the player can be led to.
    pub worst: Value,
    /// Where those differ, a whole game with that result, and with O first.
    pub line: Option<Vec<Cell>>,
}

/// The cells of each side, one bit for each index.
#[derive(Clone, Copy, Default)]
struct Board {
    mover: u16,
    waiter: u16,
}

impl Board {
    const fn after(self, index: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << index }
    }
}

/// A result: 0 for a draw, positive for a win, and further from 0 the sooner the game ends.
type Score = i8;

/// What follows from a position.
#[derive(Clone, Copy, Default)]
struct Note {
    /// The mover's result with perfect play.
    perfect: Score,
    /// The player's worst result if it is to move, and the choice that leads there.
    moving: Score,
    worst_choice: u8,
    /// The player's worst result if the other side is to move.
    waiting: Score,
}

impl Audit {
    /// Whether the board is small enough.
    pub const fn covers(rules: Rules) -> bool {
        rules.size().area() <= MOST_CELLS
    }

    /// Finds every position, or fails at once if there are too many.
    pub fn new(rules: Rules) -> Result<Self, AuditError> {
        let size = rules.size();
        if !Self::covers(rules) {
            return Err(AuditError::TooLarge(rules));
        }
        let bit = |cell| size.index_of(cell).map_or(0, |index| 1 << index);
        let lines: Vec<usize> = rules.lines().map(|line| line.cells().map(bit).sum()).collect();
        let sets = 0..1_usize << size.area();
        let in_base_3 =
            |set: usize| (0..MOST_CELLS).rev().fold(0, |n, i| 3 * n + (set >> i & 1) as u32);
        let mut audit = Self {
            rules,
            cells: size.cells().collect(),
            has_line: sets.clone().map(|set| lines.iter().any(|line| line & !set == 0)).collect(),
            ternary: sets.map(in_base_3).collect(),
            layers: Vec::new(),
        };
        let mut is_seen = vec![false; audit.note_count()];
        let mut layer = vec![Board::default()];
        while !layer.is_empty() {
            let next =
                layer.iter().flat_map(|&board| audit.free(board).map(move |i| board.after(i)));
            let next = next.filter(|&board| audit.ending(board).is_none());
            let next =
                next.filter(|&board| !std::mem::replace(&mut is_seen[audit.key(board)], true));
            let next = next.collect();
            audit.layers.push(std::mem::replace(&mut layer, next));
        }
        Ok(audit)
    }

    /// How many unfinished positions a game with O first can reach.
    pub fn positions(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// Asks `policy` about each position once, a batch at a time. It answers with every move that
    /// the player might choose in each.
    pub fn run<E: From<AuditError>>(
        &self,
        mut policy: impl FnMut(&[Position]) -> Result<Vec<Vec<Cell>>, E>,
    ) -> Result<Verdict, E> {
        let mut notes = vec![Note::default(); self.note_count()];
        let mut mistakes = 0;
        // From the fullest boards back, so that whatever a move leads to is already noted.
        for boards in self.layers.iter().rev().flat_map(|layer| layer.chunks(BATCH)) {
            let positions: Vec<Position> = boards.iter().map(|&b| self.position(b)).collect();
            let mut answers = policy(&positions)?.into_iter();
            for (&board, position) in boards.iter().zip(positions) {
                let weighed = self.weigh(board, &answers.next().unwrap_or_default(), &notes);
                let (note, is_mistake) = weighed.ok_or(AuditError::IllegalChoice(position))?;
                notes[self.key(board)] = note;
                mistakes += usize::from(is_mistake);
            }
        }
        let [first, second] = [true, false].map(|moves_first| self.seat(moves_first, &notes));
        Ok(Verdict { first, second, mistakes })
    }

    /// A position's note, and whether a choice gives away value. `None` if one is not legal.
    fn weigh(&self, board: Board, choices: &[Cell], notes: &[Note]) -> Option<(Note, bool)> {
        let next = |index| self.note(board.after(index), notes);
        let perfect = self.free(board).map(|index| -next(index).perfect).max()?;
        let waiting = self.free(board).map(|index| next(index).moving).min()?;
        let (mut worst, mut is_mistake) = ((Score::MAX, None), false);
        for &cell in choices {
            let index = self.free(board).find(|&index| self.cells[index] == cell)?;
            worst = worst.min((next(index).waiting, Some(index as u8)));
            is_mistake |= value(-next(index).perfect) < value(perfect);
        }
        Some((Note { perfect, moving: worst.0, worst_choice: worst.1?, waiting }, is_mistake))
    }

    fn seat(&self, moves_first: bool, notes: &[Note]) -> SeatVerdict {
        let start = self.note(Board::default(), notes);
        let (perfect, worst) = match moves_first {
            true => (start.perfect, start.moving),
            false => (-start.perfect, start.waiting),
        };
        let (value, worst) = (value(perfect), value(worst));
        SeatVerdict {
            value,
            worst,
            line: (worst < value).then(|| self.worst_game(moves_first, notes)),
        }
    }

    fn worst_game(&self, mut is_moving: bool, notes: &[Note]) -> Vec<Cell> {
        let (mut board, mut game) = (Board::default(), Vec::new());
        while self.ending(board).is_none() {
            let harshest =
                self.free(board).min_by_key(|&i| self.note(board.after(i), notes).moving);
            let choice = self.note(board, notes).worst_choice.into();
            let index = harshest.filter(|_| !is_moving).unwrap_or(choice);
            game.push(self.cells[index]);
            (board, is_moving) = (board.after(index), !is_moving);
        }
        game
    }

    fn note(&self, board: Board, notes: &[Note]) -> Note {
        match self.ending(board) {
            Some(score) => Note { perfect: score, moving: score, worst_choice: 0, waiting: -score },
            None => notes[self.key(board)],
        }
    }

    /// The mover's result, if the game is over.
    fn ending(&self, board: Board) -> Option<Score> {
        let free = self.cells.len() as Score - (board.mover | board.waiter).count_ones() as Score;
        if self.has_line[usize::from(board.waiter)] {
            Some(-1 - free)
        } else {
            (free == 0).then_some(0)
        }
    }

    fn free(&self, board: Board) -> impl Iterator<Item = usize> + use<> {
        indices(!(board.mover | board.waiter) & (u16::MAX >> (MOST_CELLS - self.cells.len())))
    }

    fn key(&self, board: Board) -> usize {
        (self.ternary[usize::from(board.mover)] + 2 * self.ternary[usize::from(board.waiter)])
            as usize
    }

    fn note_count(&self) -> usize {
        3_usize.pow(self.cells.len() as u32)
    }

    /// Neither side has a line, so the marks can go down in any order.
    fn position(&self, board: Board) -> Position {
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

const fn value(score: Score) -> Value {
    match score {
        ..0 => Value::Loss,
        0 => Value::Draw,
        1.. => Value::Win,
    }
}
