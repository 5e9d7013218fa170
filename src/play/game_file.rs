//! A game in a file. It is read by what it holds, and written as its name asks.

use std::fs::File;
use std::path::Path;

use anyhow::anyhow;
use noughts_core::{RowsFrom, SavedGame};
use noughts_formats::{Format, ReadError, Reader, Records, stops_short};

use crate::exit::{self, bad_input};
use crate::files;
use crate::words::say;
use noughts_words::Phrase;

/// RenjuNet's whole database is a tenth of this.
const LARGEST_DATABASE: u64 = 512 << 20;

/// Reads the game that `reader` asks for, and says nothing of what else the file holds.
pub(crate) fn load(path: &Path, reader: &Reader) -> anyhow::Result<SavedGame> {
    pick(path, &mut records(path)?, reader)
}

pub(super) fn parse(path: &Path, text: &str, reader: &Reader) -> anyhow::Result<SavedGame> {
    pick(path, &mut records_in(path, text)?, reader)
}

/// Every game in a file, one at a time.
pub(crate) fn records(path: &Path) -> anyhow::Result<Records<'static>> {
    let named = format_named(path).unwrap_or_default();
    let records = match length_of(path) {
        ..=files::LARGEST_TEXT => Records::of(files::read_text(path)?, named),
        length if length <= LARGEST_DATABASE => {
            Records::read(File::open(path).map_err(|why| files::unreadable(path, &why))?, named)
        }
        _ => {
            Err(ReadError::because("it is larger than the limit for a database, which is 512 MiB"))
        }
    };
    records.map_err(|why| unusable(path, &why))
}

/// The same for a file whose `text` has been read.
pub(crate) fn records_in<'a>(path: &Path, text: &'a str) -> anyhow::Result<Records<'a>> {
    Records::of(text, format_named(path).unwrap_or_default()).map_err(|why| unusable(path, &why))
}

pub(crate) fn is_too_large_to_hold(path: &Path) -> bool {
    length_of(path) > files::LARGEST_TEXT
}

fn length_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

pub(crate) fn pick(
    path: &Path,
    records: &mut Records,
    reader: &Reader,
) -> anyhow::Result<SavedGame> {
    let saved = records.pick(reader.index).and_then(|record| record.game(reader));
    saved.map_err(|why| unusable(path, &why))
}

/// Takes the game that `reader` asks for, and warns of any games or moves that it passes over.
pub(crate) fn pick_and_warn(
    path: &Path,
    mut records: Records,
    reader: &Reader,
) -> anyhow::Result<SavedGame> {
    let (saved, file) = (pick(path, &mut records, reader), path.display());
    if reader.index.is_none()
        && let games @ 2.. = 1 + records.count()
    {
        exit::warn(format!(
            "{file} has {games} games, and only the first is taken; \
             noughts games lists them, and --index picks one"
        ));
    }
    saved
        .iter()
        .filter_map(|it| shortfall(path, reader.index.map(usize::from), it))
        .for_each(exit::warn);
    saved
}

/// The warning for a game whose record has moves that aren't played.
pub(crate) fn shortfall(path: &Path, index: Option<usize>, saved: &SavedGame) -> Option<String> {
    let (index, number) = (index.unwrap_or(1), saved.game.position().mark_count());
    stops_short(saved).then(|| say!("file-stops-short", file = path, index, number))
}

pub(crate) fn unusable(path: &Path, why: &ReadError) -> anyhow::Error {
    bad_input(say!("file-unusable", file = path, why = why.to_string()))
}

/// A list or a picture counts its rows from the edge given.
pub(crate) fn text_for(
    path: &Path,
    format: Format,
    game: &SavedGame,
    rows_from: RowsFrom,
) -> anyhow::Result<String> {
    format.write(game, rows_from).map_err(|why| {
        anyhow!(say!("file-name-another", file = path, why = why.to_string(), endings = ".toml"))
    })
}

pub(crate) fn format_named(path: &Path) -> anyhow::Result<Format> {
    Format::named(&path.extension().unwrap_or_default().to_string_lossy()).map_err(|why| {
        let endings = Phrase::any_of(Format::extensions().map(|it| format!(".{it}")));
        bad_input(say!("file-name-another", file = path, why = why.to_string(), endings))
    })
}
