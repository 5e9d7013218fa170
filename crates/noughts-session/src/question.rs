//! What a session asks a computer, and what comes back. Both can cross a thread, a socket or the
//! border of a web worker.

use std::fmt;

use noughts_core::{Cell, Game, RowsFrom};
use noughts_engine::Value;
use serde::{Deserialize, Serialize};

use crate::{Appraisal, Limit, Review, Verdict};

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Its answer repeats this, so that a late one can be dropped.
    pub number: u64,
    /// How many rematches there have been. A player starts afresh for each.
    pub round: u32,
    /// What is wanted.
    pub task: Task,
    /// The game that it is about.
    pub game: Game,
    /// How long to think about one position.
    pub limit: Limit,
    /// How to name cells in the answer's words.
    pub rows_from: RowsFrom,
}

/// The kinds of question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The move of the computer with this name.
    Move(String),
    /// A good move for a person.
    Hint,
    /// What each move is worth.
    Values,
    /// A verdict on each move played.
    Review,
    /// The best few moves.
    Analysis,
    /// A puzzle on the game's board, with a win in so many moves, or in any few.
    Puzzle(Option<usize>),
    /// The answer to a move in a puzzle, which has so many more to be won in.
    Defend(usize),
}

/// The answer to a [`Question`], or part of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's number.
    pub number: u64,
    /// What was found.
    pub finding: Finding,
}

/// What thinking has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// The computer's move.
    Move(Cell),
    /// Why the computer has no move.
    Forfeit(String),
    /// A good move.
    Hint {
        /// The move.
        cell: Cell,
        /// Why it is good, in sentences.
        reason: String,
        /// The marks that those speak of.
        marks: Vec<Cell>,
    },
    /// A puzzle.
    Puzzle {
        /// Where it starts, with O to move.
        game: Game,
        /// How many moves O needs.
        win_in: usize,
        /// Every first move that wins so soon.
        solutions: Vec<Cell>,
    },
    /// No puzzle was found.
    NoPuzzle,
    /// A move in a puzzle has let the win slip. The reply that escapes comes with any proof of that.
    Slip(Option<Cell>),
    /// Each legal move, and its worth to the mover.
    Values(Vec<(Cell, Worth)>),
    /// The verdict on the move at this index, with more to come.
    Verdict(usize, Verdict),
    /// The whole review.
    Review(Review),
    /// The best few moves so far, with more to come.
    Outlook(Appraisal),
    /// The last word on them.
    Appraisal(Appraisal),
}

/// What a move is proved to be worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Worth {
    /// It wins by force.
    Win,
    /// It draws with perfect play.
    Draw,
    /// It loses to perfect play.
    Loss,
    /// Nothing was proved in the time.
    Unknown,
}

impl Worth {
    /// What stands for it in a cell.
    pub const fn letter(self) -> char {
        match self {
            Self::Win => 'w',
            Self::Draw => 'd',
            Self::Loss => 'l',
            Self::Unknown => '?',
        }
    }
}

impl From<Option<Value>> for Worth {
    fn from(value: Option<Value>) -> Self {
        match value {
            Some(Value::Win) => Self::Win,
            Some(Value::Draw) => Self::Draw,
            Some(Value::Loss) => Self::Loss,
            None => Self::Unknown,
        }
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}
