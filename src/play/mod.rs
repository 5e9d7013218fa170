//! A game in progress, and the two faces that show it.

pub(crate) mod coaching;
mod computers;
mod entry;
pub(crate) mod line;
mod saves;
pub(crate) mod screen;
mod seats;
mod session;
mod words;

pub(crate) use computers::Computers;
pub(crate) use saves::{Saves, load, named_or_kept_game};
pub(crate) use seats::{First, Names, Seat};
pub(crate) use session::Session;
