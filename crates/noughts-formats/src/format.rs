//! The list of formats. To add one, give it a module that reads and writes it, and enter it here
//! and in `records.rs`.

use noughts_core::{Mark, MoveList, RowsFrom, Rules, SavedGame};

use self::Feature::{
    AnyLength, Board, Clock, Ending, FirstMover, Opening, Passes, Rule, SetUp, Study, Undone,
};
use crate::error::ReadError;
use crate::records::Records;
use crate::saved_game::{self, to_toml};
use crate::transcript::GOMOKU_LINE;
use crate::{list, psq, sgf, svg};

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
    Clock,
    /// An opening rule, and the choices that were made under it.
    Opening,
    Passes,
    /// Variations, comments and properties.
    Study,
}

impl Format {
    /// The formats that are surest to be recognised come first.
    const ALL: [Self; 6] = [Self::Psq, Self::Sgf, Self::Svg, Self::Rif, Self::Toml, Self::List];

    /// How many bytes from the start of a text are looked at to tell its format.
    pub(crate) const TELLING_START: usize = 64 << 10;

    fn entry(self) -> Entry {
        match self {
            Self::Toml => Entry {
                extension: Some("toml"),
                recognises: is_like_toml,
                is_bare: saved_game::is_bare,
                write: Some(|saved, _| to_toml(saved)),
                holds: &[
                    AnyLength, SetUp, Board, Rule, Ending, FirstMover, Undone, Study, Clock,
                    Opening, Passes,
                ],
            },
            Self::Psq => Entry {
                extension: Some("psq"),
                recognises: |start| psq::after_magic(start).is_some(),
                is_bare: psq::is_bare,
                write: Some(|saved, _| psq::write(saved)),
                holds: &[Board, Undone],
            },
            Self::Sgf => Entry {
                extension: Some("sgf"),
                recognises: |start| {
                    // Other text may come first, but a saved game's comments may quote SGF too.
                    let may_be =
                        start.starts_with('(') || !is_like_toml(start) && !start.starts_with('<');
                    may_be && sgf::has_a_game(start)
                },
                is_bare: sgf::is_bare,
                write: Some(|saved, _| sgf::write(saved)),
                holds: &[SetUp, Board, Rule, Ending, Undone, Study, Clock, Opening, Passes],
            },
            Self::Rif => Entry {
                extension: Some("rif"),
                recognises: |start| start.starts_with('<'),
                is_bare: |_| false,
                write: None,
                holds: &[Ending],
            },
            Self::List => Entry {
                extension: None,
                recognises: list::is_list,
                is_bare: list::is_bare,
                write: Some(|saved, rows| format!("{}\n", MoveList::of(&saved.game, rows))),
                holds: &[AnyLength, SetUp, FirstMover],
            },
            Self::Svg => Entry {
                extension: Some("svg"),
                recognises: |start| start.starts_with("<svg"),
                is_bare: |_| false,
                write: Some(|saved, rows| svg::write(&saved.game, rows)),
                // Nobody goes on from a picture, so only a study is missed.
                holds: &[
                    AnyLength, SetUp, Board, Rule, Ending, FirstMover, Undone, Clock, Opening,
                    Passes,
                ],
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
        let end = (0..=Self::TELLING_START).rfind(|&end| start.is_char_boundary(end))?;
        Self::ALL.into_iter().find(|format| (format.entry().recognises)(&start[..end]))
    }

    /// The format to read `text` in. One that is like none is taken for what it is `named`.
    pub(crate) fn for_reading(text: &str, named: Self) -> Result<Self, ReadError> {
        Self::refuse_if_packed(text)?;
        let may_be_toml =
            || text.contains('=') && is_text(text) || "version".starts_with(text.trim());
        Err(ReadError::because(match Self::of(text).unwrap_or(named) {
            _ if text.trim().is_empty() => "it is empty",
            Self::Svg => "it is a picture, which is written but not read",
            Self::Toml if !may_be_toml() => {
                "it is not a saved game, SGF, a .psq or .rif file, or a list of moves"
            }
            format => return Ok(format),
        }))
    }

    /// Goes by as much of an archive's first bytes as any decoding leaves alone.
    pub(crate) fn refuse_if_packed(text: &str) -> Result<(), ReadError> {
        let archives = [("\u{1f}", "gzip"), ("PK\u{3}\u{4}", "zip"), ("BZh", "bzip2")];
        match archives.into_iter().find(|(start, _)| text.starts_with(start)) {
            Some((_, tool)) => {
                Err(ReadError::because(format!("it is packed by {tool}; unpack it first")))
            }
            None => Ok(()),
        }
    }

    /// Whether `text` holds nothing but what is read from it as games.
    pub fn is_bare(self, text: &str) -> bool {
        (self.entry().is_bare)(text)
    }

    /// Whether writing one game of `text` back over it would lose nothing that is there.
    pub fn can_rewrite(self, text: &str) -> bool {
        self.is_bare(text) && Records::of(text, self).is_ok_and(|games| games.count() == 1)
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
            // One that can set marks up goes on from the last pass.
            _ if has_a_pass(saved) && !holds.contains(&SetUp) => "holds no passes".to_owned(),
            (Some(write), _) => return Ok(write(saved, rows_from)),
        };
        Err(format!("{} {why}", self.noun()))
    }

    /// What this format leaves out of `saved` that would be missed.
    pub fn omission(self, saved: &SavedGame) -> Option<String> {
        let (SavedGame { game, undone, .. }, extras) = (saved, sgf::Extras::of(saved));
        let written_as_o =
            if self == Self::Sgf { sgf::black_in(saved) } else { game.start().first_mover() };
        let (holds, rules) = (self.entry().holds, game.start().rules());
        let usual_size = MoveList::of(game, RowsFrom::Top).usual_size(rules.rule());
        let needs = [
            (Ending, game.ending().is_some() && game.foul().is_none(), "how the game ended"),
            (Rule, rules.rule().unless_usual().is_some(), "the rule"),
            (Board, Rules::new(usual_size, None, rules.rule()) != Ok(rules), "the board"),
            (Undone, !undone.is_empty(), "the undone ones"),
            (FirstMover, written_as_o == Mark::X, "that X moved first"),
            (Opening, game.opening_rule().is_some(), "the opening rule"),
            (Passes, has_a_pass(saved), "their order before the last pass"),
            (Clock, saved.clock.is_some(), "the clock"),
            (Study, extras.variations, "the variations"),
            (Study, extras.comments, "the comments"),
            (Study, extras.properties, "SGF's other properties"),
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

fn has_a_pass(saved: &SavedGame) -> bool {
    !saved.game.asides().passes.is_empty()
}

/// A picture or an archive has control characters near its start.
fn is_text(text: &str) -> bool {
    !text.chars().take(20).any(|it| it.is_control() && !it.is_whitespace())
}

fn is_like_toml(start: &str) -> bool {
    start.starts_with('#') || start.lines().next().is_some_and(|line| line.contains('='))
}
