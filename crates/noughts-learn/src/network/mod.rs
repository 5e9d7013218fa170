//! The learner that looks ahead, after AlphaZero (Silver and others, 2018).
//!
//! Read `model.rs` for the network, `search.rs` for the look-ahead that it guides, and
//! `self_play.rs` and `training.rs` for the loop in which each improves the other. `sight.rs` makes
//! the network's input of a board, `forcing.rs` tries the moves that have to be answered, and
//! `state.rs` keeps both beside the rules' own view.
//!
//! The rules tell it only the board's lines, the legal moves, and which would end the game. It uses no
//! machine-learning library, since a search asks about one board at a time, and needs the answer in
//! microseconds.

mod forcing;
mod model;
mod player;
mod search;
mod self_play;
mod sight;
mod state;
mod training;
mod vector;

pub(crate) use self::model::Network;
pub use self::player::Thought;
pub(crate) use self::player::think;
pub(crate) use self::training::Training;
