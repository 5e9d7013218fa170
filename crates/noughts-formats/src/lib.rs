//! Every file that holds a game, in and out. `docs/file-formats.md` describes the formats.
//!
//! A [`Reader`] takes text in any of them, and a [`Format`] writes one.

mod format;
mod openings;
mod psq;
mod reader;
mod rif;
mod saved_game;
mod sgf;
mod text;
mod transcript;

pub use format::Format;
pub use openings::{Openings, OpeningsError};
pub use psq::{PsqError, from_psq, to_psq};
pub use reader::{ReadError, Reader};
pub use saved_game::{SavedGameError, from_toml, to_toml};
pub use text::decode_text;
