//! What the system's errors mean, on every system alike.

use std::io::{self, ErrorKind};

/// Whether a write failed because the other end of a pipe had read all that it wanted.
pub fn has_reader_gone(error: &io::Error) -> bool {
    // `ERROR_PIPE_NOT_CONNECTED`, which Rust doesn't count as a broken pipe.
    const NOT_CONNECTED: i32 = 233;
    error.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(NOT_CONNECTED)
}

/// Why a file could not be used, in the same words on every system.
pub fn cause(error: &io::Error) -> String {
    let words = match error.kind() {
        ErrorKind::NotFound => "no such file or directory",
        ErrorKind::AlreadyExists => "a file of that name exists",
        ErrorKind::PermissionDenied => "permission denied",
        ErrorKind::IsADirectory => "is a directory",
        ErrorKind::NotADirectory => "not a directory",
        ErrorKind::InvalidFilename => "file name too long, or not allowed",
        ErrorKind::ReadOnlyFilesystem => "read-only file system",
        ErrorKind::StorageFull => "no space left on device",
        ErrorKind::QuotaExceeded => "disk quota exceeded",
        ErrorKind::FileTooLarge => "file too large",
        ErrorKind::OutOfMemory => "there is not enough memory",
        _ => return error.to_string(),
    };
    words.to_owned()
}
