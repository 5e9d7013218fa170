//! Where players meet: players by name, matches between them, and the Gomocup protocol.

mod gomocup;
mod lines;
mod matches;
mod tally;
mod text;
mod who;

pub use gomocup::{CommandLine, end_engines, serve_gomocup};
pub use lines::{LineError, Lines};
pub use matches::{Match, MatchGame};
pub use tally::Tally;
pub use who::{Who, WhoError};
