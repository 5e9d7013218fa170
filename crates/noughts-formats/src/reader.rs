//! Reading a game or a position, with what the text itself doesn't say.

use std::fmt;
use std::io::BufRead;
use std::num::NonZeroUsize;

use noughts_core::{Game, Mark, MoveList, Position, RowsFrom, Rule, Rules, SavedGame, Setup, Size};

use crate::transcript::Transcript;
use crate::{Format, from_psq, from_toml, rif, sgf};

/// What to take for whatever a text leaves unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    /// The board of a list of moves.
    pub size: Option<Size>,
    /// The length of a line, for a list or a position.
    pub in_a_row: Option<usize>,
    /// The rule, for a text that has none.
    pub rule: Option<Rule>,
    /// How a list counts its rows.
    pub rows_from: RowsFrom,
    /// Which of a file's games, from 1.
    pub index: Option<NonZeroUsize>,
}

/// Why a text can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The cause, as a clause.
    pub why: String,
    /// The rules under which it could be, if it names none itself.
    pub fitting: Vec<Rule>,
}

impl<T: Into<String>> From<T> for ReadError {
    fn from(why: T) -> Self {
        Self { why: why.into(), fitting: Vec::new() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.why)?;
        let flags = Vec::from_iter(self.fitting.iter().map(|rule| format!("--rule {rule}")));
        if flags.is_empty() { Ok(()) } else { write!(f, "; it would fit {}", flags.join(" or ")) }
    }
}

impl Reader {
    /// The format that `text` holds. One that is like none is taken for what it is `named`.
    pub fn format(&self, text: &str, named: Format) -> Format {
        Format::of(text, self.rows_from).unwrap_or(named)
    }

    /// Reads a game in any format, and checks every move in it.
    pub fn game(&self, text: &str, named: Format) -> Result<SavedGame, ReadError> {
        match self.format(text, named) {
            _ if text.trim().is_empty() => Err("it is empty".into()),
            Format::Rif => self.renjunet_game(text.as_bytes()),
            Format::Sgf => {
                let transcript = Transcript {
                    rows_from: self.rows_from,
                    ..sgf::read(text, self.games_to_skip())?
                };
                self.replay(&transcript, Rule::Freestyle)
            }
            _ if self.games_to_skip() > 0 => Err("it holds only one game".into()),
            Format::Toml if !text.contains('=') && !"version".starts_with(text.trim()) => {
                Err("it is not a saved game, SGF, a .psq or .rif file, or a list of moves".into())
            }
            Format::Toml => Ok(from_toml(text).map_err(|why| why.to_string())?),
            Format::Psq => self.under_a_rule(Rule::Freestyle, |rule| {
                from_psq(text, rule).map_err(|why| why.to_string())
            }),
            Format::List(_) => self.listed_game(text),
        }
    }

    fn listed_game(&self, text: &str) -> Result<SavedGame, ReadError> {
        let list: MoveList = text.parse().map_err(|why| format!("{why}"))?;
        let rule = self.rule.unwrap_or_default();
        let rules = self.rules_on(self.size.unwrap_or(list.usual_size(rule)), rule)?;
        let transcript = Transcript {
            in_a_row: rules.in_a_row(),
            ..Transcript::of(&list, rules.size(), self.rows_from)
        };
        let is_a_game = |line: &&str| line.parse::<MoveList>().is_ok_and(|it| it.cells().len() > 2);
        self.replay(&transcript, rule).map_err(|mut error| {
            if text.lines().filter(is_a_game).count() > 1 {
                error.why += "; if each line is an opening, it is for match --openings";
            }
            error
        })
    }

    /// Reads only as far as the game that is wanted, so the whole database need not fit in memory.
    pub fn renjunet_game(&self, source: impl BufRead) -> Result<SavedGame, ReadError> {
        self.replay(&rif::read(source, self.games_to_skip())?, Rule::Renju)
    }

    /// Reads a board, or a list of moves with O first.
    pub fn position(&self, text: &str) -> Result<Position, ReadError> {
        let rule = self.rule.unwrap_or_default();
        if !MoveList::is_meant_by(text) {
            let setup: Setup = text.parse().map_err(|why| format!("{why}"))?;
            let rules = self.rules_on(setup.size(), rule)?;
            return Ok(setup.position(rules).map_err(|why| why.to_string())?);
        }
        let list: MoveList = text.parse().map_err(|why| format!("{why}"))?;
        let mut game =
            Game::new(self.rules_on(self.size.unwrap_or(list.usual_size(rule)), rule)?, Mark::O);
        list.play_counting(self.rows_from, &mut game).map_err(|why| why.to_string())?;
        Ok(game.position().clone())
    }

    fn rules_on(&self, size: Size, rule: Rule) -> Result<Rules, String> {
        Rules::new(size, self.in_a_row, rule).map_err(|why| why.to_string())
    }

    fn games_to_skip(&self) -> usize {
        self.index.map_or(0, |index| index.get() - 1)
    }

    fn replay(&self, transcript: &Transcript, usual: Rule) -> Result<SavedGame, ReadError> {
        match &transcript.rule {
            Some(Ok(rule)) => Ok(transcript.replay(*rule)?),
            Some(Err(unknown)) if self.rule.is_none() => {
                Err(format!("its rule, \"{unknown}\", is not one that noughts plays; to read it under one that is, add --rule").into())
            }
            _ => self.under_a_rule(usual, |rule| transcript.replay(rule)),
        }
    }

    /// Reads under the rule that was given, or else the `usual` one.
    fn under_a_rule(
        &self,
        usual: Rule,
        read: impl Fn(Rule) -> Result<SavedGame, String>,
    ) -> Result<SavedGame, ReadError> {
        read(self.rule.unwrap_or(usual)).map_err(|why| {
            // Misère takes the same moves as freestyle, and is not what another program played.
            let fits = |&rule: &Rule| rule != Rule::Misere && read(rule).is_ok();
            ReadError { why, fitting: Rule::ALL.iter().copied().filter(fits).collect() }
        })
    }
}
