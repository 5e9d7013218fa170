//! All that a face draws. It is plain data, so no face has to know a rule.

use noughts_core::{ByMark, Cell, Mark, Numbering, Outcome, Position, RowsFrom, Size};
use serde::{Deserialize, Serialize};

use crate::{Fault, GraphPoint, Offer, SidelineKind, Worth};

/// A session as one person sees it. Its text is safe to show in a terminal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The board now, or as an open review or analysis has it.
    pub board: BoardView,
    /// The marks that the coach's words speak of.
    pub marked: Vec<Cell>,
    /// In a run of puzzles, the title of this one: `Puzzle: win in 3`.
    pub puzzle: Option<String>,
    /// What a bare number means.
    pub numbering: Numbering,
    /// Each cell's number, row by row, where the board is small enough to show them.
    pub numbers: Option<Vec<usize>>,
    /// The game's name: `3x3, 3 in a row`.
    pub title: String,
    /// How to win: `3 in a row wins`.
    pub goal: String,
    /// What else there is to know about the rule, as a sentence.
    pub proviso: Option<String>,
    /// The players.
    pub sides: ByMark<SideView>,
    /// How many games have been drawn.
    pub draws: u32,
    /// The whole score, as a sentence.
    pub score: String,
    /// What the game needs next.
    pub turn: Turn,
    /// Who is to play, or the result line.
    pub status: String,
    /// What happened last, with any [`remark`](Self::remark).
    pub news: String,
    /// Why the game ended, or that it can only be drawn.
    pub remark: Option<String>,
    /// The moves so far, or the line on the analysis board.
    pub moves: Vec<MoveView>,
    /// The same as a list to copy: `b2 a1`.
    pub move_list: String,
    /// The position now, as text to copy.
    pub position: String,
    /// The cell that the coach suggests.
    pub hint: Option<Cell>,
    /// Whether each move's worth has been asked for.
    pub shows_values: bool,
    /// Each move's worth, once that is known.
    pub values: Option<ValuesView>,
    /// The review, while it is open.
    pub review: Option<ReviewView>,
    /// The analysis board, while it is open.
    pub analysis: Option<AnalysisView>,
    /// The offer that waits for an answer.
    pub offer: Option<OfferView>,
    /// Whether an answer is awaited from a computer or the coach.
    pub is_thinking: bool,
    /// Which commands would be obeyed.
    pub open: OpenCommands,
}

impl View {
    /// How many of the two seats have a person in them.
    pub fn people(&self) -> usize {
        self.sides.iter().filter(|side| side.computer.is_none()).count()
    }

    /// Whether the game has a result.
    pub const fn is_over(&self) -> bool {
        matches!(self.turn, Turn::Over(_))
    }

    /// The number of the move on show in a review or an analysis.
    pub fn move_on_show(&self) -> Option<usize> {
        self.review.as_ref().map(|it| it.number).or(self.analysis.as_ref().map(|it| it.number))
    }

    /// A cell's number, where the board shows numbers.
    pub fn number(&self, cell: Cell) -> Option<usize> {
        self.numbers.as_ref()?.get(self.board.size.index_of(cell)?).copied()
    }
}

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// A move by the person who plays this side.
    Person(Mark),
    /// A move by the computer that plays this side.
    Computer(Mark),
    /// Nothing.
    Over(Outcome),
}

impl Turn {
    /// The side to move, unless the game is over.
    pub const fn mover(self) -> Option<Mark> {
        match self {
            Self::Person(mark) | Self::Computer(mark) => Some(mark),
            Self::Over(_) => None,
        }
    }
}

/// Marks on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardView {
    /// The rows and columns.
    pub size: Size,
    /// What each cell holds, row by row.
    pub marks: Vec<Option<Mark>>,
    /// The last move.
    pub last: Option<Cell>,
    /// The cells of each line that has ended the game, from one end to the other.
    pub lines: Vec<Vec<Cell>>,
    /// The free cells that the side to move may not take, and why: `double three`.
    pub forbidden: Vec<(Cell, String)>,
    /// The edge at which row 1 is, for a person. Every cell here counts from the top.
    pub rows_from: RowsFrom,
}

impl BoardView {
    /// `position`, which `last` led to.
    pub fn new(position: &Position, last: Option<Cell>, rows_from: RowsFrom) -> Self {
        let size = position.size();
        let lines = position.winning_lines().into_iter().map(|line| line.cells().collect());
        let marks = size.cells().map(|cell| position.mark_at(cell)).collect();
        let fouls = size.cells().filter_map(|cell| Some((cell, position.foul(cell)?.to_string())));
        let forbidden = fouls.filter(|_| position.outcome().is_none()).collect();
        Self { size, marks, last, lines: lines.collect(), forbidden, rows_from }
    }

    /// The cell that prints as the name of `cell`, or the other way round.
    pub fn name(&self, cell: Cell) -> Cell {
        self.rows_from.convert(cell, self.size)
    }

    /// Whether a free cell is forbidden to the side to move.
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        self.forbidden.iter().any(|each| each.0 == cell)
    }

    /// The mark in a cell, or `None` if the cell is free or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        *self.marks.get(self.size.index_of(cell)?)?
    }

    /// The cells with no mark, row by row.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    /// Whether no cell has a mark.
    pub fn is_empty(&self) -> bool {
        self.marks.iter().all(Option::is_none)
    }
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideView {
    /// `Ann (O)`, `best (X)` or just `O`.
    pub label: String,
    /// The name that was given for this side.
    pub name: Option<String>,
    /// The computer that plays it, unless a person does.
    pub computer: Option<String>,
    /// How many games it has won.
    pub wins: u32,
}

/// A move in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveView {
    /// Its number, which counts any marks that the game started with.
    pub number: usize,
    /// Who moved.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// What an open review has found wrong with it.
    pub fault: Option<Fault>,
}

/// What each move is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValuesView {
    /// Each legal move.
    pub cells: Vec<(Cell, Worth)>,
    /// The same in sentences.
    pub words: Vec<String>,
}

/// A review, which can be stepped through while it comes in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewView {
    /// The number of the move on show.
    pub number: usize,
    /// What there is to say about that move.
    pub comment: Vec<String>,
    /// The cells that would have been better.
    pub better: Vec<Cell>,
    /// How far the review has come, what it comes to, or which sideline is on show.
    pub status: String,
    /// Every fault and the summary, once it is done.
    pub report: Option<Vec<String>>,
    /// Where the game stands after each move that has a verdict.
    pub graph: Vec<GraphPoint>,
    /// The lines that can be followed from the move on show.
    pub sidelines: Vec<SidelineKind>,
    /// The one that the board shows.
    pub following: Option<SidelineKind>,
    /// Whether a step back would change the board.
    pub has_earlier: bool,
    /// The same for a step on.
    pub has_later: bool,
}

/// What the engine makes of the analysis board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisView {
    /// The number of the last move on the board.
    pub number: usize,
    /// The side to move there, unless the line is over.
    pub mover: Option<Mark>,
    /// Where the board stands.
    pub status: String,
    /// O's chances as a percentage, with a draw as half, once anything is known of them.
    pub chance_of_o: Option<u8>,
    /// The same as a sentence, which says whether it is a proof or an opinion.
    pub standing: String,
    /// How many moves ahead the search has looked.
    pub depth: u32,
    /// The best few moves, best first.
    pub candidates: Vec<CandidateView>,
    /// The moves that have been tried from here, if there are several.
    pub branches: Vec<Cell>,
}

/// One of the best moves on the analysis board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CandidateView {
    /// The move.
    pub cell: Cell,
    /// What it is proved to be worth.
    pub worth: Worth,
    /// The engine's opinion of the mover's chances, where there is no proof.
    pub percent: Option<u8>,
    /// `wins in 3` or `62%`.
    pub rating: String,
    /// The same with the move's name, and the play that is expected after it.
    pub words: String,
}

/// An offer that waits for an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferView {
    /// Who made it.
    pub by: Mark,
    /// What it is.
    pub offer: Offer,
    /// The same as a sentence.
    pub words: String,
}

/// Whether each [`Command`](crate::Command) of that name would be obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is named for its command")]
pub struct OpenCommands {
    pub play: bool,
    pub undo: bool,
    pub redo: bool,
    pub resign: bool,
    pub draw: bool,
    pub rematch: bool,
    pub accept: bool,
    pub hint: bool,
    pub values: bool,
    pub threats: bool,
    pub review: bool,
    pub retry: bool,
    pub analyse: bool,
}
