//! Reading and replacing users' files.

mod draft;
mod identity;
mod writer;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use noughts_formats::decode_text;

pub(crate) use self::identity::is_same;
pub(crate) use self::writer::{Changed, Writer, create_new};
use crate::exit::bad_input;

pub(crate) const LARGEST_TEXT: u64 = 16 << 20;

/// Reads a text file as editors save it, in any encoding and with any line ends.
pub(crate) fn read_text(path: &Path) -> anyhow::Result<String> {
    read_bytes(path).map(|bytes| decode_text(&bytes))
}

fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_TEXT + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > LARGEST_TEXT {
        return Err(bad_input(format!("{} is larger than the limit of 16 MiB", path.display())));
    }
    Ok(bytes)
}

/// Where the program keeps a file of its own between runs.
pub(crate) fn state_file(name: &str) -> anyhow::Result<PathBuf> {
    let folders =
        etcetera::choose_base_strategy().context("there is no folder to keep games in")?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts").join(name))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> anyhow::Error {
    bad_input(format!("{} can't be read: {}", path.display(), cause(error)))
}

/// Why a file could not be used, in the same words on every system.
pub(crate) fn cause(error: &io::Error) -> String {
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
