//! Writing to a program that may stop reading.

use std::io::{self, ErrorKind};

/// Whether a write failed because the other end of a pipe had read all that it wanted.
pub fn has_reader_gone(error: &io::Error) -> bool {
    // `ERROR_PIPE_NOT_CONNECTED`, which Rust doesn't count as a broken pipe.
    const NOT_CONNECTED: i32 = 233;
    error.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(NOT_CONNECTED)
}
