//! A game at a terminal: the host that saves and thinks for its session, and the two faces that
//! show it.

mod entry;
pub(crate) mod game_file;
mod host;
pub(crate) mod kept;
pub(crate) mod line;
mod plan;
mod players;
mod puzzle;
mod room;
mod saves;
pub(crate) mod screen;
mod seat_secret;
mod worker;

pub(crate) use plan::{Pace, Plan, Seated};
pub(crate) use players::{First, Names, PlayerChoice};
pub(crate) use puzzle::puzzles;
pub(crate) use saves::Saves;
pub(crate) use seat_secret::seat_secret;
