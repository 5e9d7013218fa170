//! Where players meet: players by name, matches between them, audits, and the Gomocup protocol.

mod agent_file;
mod audit;
mod decoding;
mod gomocup;
mod lines;
mod matches;
mod pipe;
mod sparring;
mod sprt;
mod tally;
mod who;

pub use agent_file::AgentFile;
pub use audit::{Audit, AuditError, SeatVerdict, Verdict};
pub use audit::{Mistake, Sample, SampleVerdict};
pub use gomocup::{CommandLine, end_engines, serve_gomocup, serve_gomocup_on_threads};
pub use lines::{LineError, Lines};
pub use matches::{Match, MatchGame};
pub use pipe::has_reader_gone;
pub use sparring::{Bout, Sparring};
pub use sprt::Sprt;
pub use tally::Tally;
pub use who::{Who, WhoError};
