//! A database's file, in which a read past the end is an error. On Windows, redb 4.1 tries such a
//! read for ever, so a file that was cut short would hang the server.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use redb::StorageBackend;
use redb::backends::FileBackend;

#[derive(Debug)]
pub(super) struct BoundedFile(FileBackend);

impl BoundedFile {
    /// An empty file is refused too, as redb would take it for a new database.
    pub(super) fn open(path: &Path) -> Result<Self, redb::Error> {
        let file = Self(FileBackend::new(File::options().read(true).write(true).open(path)?)?);
        file.read(0, &mut [0])?;
        Ok(file)
    }
}

impl StorageBackend for BoundedFile {
    fn read(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        if offset.saturating_add(out.len() as u64) > self.len()? {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        self.0.read(offset, out)
    }

    fn len(&self) -> io::Result<u64> {
        self.0.len()
    }

    fn set_len(&self, len: u64) -> io::Result<()> {
        self.0.set_len(len)
    }

    fn sync_data(&self) -> io::Result<()> {
        self.0.sync_data()
    }

    fn write(&self, offset: u64, data: &[u8]) -> io::Result<()> {
        self.0.write(offset, data)
    }

    fn close(&self) -> io::Result<()> {
        self.0.close()
    }
}
