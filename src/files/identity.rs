//! Whether two names are one file, and whether a file still holds what it did.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};

/// As many as Linux follows before it calls them a loop.
const MOST_LINKS: usize = 40;
const BLOCK: u64 = 64 << 10;

/// Whether `a` and `b` are one file, or will be once it is made.
pub(crate) fn is_same(a: &Path, b: &Path) -> bool {
    // Hard links are told by opening both, which for a pipe would wait for a writer.
    let are_linked =
        || a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    resolved(a) == resolved(b) || are_linked()
}

/// The file that `path` leads to, so that a link is written through and two spellings are one.
/// Unlike [`fs::canonicalize`], it needs only the file's folder to exist.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let mut path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name(target);
    }
    let in_real_folder = || {
        let name = path.file_name().filter(|_| !names_a_folder(&path))?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(name))
    };
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

/// Whether `path` ends in `/`, `/.` or `..`.
pub(super) fn names_a_folder(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_none_or(|name| !whole.ends_with(name.as_encoded_bytes()))
}

/// Stands for a file's contents, which may be too large to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn of(mut contents: impl Read) -> io::Result<Self> {
        let (mut hasher, mut block) = (DefaultHasher::new(), Vec::new());
        // A hash may depend on how its input is cut up, so every source is cut alike.
        while contents.by_ref().take(BLOCK).read_to_end(&mut block)? > 0 {
            hasher.write(&block);
            block.clear();
        }
        Ok(Self(hasher.finish()))
    }

    /// `None` if there is no such file.
    pub(super) fn of_file(path: &Path) -> io::Result<Option<Self>> {
        match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => Self::of(file?).map(Some),
        }
    }
}
