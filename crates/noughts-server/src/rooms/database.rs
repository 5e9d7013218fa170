//! The file that rooms are stored in: a redb database, with a text for each room.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use redb::backends::{FileBackend, InMemoryBackend};
use redb::{ReadableDatabase, ReadableTable, StorageBackend, TableDefinition};

const FILE: &str = "rooms.redb";
const LOCK_FILE: &str = "rooms.lock";
const FORMAT_VERSION: u64 = 1;
const FORMAT: TableDefinition<&str, u64> = TableDefinition::new("format");
const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");
/// Every room is in memory anyway, so only the pages that are being written are worth keeping.
const CACHE: usize = 2 << 20;

/// Why the rooms in a folder can't be used.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Another server has them.
    #[error("another server is using them")]
    InUse,
    /// A later release wrote them.
    #[error("they are in format version {0}, so they need a newer noughts")]
    Newer(u64),
    /// The file is not a sound database.
    #[error("{FILE} is damaged, or is not a database of rooms; restore it, or move it away")]
    Damaged,
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<redb::Error> for OpenError {
    fn from(error: redb::Error) -> Self {
        match error {
            redb::Error::Io(error) => Self::Io(error),
            redb::Error::DatabaseAlreadyOpen => Self::InUse,
            _ => Self::Damaged,
        }
    }
}

/// A room's id and its text.
pub(super) type Row = (String, String);

pub(super) struct Database {
    path: PathBuf,
    /// After a failed write, redb does nothing more until it is opened again.
    open: Option<redb::Database>,
    /// redb's own lock would let another server in between those two.
    _lock: File,
}

impl Database {
    /// Opens or makes the database in `folder`, and reads all of it.
    pub(super) fn open(folder: &Path) -> Result<(Self, Vec<Row>), OpenError> {
        create_private_folder(folder)?;
        let lock = File::create(folder.join(LOCK_FILE))?;
        lock.try_lock().map_err(|why| match why {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(why) => why.into(),
        })?;
        let path = folder.join(FILE);
        if !path.try_exists()? {
            create(&path)?;
        }
        let copy = checked_copy(&path)?;
        let rows = match format_version(&copy)? {
            Some(FORMAT_VERSION) => rows(&copy)?,
            Some(newer) if newer > FORMAT_VERSION => return Err(OpenError::Newer(newer)),
            _ => return Err(OpenError::Damaged),
        };
        Ok((Self { open: Some(open(&path)?), path, _lock: lock }, rows))
    }

    /// Stores each text, or removes the room where there is none. On success, all is on the disk.
    pub(super) fn write<'a>(
        &mut self,
        changes: impl Iterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Result<(), redb::Error> {
        let database = self.open.take().map_or_else(|| open(&self.path), Ok)?;
        let transaction = database.begin_write()?;
        let mut rooms = transaction.open_table(ROOMS)?;
        for (id, text) in changes {
            match text {
                Some(text) => rooms.insert(id, text)?,
                None => rooms.remove(id)?,
            };
        }
        drop(rooms);
        transaction.commit()?;
        self.open = Some(database);
        Ok(())
    }
}

/// The database in memory, with every checksum checked, since redb may panic on a damaged page
/// that it has trusted. The check writes, and a file that fails it must be left as it is.
fn checked_copy(path: &Path) -> Result<redb::Database, redb::Error> {
    let (bytes, copy) = (fs::read(path)?, InMemoryBackend::new());
    copy.set_len(bytes.len() as u64)?;
    copy.write(0, &bytes)?;
    let checked = redb::Builder::new().set_check_integrity_on_open(true).create_with_backend(copy);
    // No disk is involved, so even an error of reading is about the contents.
    checked.map_err(|why| redb::Error::Corrupted(why.to_string()))
}

fn open(path: &Path) -> Result<redb::Database, redb::Error> {
    Ok(redb::Builder::new().set_cache_size(CACHE).set_check_integrity_on_open(true).open(path)?)
}

/// It gets its name only once it is whole, so a crash can't leave one that looks damaged.
fn create(path: &Path) -> Result<(), redb::Error> {
    let draft = path.with_extension("new");
    let file = File::options().read(true).write(true).create(true).truncate(true).open(&draft)?;
    let database = redb::Builder::new().create_with_backend(FileBackend::new(file)?)?;
    let transaction = database.begin_write()?;
    transaction.open_table(FORMAT)?.insert("version", FORMAT_VERSION)?;
    transaction.open_table(ROOMS)?;
    transaction.commit()?;
    drop(database);
    Ok(fs::rename(draft, path)?)
}

fn format_version(database: &redb::Database) -> Result<Option<u64>, redb::Error> {
    let format = database.begin_read()?.open_table(FORMAT)?;
    Ok(format.get("version")?.map(|version| version.value()))
}

fn rows(database: &redb::Database) -> Result<Vec<Row>, redb::Error> {
    let rooms = database.begin_read()?.open_table(ROOMS)?;
    let rows =
        rooms.iter()?.map(|row| row.map(|(id, text)| (id.value().into(), text.value().into())));
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Whoever can read a room's id can enter it.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_format_is_refused_and_keeps_its_version() {
        let folder = tempfile::tempdir().unwrap();
        let (mut database, _) = Database::open(folder.path()).unwrap();
        let transaction = database.open.as_mut().unwrap().begin_write().unwrap();
        transaction.open_table(FORMAT).unwrap().insert("version", 2).unwrap();
        transaction.commit().unwrap();
        drop(database);
        for _ in 0..2 {
            assert!(matches!(Database::open(folder.path()), Err(OpenError::Newer(2))));
        }
    }
}
