//! What a session asks a computer, and what comes back. Both can cross a thread, a socket or the
//! border of a web worker.

use std::time::Duration;

use noughts_core::{Action, Cell, Game, Limits};
use noughts_engine::Value;
use serde::{Deserialize, Serialize};

use crate::{Appraisal, Comment, Review, Verdict};

const LONGEST_REVIEW: Duration = Duration::from_secs(10);

/// Something to think about.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub limits: Limits,
}

impl Question {
    /// The limits for each position. A review of a long game gives each of its moves less time.
    pub(crate) fn limits_for_each(&self) -> Limits {
        let share = LONGEST_REVIEW / self.positions();
        match self.limits.time.filter(|_| self.task == Task::Review) {
            Some(time) => self.limits.clone().with_time(time.min(share)),
            None => self.limits.clone(),
        }
    }

    /// How long the search for the answer may take, where its limit is on the time.
    pub fn time_to_search(&self) -> Option<Duration> {
        let limits = self.limits_for_each().times(self.positions());
        Some(limits.time?.saturating_add(limits.spare_time))
    }

    /// Gives the search at most this much `time` in all, which a review shares between its moves.
    pub fn set_time_to_search(&mut self, time: Duration) {
        let most = time / self.positions();
        let usual = self.limits.time.map_or(most, |usual| usual.min(most));
        self.limits.spare_time = self.limits.spare_time.min(most - usual);
        self.limits.time = Some(usual);
    }

    /// How many positions it asks about.
    fn positions(&self) -> u32 {
        if self.task == Task::Review { self.game.moves().len().max(1) as u32 } else { 1 }
    }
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
    /// What the computer does with its turn.
    Move(Action),
    /// Why the computer has no move.
    Forfeit(String),
    /// A good move, and why it is good.
    Hint(Cell, Vec<Comment>),
    /// A good answer to what the opening rule asks.
    Suggestion(Action),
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
    /// Each legal move, and its value to the mover if that is proved.
    Values(Vec<(Cell, Option<Value>)>),
    /// The verdict on the move at this index, with more to come.
    Verdict(usize, Box<Verdict>),
    /// The whole review.
    Review(Review),
    /// The best few moves so far, with more to come.
    Outlook(Appraisal),
    /// The last word on them.
    Appraisal(Appraisal),
}

impl Finding {
    /// Whether more answers to the same question are to come.
    pub const fn is_partial(&self) -> bool {
        matches!(self, Self::Verdict(..) | Self::Outlook(_))
    }
}
