//! Reading and replacing users' files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::exit::bad_input;
use crate::interrupt;

const LARGEST_TEXT: u64 = 16 << 20;

/// Reads a text file as editors save it: UTF-8, UTF-16 with its mark, or else Windows-1252.
pub(crate) fn read_text(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(LARGEST_TEXT + 1).read_to_end(&mut bytes)).map_err(
        |error| bad_input(format!("{} can't be read: {}", path.display(), cause(&error))),
    )?;
    if bytes.len() as u64 > LARGEST_TEXT {
        return Err(bad_input(format!("{} is larger than the limit of 16 MiB", path.display())));
    }
    let is_utf8 = str::from_utf8(&bytes).is_ok();
    let unless_marked = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(unless_marked.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Where the program keeps a file of its own between runs.
pub(crate) fn state_file(name: &str) -> anyhow::Result<PathBuf> {
    let folders =
        etcetera::choose_base_strategy().context("there is no folder to keep games in")?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("noughts").join(name))
}

/// Writes files, and replaces only those that this run wrote or resumed, unless it is forced.
pub(crate) struct Writer {
    force: bool,
    own: BTreeSet<PathBuf>,
}

impl Writer {
    pub(crate) const fn new(force: bool) -> Self {
        Self { force, own: BTreeSet::new() }
    }

    /// Allows `path` to be replaced from now on.
    pub(crate) fn adopt(&mut self, path: &Path) {
        self.own.insert(resolved(path));
    }

    /// Fails if writing to `path` would destroy something that it may not.
    pub(crate) fn check(&self, path: &Path) -> anyhow::Result<()> {
        let Ok(existing) = fs::metadata(path) else { return Ok(()) };
        if !existing.is_file() {
            bail!("{} is a folder or a device; name a file", path.display());
        }
        if !self.may_replace(path) {
            bail!("{} already exists; choose another name, or run with --force", path.display());
        }
        Ok(())
    }

    /// Fails now if any of these files could not be written later, and leaves them as they are.
    pub(crate) fn rehearse<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a Path>,
    ) -> anyhow::Result<()> {
        let mut files = BTreeSet::new();
        for path in paths {
            self.check(path)?;
            let file = resolved(path);
            draft_for(&file).map_err(|error| unwritable(path, &error))?;
            if !files.insert(file) {
                bail!("{} is named twice; give each output a file of its own", path.display());
            }
        }
        Ok(())
    }

    /// Replaces the file whole, or not at all.
    pub(crate) fn write(&mut self, path: &Path, contents: &[u8]) -> anyhow::Result<()> {
        self.check(path)?;
        interrupt::held_off(|| replace(&resolved(path), contents, self.may_replace(path)))
            .map_err(|error| unwritable(path, &error))?;
        self.adopt(path);
        Ok(())
    }

    /// Writes a [`state_file`], which needs no leave, and whose folder may not exist yet.
    pub(crate) fn write_state(&mut self, name: &str, contents: &[u8]) -> anyhow::Result<()> {
        let path = state_file(name)?;
        // If the folder can't be made, the write fails too, and names the file.
        let _ = path.parent().map(fs::create_dir_all);
        self.adopt(&path);
        self.write(&path, contents)
    }

    fn may_replace(&self, path: &Path) -> bool {
        self.force || self.own.contains(&resolved(path))
    }
}

pub(crate) fn is_same(a: &Path, b: &Path) -> bool {
    resolved(a) == resolved(b)
}

/// The file that `path` leads to, so that a link is written through and two spellings are one.
fn resolved(path: &Path) -> PathBuf {
    let through_link = || Ok::<_, io::Error>(path.with_file_name(fs::read_link(path)?));
    let file = fs::canonicalize(path).or_else(|_| through_link());
    file.or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn replace(path: &Path, contents: &[u8], may_replace: bool) -> io::Result<()> {
    let mut draft = draft_for(path)?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    // Another program may have made the file since it was checked.
    if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// An empty file beside `path`, fit to take its place.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    let existing = fs::metadata(path).ok().map(|file| file.permissions());
    if existing.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("it names a folder"));
    }
    if let Err(error) = fs::symlink_metadata(path)
        && error.kind() != io::ErrorKind::NotFound
    {
        return Err(error);
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    // Opened by hand, because a temporary file is otherwise private to its owner.
    let draft = tempfile::Builder::new()
        .prefix(".noughts-")
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(permissions) = existing {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}

fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("{} can't be written: {}", path.display(), cause(error))
}

/// The system's reason, without its error number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string().to_lowercase();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
