//! A game in a file. It is read by what it holds, and written as its name asks.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::anyhow;
use noughts_core::{RowsFrom, SavedGame, listed};
use noughts_formats::{Format, ReadError, Reader, from_renjunet};

use crate::exit::bad_input;
use crate::files;

/// RenjuNet's whole database is a tenth of this.
const LARGEST_DATABASE: u64 = 512 << 20;

pub(crate) fn load(path: &Path, reader: &Reader) -> anyhow::Result<SavedGame> {
    load_from_database(path, reader)
        .unwrap_or_else(|| parse(path, &files::read_text(path)?, reader))
}

/// `None` unless the file is a database that is too large to be read whole.
pub(super) fn load_from_database(
    path: &Path,
    reader: &Reader,
) -> Option<anyhow::Result<SavedGame>> {
    let length =
        path.metadata().ok().map(|file| file.len()).filter(|&it| it > files::LARGEST_TEXT)?;
    let mut source = BufReader::new(File::open(path).ok()?);
    let start = String::from_utf8_lossy(source.fill_buf().ok()?).into_owned();
    Format::of(&start).filter(|&format| format == Format::Rif)?;
    let read = match length {
        ..=LARGEST_DATABASE => from_renjunet(source, reader),
        _ => {
            Err(ReadError::because("it is larger than the limit for a database, which is 512 MiB"))
        }
    };
    Some(read.map_err(|why| unusable(path, &why)))
}

pub(super) fn parse(path: &Path, text: &str, reader: &Reader) -> anyhow::Result<SavedGame> {
    reader.game(text, format_named(path).unwrap_or_default()).map_err(|why| unusable(path, &why))
}

fn unusable(path: &Path, why: &ReadError) -> anyhow::Error {
    bad_input(format!("{} can't be used: {why}", path.display()))
}

/// A list or a picture counts its rows from the edge given.
pub(crate) fn text_for(
    path: &Path,
    format: Format,
    game: &SavedGame,
    rows_from: RowsFrom,
) -> anyhow::Result<String> {
    format
        .write(game, rows_from)
        .map_err(|why| anyhow!("{} can't be used: {why}; name a .toml file", path.display()))
}

pub(crate) fn format_named(path: &Path) -> anyhow::Result<Format> {
    Format::named(&path.extension().unwrap_or_default().to_string_lossy()).map_err(|why| {
        let ours = listed(Format::extensions().map(|it| format!(".{it}")), "or");
        bad_input(format!("{} can't be used: {why}; name a {ours} file", path.display()))
    })
}
