//! A running CRC-32, so that a checkpoint need not be held in memory to be checked.

use std::io::{self, Read, Write};

use crc32fast::Hasher;

/// A reader or a writer that keeps the checksum of all that has passed through it.
pub(super) struct Checksummed<T> {
    stream: T,
    hasher: Hasher,
}

impl<T> Checksummed<T> {
    pub(super) fn new(stream: T) -> Self {
        Self { stream, hasher: Hasher::new() }
    }

    pub(super) fn checksum(&self) -> u32 {
        self.hasher.clone().finalize()
    }
}

impl<T: Read> Read for Checksummed<T> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.stream.read(bytes).inspect(|&len| self.hasher.update(&bytes[..len]))
    }
}

impl<T: Write> Write for Checksummed<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).inspect(|&len| self.hasher.update(&bytes[..len]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
