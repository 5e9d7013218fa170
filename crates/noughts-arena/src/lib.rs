//! Where players meet: players by name, matches, audits, training runs and the Gomocup protocol.

mod agent_file;
mod audit;
mod deadline;
mod gomocup;
mod io_error;
mod lines;
mod match_game;
mod matches;
mod sprt;
mod tally;
pub mod training;
mod who;

pub use agent_file::{AgentFile, UnusableAgent};
pub use audit::{Audit, AuditError, AuditReport, Mistake, Sample, SampleReport, SeatReport};
pub use gomocup::{CommandLine, end_engines, serve_gomocup};
pub use io_error::{cause, has_reader_gone};
pub use lines::{LineError, Lines};
pub use match_game::MatchGame;
pub use matches::{Match, play_in_batches, play_seeded};
pub use sprt::Sprt;
pub use tally::Tally;
pub use who::{Who, WhoError};
