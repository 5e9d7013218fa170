//! The engine's findings, as the things that a coach would point out to a player.

mod comment;
mod effects;
mod review;
mod threats;
mod verdict;

pub use self::comment::{Comment, Step, Win};
pub use self::effects::has_gomoku_terms;
pub(crate) use self::effects::{effects, marks_in, reasons};
pub use self::review::Review;
pub(crate) use self::threats::threats;
pub use self::verdict::{GraphPoint, Sideline, SidelineKind, Verdict};
pub(crate) use self::verdict::{move_number, opinion_in_percent};
