//! What an analysis comes to. A percentage is always an opinion, and a value is always a proof.

use noughts_core::{Cell, Mark, Outcome, Position};
use noughts_engine::{Analysis, Candidate, Value};
use serde::{Deserialize, Serialize};

use crate::coaching::opinion_in_percent;

/// What the engine makes of a position's best few moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Best first.
    pub moves: Vec<RatedMove>,
    /// What the position is proved to be worth to the mover.
    pub value: Option<Value>,
    /// How many moves ahead the search has looked.
    pub depth: u32,
}

/// One of those moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RatedMove {
    /// The move.
    pub cell: Cell,
    /// The play that is expected after it.
    pub then: Vec<Cell>,
    /// What it is proved to be worth.
    pub value: Option<Value>,
    /// The most moves that the winner is proved to need.
    pub win_in: Option<usize>,
    /// The engine's opinion of the mover's chances, if it has one and there is no proof.
    pub percent: Option<u8>,
}

impl Appraisal {
    /// `analysis` is of `position`.
    pub fn of(position: &Position, analysis: &Analysis) -> Self {
        // The engine has no opinions where a line loses.
        let has_opinions = !position.rules().lines_lose();
        let rated = |line: &Candidate| RatedMove {
            cell: line.moves[0],
            then: line.moves[1..].to_vec(),
            value: line.value,
            win_in: line.win_in.filter(|&moves| moves > 0),
            percent: (has_opinions && line.value.is_none())
                .then(|| opinion_in_percent(line.chance)),
        };
        let moves = analysis.lines.iter().map(rated).collect();
        Self { moves, value: analysis.value, depth: analysis.depth }
    }

    pub(crate) fn standing(&self, mover: Mark) -> Standing {
        let best = self.moves.first();
        match (self.value, best.and_then(|it| it.value), best.and_then(|it| it.percent)) {
            (Some(Value::Win), ..) => Standing::Proved(Outcome::Won(mover)),
            (Some(Value::Loss), ..) => Standing::Proved(Outcome::Won(mover.other())),
            (Some(Value::Draw), ..) => Standing::Proved(Outcome::Draw),
            (_, Some(Value::Draw), _) => Standing::CanDraw(mover),
            (_, Some(Value::Loss), _) => Standing::BestMovesLose(mover),
            (.., Some(percent)) if mover == Mark::O => Standing::Opinion(percent),
            (.., Some(percent)) => Standing::Opinion(100 - percent),
            _ => Standing::Unknown,
        }
    }
}

/// What is known of the position on the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// The engine has not answered yet.
    Thinking,
    /// The line has ended.
    Over(Outcome),
    /// This is the result with perfect play.
    Proved(Outcome),
    /// This side, which is to move, has at least a draw.
    CanDraw(Mark),
    /// The best moves that were found for this side lose, though another may not.
    BestMovesLose(Mark),
    /// Nothing is proved, and the engine puts O's chances at this percentage.
    Opinion(u8),
    /// Nothing is proved, and the engine has no opinion.
    Unknown,
}

impl Standing {
    /// O's chances as a percentage, with a draw as half.
    pub(crate) const fn chance_of_o(self) -> Option<u8> {
        match self {
            Self::Over(outcome) | Self::Proved(outcome) => Some(match outcome {
                Outcome::Won(Mark::O) => 100,
                Outcome::Draw => 50,
                Outcome::Won(Mark::X) => 0,
            }),
            Self::CanDraw(_) => Some(50),
            Self::BestMovesLose(Mark::O) => Some(1),
            Self::BestMovesLose(Mark::X) => Some(99),
            Self::Opinion(percent) => Some(percent),
            Self::Thinking | Self::Unknown => None,
        }
    }
}
