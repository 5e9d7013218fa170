//! Players by name.

mod who;

pub use who::{Who, WhoError};
