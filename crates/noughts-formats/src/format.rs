//! Telling formats apart, and writing them.

use noughts_core::{Mark, MoveList, RowsFrom, SavedGame};

use crate::{sgf, to_psq, to_toml};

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

impl Format {
    /// The format that a file name's extension asks for.
    pub fn named(extension: &str) -> Self {
        match extension.to_ascii_lowercase().as_str() {
            "psq" => Self::Psq,
            "sgf" => Self::Sgf,
            "rif" => Self::Rif,
            _ => Self::Toml,
        }
    }

    /// The format that `text` starts like, if any.
    pub fn of(text: &str, rows_from: RowsFrom) -> Option<Self> {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let first_line = text.lines().next()?;
        Some(match text.as_bytes() {
            start if start.get(..9).is_some_and(|it| it.eq_ignore_ascii_case(b"Piskvorky")) => {
                Self::Psq
            }
            [b'(', ..] if text[1..].trim_start().starts_with(';') => Self::Sgf,
            [b'#', ..] => Self::Toml,
            [b'<', ..] => Self::Rif,
            _ if first_line.contains('=') => Self::Toml,
            _ if MoveList::is_meant_by(first_line) => Self::List(rows_from),
            _ => return None,
        })
    }

    /// The text of `saved`, or why this format can't hold it.
    pub fn write(self, saved: &SavedGame) -> Result<String, String> {
        let game = &saved.game;
        match self {
            Self::Toml => Ok(to_toml(saved)),
            Self::Psq => to_psq(saved).map_err(|why| why.to_string()),
            Self::Sgf => sgf::write(saved),
            Self::Rif => Err("a .rif file is read, but not written".to_owned()),
            Self::List(_) if game.start().mark_count() > 0 => {
                Err("a list of moves holds only games that began on the empty board".to_owned())
            }
            Self::List(rows_from) => Ok(format!("{}\n", MoveList::of(game, rows_from))),
        }
    }

    /// What this format leaves out of `saved` that would change how it goes on.
    pub fn omission(self, saved: &SavedGame) -> Option<String> {
        let (game, rules) = (&saved.game, saved.game.start().rules());
        let is_list = matches!(self, Self::List(_));
        let kind = match self {
            Self::Toml | Self::Rif => return None,
            Self::Psq => "a .psq file",
            Self::Sgf => "an .sgf file",
            Self::List(_) => "a list",
        };
        let usual = MoveList::of(game, RowsFrom::Top).usual_size(rules.rule());
        let usual = noughts_core::Rules::new(usual, None, rules.rule());
        let omissions = [
            (self != Self::Sgf && game.ending().is_some(), "how the game ended"),
            (self != Self::Sgf && rules.rule().unless_usual().is_some(), "the rule"),
            (is_list && usual != Ok(rules), "the board"),
            (game.start().first_mover() == Mark::X, "that X moved first"),
        ];
        let omitted: Vec<_> = omissions.iter().filter(|it| it.0).map(|it| it.1).collect();
        let all = if omitted.len() == 1 { "both" } else { "it all" };
        let omitted = Some(omitted.join(" or ")).filter(|it| !it.is_empty())?;
        Some(format!("{kind} has the moves, but not {omitted}; a .toml file has {all}"))
    }
}
