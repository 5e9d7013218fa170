//! The games of a file, one at a time, so that a database need not fit in memory.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::iter;
use std::num::NonZeroUsize;

use noughts_core::SavedGame;

use crate::error::ReadError;
use crate::format::Format;
use crate::reader::Reader;
use crate::saved_game::from_toml;
use crate::text::decode_text;
use crate::{list, psq, rif, sgf};

/// The most bytes that are held at once: of a whole file, or of one game of a larger database.
pub const LARGEST_TEXT: usize = 16 << 20;

/// Every [`Record`] of a file, in order. To count them or to skip some plays no moves.
///
/// ```
/// use noughts_formats::{Format, Reader, Records};
///
/// let text = "(;GM[4];B[hh]) (;GM[4];B[hh];W[hh]) (;GM[4];B[aa])";
/// assert_eq!(Records::of(text, Format::Sgf)?.count(), 3);
/// let games = Records::of(text, Format::Sgf)?.map(|record| record.game(&Reader::default()));
/// assert!(games.map(|game| game.is_ok()).eq([true, false, true]));
/// # Ok::<(), noughts_formats::ReadError>(())
/// ```
pub struct Records<'a> {
    format: Format,
    rest: Box<dyn Iterator<Item = Result<Written, ReadError>> + 'a>,
}

/// One game of a file, whose moves have not been checked yet.
pub struct Record(Result<Written, ReadError>);

enum Written {
    Toml(String),
    Psq(String),
    List(String),
    /// Each game of a collection may have its own encoding.
    Sgf(Vec<u8>),
    Rif(rif::Game),
}

impl<'a> Records<'a> {
    /// Those of a text in any format. One that is like none is taken for what it is `named`.
    pub fn of(text: impl Into<Cow<'a, str>>, named: Format) -> Result<Self, ReadError> {
        let text = text.into();
        let format = Format::for_reading(&text, named)?;
        let only = |written| Box::new(iter::once(Ok(written)));
        let rest: Box<dyn Iterator<Item = _>> = match (format, text) {
            (Format::Toml, text) => only(Written::Toml(text.into_owned())),
            (Format::Psq, text) => only(Written::Psq(text.into_owned())),
            (Format::List, text) => Box::new(list::games(text).map(Written::List).map(Ok)),
            (_, Cow::Borrowed(text)) => return Self::in_database(format, text.as_bytes()),
            (_, Cow::Owned(text)) => return Self::in_database(format, Cursor::new(text)),
        };
        Ok(Self { format, rest })
    }

    /// The same for a file's bytes, in any encoding. Only a database may be past [`LARGEST_TEXT`].
    pub fn read(mut source: impl Read + 'a, named: Format) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        let limit = LARGEST_TEXT as u64 + 1;
        source.by_ref().take(limit).read_to_end(&mut start).map_err(ReadError::because)?;
        if start.len() <= LARGEST_TEXT {
            return Self::of(decode_text(&start), named);
        }
        let sample = String::from_utf8_lossy(&start[..Format::TELLING_START]);
        Format::refuse_if_packed(&sample)?;
        let format = Format::of(&sample).unwrap_or_default();
        Self::in_database(format, BufReader::new(Cursor::new(start).chain(source)))
    }

    fn in_database(format: Format, source: impl BufRead + 'a) -> Result<Self, ReadError> {
        let rest: Box<dyn Iterator<Item = _>> = match format {
            Format::Sgf => Box::new(sgf::games(source).map(|game| game.map(Written::Sgf))),
            Format::Rif => Box::new(rif::games(source).map(|game| game.map(Written::Rif))),
            _ => return Err(ReadError::because("it is larger than the limit of 16 MiB")),
        };
        Ok(Self { format, rest })
    }

    /// The format that they are in.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// Goes on to the record with this index, from 1, or else to the first.
    pub fn pick(&mut self, index: Option<NonZeroUsize>) -> Result<Record, ReadError> {
        let (wanted, mut passed, mut damage) = (index.map_or(1, NonZeroUsize::get), 0, None);
        for record in self {
            passed += 1;
            if passed == wanted {
                return Ok(record);
            }
            damage = record.0.err();
        }
        // Damage at the end may be why the game was not reached.
        Err(damage.unwrap_or_else(|| ReadError::no_such_game(wanted, passed)))
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.rest.next().map(Record)
    }
}

impl Record {
    /// Its game, with every move checked. The `reader`'s index plays no part.
    pub fn game(&self, reader: &Reader) -> Result<SavedGame, ReadError> {
        match self.0.as_ref().map_err(Clone::clone)? {
            Written::Toml(text) => from_toml(text),
            Written::Psq(text) => psq::read(text, reader),
            Written::List(text) => list::read(text, reader),
            Written::Sgf(bytes) => sgf::read(&decode_text(bytes), reader),
            Written::Rif(game) => game.replay(reader),
        }
    }

    /// Its own text, to go in a UTF-8 file, if it is well-formed SGF, even of a game that can't be
    /// played. This and what [`Format::Sgf`] writes make a collection when put end to end.
    pub fn original_sgf(&self) -> Option<String> {
        let Ok(Written::Sgf(bytes)) = &self.0 else { return None };
        sgf::copy(&decode_text(bytes)).ok()
    }
}
