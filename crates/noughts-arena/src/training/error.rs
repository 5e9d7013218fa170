//! Why a run can't start, or can't go on.

use noughts_core::PlayerError;
use noughts_learn::{Learner, MethodError, OtherBoard};

use crate::{AuditError, WhoError};

/// Why a run can't start, or can't go on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants are")]
pub enum TrainingError {
    #[error(
        "the agent last played an engine, and a file never starts a program; \
         name an --opponent, such as engine:COMMAND or itself"
    )]
    LastPlayedEngine,
    #[error("the agent has the {0} learner, which can't change; leave out --learner")]
    OtherLearner(Learner),
    #[error("the agent was trained with symmetry, which can't change; leave out --no-symmetry")]
    HasSymmetry,
    #[error("a network learns only against itself; leave out --opponent, or use --test-against")]
    NetworkOpponent,
    #[error("a network always counts a draw as 0; leave out --draw-value")]
    NetworkDrawValue,
    #[error(
        "a network learns from its search, whatever move it then plays; \
         leave out --learn-from-exploration"
    )]
    NetworkExploration,
    #[error("the agent can't learn more: there is not enough memory")]
    OutOfMemory,
    #[error("the opponent failed: {0}")]
    Opponent(PlayerError),
    #[error(transparent)]
    Board(#[from] OtherBoard),
    #[error(transparent)]
    Method(#[from] MethodError),
    #[error(transparent)]
    Player(#[from] WhoError),
    #[error(transparent)]
    Audit(#[from] AuditError),
}
