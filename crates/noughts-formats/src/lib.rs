//! Every file that holds a game, in and out. `docs/file-formats.md` describes the formats.
//!
//! A [`Reader`] takes text in any of them, and a [`Format`] writes one.

mod error;
mod format;
mod list;
mod openings;
mod psq;
mod reader;
mod rif;
mod saved_game;
mod sgf;
mod svg;
mod text;
mod transcript;

pub use error::ReadError;
pub use format::Format;
pub use openings::Openings;
pub use reader::Reader;
pub use rif::from_renjunet;
pub use saved_game::{Comments, from_toml, to_toml};
pub use text::decode_text;
