//! The things that the coach can point out. Each becomes one sentence.

use noughts_core::{Cell, Foul, Mark};
use noughts_engine::{Reason, Shape, ShapeKind, Value, WinIn};
use serde::{Deserialize, Serialize};

/// One point about a move, a position or a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Comment {
    /// The move makes this shape.
    Makes(Shape),
    /// It blocks this side's shape.
    Blocks(Mark, Shape),
    /// It takes one of the cells that would finish this side's shape, and leaves this other one.
    BlocksOneEnd(Mark, Shape, Cell),
    /// It takes the cell where the other side would have made this shape.
    Prevents(Shape),
    /// It leaves this side's shape standing.
    Ignores(Mark, Shape),
    /// This side would have to block it at a cell that is forbidden.
    ForcesFoul(Mark, Cell, Foul),
    /// This side's foul, at this cell, decided the game.
    DecidedByFoul(Mark, Cell),
    /// It is a good move against this side, for this reason.
    IsGood(Mark, Reason),
    /// After it, this side is proved to win.
    NowWins(Mark, Win),
    /// This side's reply is proved to take its chance.
    CouldAnswer(Mark, Cell),
    /// The engine expects this reply of this side.
    ExpectedAnswer(Mark, Cell),
    /// This other move is proved to win.
    WouldWin(Cell, Win),
    /// This other move is proved to win sooner.
    WouldWinSooner(Cell, Win),
    /// Any of these other moves is proved to keep this value.
    WouldKeep(Vec<Cell>, Value),
    /// The engine thinks this other move better, and may give its chance as a percentage.
    LooksBetter(Cell, Option<u8>),
    /// The engine thinks that this side was lost already, and this other move the least bad.
    LooksLessBad(Cell, Mark),
    /// The engine finds nothing better for this side.
    NothingBetter(Mark),

    /// This side has this shape on the board.
    Has(Mark, Shape),
    /// This side can make such a shape at any of these cells.
    CanMake(Mark, ShapeKind, Vec<Cell>),
    /// This side is not close to a line.
    NoThreat(Mark),

    /// Every move is settled, and none gave anything away.
    Flawless,
    /// No move is proved to give anything away, but some are not settled.
    NoFaultProved,
    /// The game has no moves.
    NothingToReview,
    /// The engine thinks that this side could last have saved the game at the move with this number.
    LastChance(Mark, usize),
    /// This side was lost after the move with this number.
    LostBy(Mark, usize),
    /// The result changed at this move, and at no later one.
    LastChange(usize),
    /// The result changed at this move, and some later ones are not settled.
    LastProvedChange(usize),
    /// The engine doubts these moves.
    Doubts(Vec<usize>),
    /// So many moves could not be settled in the time.
    Unsettled(usize),
}

impl Comment {
    /// The shape on the board that it speaks of.
    pub const fn shape(&self) -> Option<&Shape> {
        use Comment::{Blocks, BlocksOneEnd, Has, Ignores, Makes, Prevents};
        match self {
            Makes(shape) | Prevents(shape) => Some(shape),
            Blocks(_, shape) | BlocksOneEnd(_, shape, _) | Ignores(_, shape) | Has(_, shape) => {
                Some(shape)
            }
            _ => None,
        }
    }
}

/// How a proved win comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// How soon, if that is known.
    pub within: Option<WinIn>,
    /// Whether each of the winner's moves makes a four.
    pub by_fours: bool,
    /// Whether the loser is left with a block that is forbidden.
    pub by_foul: bool,
}

/// A move in a line that was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Who moves.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// What it makes, if that decides the game: a finished line, or a shape that can't be stopped.
    pub makes: Option<ShapeKind>,
}
