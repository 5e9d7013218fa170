//! The list of formats. To add one, give it a module that reads and writes it, and enter it here.

use noughts_core::{Mark, MoveList, RowsFrom, Rules, SavedGame};

use self::Feature::{AnyLength, Board, Ending, FirstMover, ManyGames, Rule, SetUp, Undone};
use crate::error::ReadError;
use crate::reader::Reader;
use crate::saved_game::{from_toml, to_toml};
use crate::transcript::GOMOKU_LINE;
use crate::{list, psq, rif, sgf, svg};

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
    /// Just the moves.
    List,
    /// A picture, which is only written.
    Svg,
}

/// The extensions of common formats that are not ours. Their programs would not open a saved game.
const FOREIGN: &str = "bmp csv doc docx gif htm html jpeg jpg json lib md pdf pgn png pos rec tif \
                       tiff tsv webp xls xlsx xml yaml yml zip";

/// All that is particular to one format.
struct Entry {
    extension: Option<&'static str>,
    /// Whether a text, with no white space before it, starts as this format does.
    recognises: fn(&str) -> bool,
    read: fn(&str, &Reader) -> Result<SavedGame, ReadError>,
    /// Whether a text holds nothing but what is read from it, and so may be written over.
    is_bare: fn(&str) -> bool,
    /// `None` if the format is only read. Rows count from the edge given, where people see them.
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
    Undone,
    ManyGames,
}

impl Format {
    /// The formats that are surest to be recognised come first.
    const ALL: [Self; 6] = [Self::Psq, Self::Sgf, Self::Svg, Self::Rif, Self::Toml, Self::List];

    fn entry(self) -> Entry {
        match self {
            Self::Toml => Entry {
                extension: Some("toml"),
                recognises: |start| start.starts_with('#') || first_line(start).contains('='),
                read: |text, _| from_toml(text),
                is_bare: |_| true,
                write: Some(|saved, _| to_toml(saved)),
                holds: &[AnyLength, SetUp, Board, Rule, Ending, FirstMover, Undone],
            },
            Self::Psq => Entry {
                extension: Some("psq"),
                recognises: |start| psq::after_magic(start).is_some(),
                read: psq::read,
                is_bare: psq::is_bare,
                write: Some(|saved, _| psq::write(saved)),
                holds: &[Board, Undone],
            },
            Self::Sgf => Entry {
                extension: Some("sgf"),
                recognises: |start| start.starts_with('(') && start[1..].trim().starts_with(';'),
                read: sgf::read,
                is_bare: sgf::is_bare,
                write: Some(|saved, _| sgf::write(saved)),
                holds: &[SetUp, Board, Rule, Ending, Undone, ManyGames],
            },
            Self::Rif => Entry {
                extension: Some("rif"),
                recognises: |start| start.starts_with('<'),
                read: |text, reader| rif::from_renjunet(text.as_bytes(), reader),
                is_bare: |_| false,
                write: None,
                holds: &[Ending, ManyGames],
            },
            Self::List => Entry {
                extension: None,
                recognises: |start| MoveList::is_meant_by(first_line(start)),
                read: list::read,
                is_bare: |_| true,
                write: Some(|saved, rows| format!("{}\n", MoveList::of(&saved.game, rows))),
                holds: &[AnyLength],
            },
            Self::Svg => Entry {
                extension: Some("svg"),
                recognises: |start| start.starts_with("<svg"),
                read: |_, _| {
                    Err(ReadError::because("it is a picture, which is written but not read"))
                },
                is_bare: |_| false,
                write: Some(|saved, rows| svg::write(&saved.game, rows)),
                // Nobody goes on from a picture, so nothing is missed.
                holds: &[AnyLength, SetUp, Board, Rule, Ending, FirstMover, Undone],
            },
        }
    }

    /// The format that a file name's extension asks for. One that means no format gets our own.
    pub fn named(extension: &str) -> Result<Self, String> {
        let extension = extension.to_ascii_lowercase();
        if FOREIGN.split(' ').any(|foreign| foreign == extension) {
            return Err(format!("noughts doesn't write .{extension} files"));
        }
        let is_named = |format: &Self| format.entry().extension == Some(&extension);
        Ok(Self::ALL.into_iter().find(is_named).unwrap_or_default())
    }

    /// The extension of each format that is written.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().filter_map(|it| it.entry().write.and(it.entry().extension))
    }

    /// The format that `text` starts like, if any.
    pub fn of(text: &str) -> Option<Self> {
        let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Self::ALL.into_iter().find(|format| (format.entry().recognises)(start))
    }

    /// Whether writing the game in `text` back over it would lose nothing that is there.
    pub fn can_rewrite(self, text: &str) -> bool {
        (self.entry().is_bare)(text)
    }

    /// The text of `saved`, or why this format can't hold it. A list or a picture counts its rows
    /// from the edge given.
    pub fn write(self, saved: &SavedGame, rows_from: RowsFrom) -> Result<String, String> {
        let (Entry { write, holds, .. }, start) = (self.entry(), saved.game.start());
        let why = match (write, start.rules().in_a_row()) {
            (None, _) => "is read, but not written".to_owned(),
            (_, length) if length != GOMOKU_LINE && !holds.contains(&AnyLength) => {
                format!("holds only games of 5 in a row, not {length}")
            }
            _ if !start.is_usual_start() && !holds.contains(&SetUp) => {
                "holds only games that began on the empty board".to_owned()
            }
            (Some(write), _) => return Ok(write(saved, rows_from)),
        };
        Err(format!("{} {why}", self.noun()))
    }

    /// What this format leaves out of `saved` that would change how it goes on.
    pub fn omission(self, SavedGame { game, undone, .. }: &SavedGame) -> Option<String> {
        let (holds, rules) = (self.entry().holds, game.start().rules());
        let usual_size = MoveList::of(game, RowsFrom::Top).usual_size(rules.rule());
        let needs = [
            (Ending, game.ending().is_some() && game.foul().is_none(), "how the game ended"),
            (Rule, rules.rule().unless_usual().is_some(), "the rule"),
            (Board, Rules::new(usual_size, None, rules.rule()) != Ok(rules), "the board"),
            (Undone, !undone.is_empty(), "the undone ones"),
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

/// A picture or an archive has control characters near its start.
fn is_text(text: &str) -> bool {
    !text.chars().take(20).any(|it| it.is_control() && !it.is_whitespace())
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

impl Reader {
    /// Reads a game in any format, and checks every move in it. A text that is like none is taken
    /// for what it is `named`.
    pub fn game(&self, text: &str, named: Format) -> Result<SavedGame, ReadError> {
        let format = Format::of(text).unwrap_or(named);
        let why = if text.trim().is_empty() {
            "it is empty"
        } else if self.wanted_game() > 1 && !format.entry().holds.contains(&ManyGames) {
            "it holds only one game"
        } else if format == Format::Toml
            && !(text.contains('=') && is_text(text))
            && !"version".starts_with(text.trim())
        {
            "it is not a saved game, SGF, a .psq or .rif file, or a list of moves"
        } else {
            return (format.entry().read)(text, self);
        };
        Err(ReadError::because(why))
    }
}
