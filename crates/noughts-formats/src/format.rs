//! The list of formats. To add one, give it a module that reads and writes it, and enter it here.

use noughts_core::{Mark, MoveList, RowsFrom, Rules, SavedGame};

use self::Feature::{AnyLength, Board, Ending, FirstMover, ManyGames, Rule, SetUp};
use crate::error::ReadError;
use crate::reader::Reader;
use crate::saved_game::{from_toml, to_toml};
use crate::transcript::GOMOKU_LINE;
use crate::{list, psq, rif, sgf};

/// A way to write a game down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Our own, which holds everything.
    #[default]
    Toml,
    /// Piskvork's.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// RenjuNet's database, which is only read.
    Rif,
    /// Just the moves, with rows counted from this edge.
    List(RowsFrom),
}

/// All that is particular to one format.
struct Entry {
    extension: Option<&'static str>,
    /// Whether a text, with no white space before it, starts as this format does.
    recognises: fn(&str) -> bool,
    read: fn(&str, &Reader) -> Result<SavedGame, ReadError>,
    /// `None` if the format is only read.
    write: Option<fn(&SavedGame, RowsFrom) -> String>,
    holds: &'static [Feature],
}

/// What some formats hold, and others don't.
#[derive(PartialEq)]
enum Feature {
    /// Lines of another length than five.
    AnyLength,
    /// Marks on the board before the first move.
    SetUp,
    Board,
    Rule,
    Ending,
    FirstMover,
    ManyGames,
}

impl Format {
    /// The formats that are surest to be recognised come first.
    const fn all(rows_from: RowsFrom) -> [Self; 5] {
        [Self::Psq, Self::Sgf, Self::Rif, Self::Toml, Self::List(rows_from)]
    }

    fn entry(self) -> Entry {
        match self {
            Self::Toml => Entry {
                extension: Some("toml"),
                recognises: |start| start.starts_with('#') || first_line(start).contains('='),
                read: |text, _| from_toml(text),
                write: Some(|saved, _| to_toml(saved)),
                holds: &[AnyLength, SetUp, Board, Rule, Ending, FirstMover],
            },
            Self::Psq => Entry {
                extension: Some("psq"),
                recognises: |start| psq::after_magic(start).is_some(),
                read: psq::read,
                write: Some(|saved, _| psq::write(&saved.game)),
                holds: &[Board],
            },
            Self::Sgf => Entry {
                extension: Some("sgf"),
                recognises: |start| start.starts_with('(') && start[1..].trim().starts_with(';'),
                read: sgf::read,
                write: Some(|saved, _| sgf::write(saved)),
                holds: &[SetUp, Board, Rule, Ending, ManyGames],
            },
            Self::Rif => Entry {
                extension: Some("rif"),
                recognises: |start| start.starts_with('<'),
                read: |text, reader| rif::from_renjunet(text.as_bytes(), reader),
                write: None,
                holds: &[Ending, ManyGames],
            },
            Self::List(_) => Entry {
                extension: None,
                recognises: |start| MoveList::is_meant_by(first_line(start)),
                read: list::read,
                write: Some(|saved, rows| format!("{}\n", MoveList::of(&saved.game, rows))),
                holds: &[AnyLength],
            },
        }
    }

    /// The format that a file name's extension asks for.
    pub fn named(extension: &str) -> Self {
        let extension = extension.to_ascii_lowercase();
        let is_named = |format: &Self| format.entry().extension == Some(&extension);
        Self::all(RowsFrom::Top).into_iter().find(is_named).unwrap_or_default()
    }

    /// The format that `text` starts like, if any.
    pub fn of(text: &str, rows_from: RowsFrom) -> Option<Self> {
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Self::all(rows_from).into_iter().find(|format| (format.entry().recognises)(start))
    }

    /// The text of `saved`, or why this format can't hold it.
    pub fn write(self, saved: &SavedGame) -> Result<String, String> {
        let rows_from = if let Self::List(rows_from) = self { rows_from } else { RowsFrom::Top };
        let (Entry { write, holds, .. }, start) = (self.entry(), saved.game.start());
        let why = match (write, start.rules().in_a_row()) {
            (None, _) => "is read, but not written".to_owned(),
            (_, length) if length != GOMOKU_LINE && !holds.contains(&AnyLength) => {
                format!("holds only games of 5 in a row, not {length}")
            }
            _ if start.mark_count() > 0 && !holds.contains(&SetUp) => {
                "holds only games that began on the empty board".to_owned()
            }
            (Some(write), _) => return Ok(write(saved, rows_from)),
        };
        Err(format!("{} {why}", self.noun()))
    }

    /// What this format leaves out of `saved` that would change how it goes on.
    pub fn omission(self, SavedGame { game, .. }: &SavedGame) -> Option<String> {
        let (holds, rules) = (self.entry().holds, game.start().rules());
        let usual_size = MoveList::of(game, RowsFrom::Top).usual_size(rules.rule());
        let needs = [
            (Ending, game.ending().is_some(), "how the game ended"),
            (Rule, rules.rule().unless_usual().is_some(), "the rule"),
            (Board, Rules::new(usual_size, None, rules.rule()) != Ok(rules), "the board"),
            (FirstMover, game.start().first_mover() == Mark::X, "that X moved first"),
        ];
        let unmet = needs.iter().filter(|(feature, needed, _)| *needed && !holds.contains(feature));
        let omitted = Vec::from_iter(unmet.map(|&(_, _, words)| words));
        let all = if omitted.len() == 1 { "both" } else { "it all" };
        let omitted = Some(omitted.join(" or ")).filter(|it| !it.is_empty())?;
        Some(format!("{} has the moves, but not {omitted}; a .toml file has {all}", self.noun()))
    }

    fn noun(self) -> String {
        self.entry().extension.map_or("a list".to_owned(), |it| format!("the .{it} format"))
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

impl Reader {
    /// Reads a game in any format, and checks every move in it. A text that is like none is taken
    /// for what it is `named`.
    pub fn game(&self, text: &str, named: Format) -> Result<SavedGame, ReadError> {
        let format = Format::of(text, self.rows_from).unwrap_or(named);
        let why = if text.trim().is_empty() {
            "it is empty"
        } else if self.wanted_game() > 1 && !format.entry().holds.contains(&ManyGames) {
            "it holds only one game"
        } else if format == Format::Toml
            && !text.contains('=')
            && !"version".starts_with(text.trim())
        {
            "it is not a saved game, SGF, a .psq or .rif file, or a list of moves"
        } else {
            return (format.entry().read)(text, self);
        };
        Err(ReadError::because(why))
    }
}
