//! What answers the web page. `noughts serve` runs it natively, and the static site runs it as
//! WebAssembly, so the page behaves alike under both. It has no input or output of its own.
//!
//! A [`Visit`] holds one page's game, and turns each [`Request`] into a [`Reply`]. What takes time
//! comes out as a [`Job`], which holds all that it needs and so can be run anywhere. A [`Service`]
//! needs no game at all.
//!
//! The page's own types for these messages are generated from the ones here, by this crate's tests.

mod address;
mod agents;
mod captions;
mod job;
mod opponent;
mod protocol;
mod reading;
mod room_id;
mod room_protocol;
mod saved;
mod service;
mod stopwatch;
mod teaching;
#[cfg(test)]
mod tests;
mod token;
mod visit;
mod worker_text;

pub use address::{setup_at, side_at};
pub use agents::Agents;
pub use captions::Captions;
pub use job::{Cost, Job};
pub use protocol::{Ask, GameInfo, Reply, Request, Update};
pub use room_id::RoomId;
pub use room_protocol::{Absence, Presence, RoomAsk, RoomRequest, RoomView, SeatAsk, Wish};
pub use saved::{StoredGame, checked_names, page_setup};
pub use service::Service;
pub use stopwatch::Stopwatch;
pub use token::Token;
pub use visit::{Reaction, Thinking, Visit, refusal};
