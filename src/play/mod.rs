//! A game in progress, and the face that shows it.

mod computers;
pub(crate) mod line;
mod saves;
mod seats;
mod session;
mod words;

pub(crate) use computers::Computers;
pub(crate) use saves::{Saves, load, named_or_kept_game};
pub(crate) use seats::{Names, Seat};
pub(crate) use session::Session;
