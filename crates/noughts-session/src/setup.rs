//! What a session starts from. Flags, the menu and the page's address each make one.

use std::time::Duration;

use noughts_core::{ByMark, Cell, Game, Limits, Numbering, Outcome, RowsFrom};
use serde::{Deserialize, Serialize};

use crate::Puzzling;

/// A game, and how it is to be played.
#[derive(Clone, Debug)]
pub struct GameSetup {
    /// The rules, and any moves so far.
    pub game: Game,
    /// The moves that each undo has taken back, as [`Session::undone_moves`] gave them.
    ///
    /// [`Session::undone_moves`]: crate::Session::undone_moves
    pub undone: Vec<Vec<Cell>>,
    /// Who plays each side.
    pub seats: ByMark<Seat>,
    /// What to call each side, as it was given. A blank name is no name.
    pub names: Option<ByMark<String>>,
    /// What a bare number means.
    pub numbering: Numbering,
    /// The edge at which row 1 is, in all that a person types and reads.
    pub rows_from: RowsFrom,
    /// Whether the face shows each cell's number on a small board, so that words may use it.
    pub shows_numbers: bool,
    /// How the games before this one ended.
    pub score: Score,
    /// How long the coach may think about one position.
    pub coach_limit: Limit,
    /// Makes it a run of puzzles, in which a person plays O against the computer whatever the seats.
    pub puzzle: Option<Puzzling>,
}

impl GameSetup {
    /// `game` between two people, with the usual choice for everything else.
    pub fn for_two(game: Game) -> Self {
        Self {
            game,
            undone: Vec::new(),
            seats: ByMark { o: Seat::Person, x: Seat::Person },
            names: None,
            numbering: Numbering::default(),
            rows_from: RowsFrom::default(),
            shows_numbers: true,
            score: Score::default(),
            coach_limit: Limit::default(),
            puzzle: None,
        }
    }
}

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone who sends commands.
    Person,
    /// Something that answers questions.
    Computer {
        /// Its name in a saved game, such as `best`. Only the host knows what that means.
        name: String,
        /// How long it may think about a move.
        limit: Limit,
    },
}

impl Seat {
    /// What a saved game calls a person.
    pub const PERSON: &str = "human";

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Person => Self::PERSON,
            Self::Computer { name, .. } => name,
        }
    }
}

/// How long to think about one position. The default is a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    /// By the clock.
    Time(Duration),
    /// By positions searched, which gives the same move on every machine.
    Nodes(u64),
}

impl Default for Limit {
    fn default() -> Self {
        Self::Time(Duration::from_secs(1))
    }
}

impl Limit {
    pub(crate) fn times(self, factor: u32) -> Self {
        match self {
            Self::Time(time) => Self::Time(time.saturating_mul(factor)),
            Self::Nodes(nodes) => Self::Nodes(nodes.saturating_mul(factor.into())),
        }
    }
}

impl From<Limit> for Limits {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Time(time) => Self::default().with_time(time),
            Limit::Nodes(nodes) => Self::default().with_nodes(nodes),
        }
    }
}

/// How a run of games has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The games that each side has won.
    pub wins: ByMark<u32>,
    /// The games that were drawn.
    pub draws: u32,
}

impl Score {
    /// The score with one more game, if that is over.
    #[must_use]
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome {
            Some(Outcome::Won(winner)) => &mut self.wins[winner],
            Some(Outcome::Draw) => &mut self.draws,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}
