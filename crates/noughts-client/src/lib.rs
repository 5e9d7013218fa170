//! The connection to a room behind `noughts join`. Whatever becomes of the network, it gets the same
//! seat back, and sends each request until it is answered.

mod address;
mod connection;
mod link;

pub use address::Address;
pub use connection::{Ticket, Trouble};
pub use link::{Entered, Link, News};
