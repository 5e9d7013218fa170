//! The coach's findings in a player's words. Whatever is not proved is called an opinion.

mod review;
mod terms;
mod threats;
mod verdict;

pub use self::review::Review;
pub(crate) use self::terms::{Remark, Speaker};
pub(crate) use self::verdict::move_number;
pub use self::verdict::{Fault, GraphPoint, Sideline, SidelineKind, Verdict};
