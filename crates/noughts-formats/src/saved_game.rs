//! Saved games as TOML text. `docs/file-formats.md` describes the format.

use std::fmt::Display;
use std::str::FromStr;

use noughts_core::{
    Cause, Ending, Game, Mark, Notation, Numbering, Outcome, Rules, SavedGame, Setup, Size, excerpt,
};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// The newest version that is read. Version 2 adds `rule` and `[ending]`.
const VERSION: i64 = 2;

/// Why text is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SavedGameError {
    /// A line, counted from 1, can't be read for the reason given.
    #[error("line {0} is damaged or cut off: {1}")]
    Line(usize, String),
    /// A key that every saved game has is missing.
    #[error("`{0}` is missing, so this is not a whole saved game")]
    Missing(&'static str),
    /// A key has a value that can't be used, for the reason given.
    #[error("in `{0}`, {1}")]
    Value(&'static str, String),
    /// A key is unknown, or has a value of the wrong type.
    #[error("{0}")]
    Shape(String),
    /// A later release wrote the text, in this version of the format.
    #[error("it has version {0}, and this noughts reads up to {VERSION}; use a newer noughts")]
    NewerVersion(i64),
    /// A line, counted from 1, is sound, but the rule doesn't allow its move.
    #[error("in line {0}, {1}")]
    Unplayable(usize, String),
}

/// The file's keys, in the order written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: i64,
    size: Option<String>,
    in_a_row: Option<usize>,
    rule: Option<String>,
    first: Option<String>,
    from: Option<String>,
    moves: Option<Vec<String>>,
    numbering: Option<String>,
    names: Option<Vec<String>>,
    players: Option<Players>,
    ending: Option<EndingTable>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EndingTable {
    result: String,
    cause: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Players {
    o: Option<String>,
    x: Option<String>,
}

/// Writes the oldest version of the format that holds the game, so that the most programs
/// can read it.
pub fn to_toml(saved: &SavedGame) -> String {
    let start = saved.game.start();
    let from_empty = start.mark_count() == 0;
    let [o, x] = saved.players.clone();
    let ending = saved.game.ending().map(|Ending { outcome, cause }| EndingTable {
        result: outcome.word().to_owned(),
        cause: cause.to_string(),
    });
    let rule = start.rules().rule().unless_usual().map(|rule| rule.to_string());
    let document = Document {
        version: if ending.is_some() || rule.is_some() { 2 } else { 1 },
        size: Some(start.size().to_string()),
        in_a_row: Some(start.rules().in_a_row()),
        rule,
        first: from_empty.then(|| start.to_move().letter().to_string()),
        from: (!from_empty).then(|| start.to_string()),
        moves: Some(saved.game.moves().iter().map(ToString::to_string).collect()),
        numbering: saved.numbering.map(|numbering| numbering.to_string()),
        names: saved.names.clone().map(Vec::from),
        players: (o.is_some() || x.is_some()).then_some(Players { o, x }),
        ending,
    };
    toml::to_string(&document).expect("TOML holds strings, small numbers and lists of them")
}

/// Reads a saved game, and checks every move in it.
///
/// ```
/// let text = r#"
///     version = 1
///     size = "3x3"
///     in_a_row = 3
///     first = "o"
///     moves = ["a1", "b2"]
/// "#;
/// let saved = noughts_formats::from_toml(text)?;
/// assert_eq!(saved.game.position().to_string(), "o../.x./... o");
/// # Ok::<(), noughts_formats::SavedGameError>(())
/// ```
pub fn from_toml(text: &str) -> Result<SavedGame, SavedGameError> {
    let document = Document::parse(text)?;
    let numbering = document.numbering.as_deref().map(|n| parse("numbering", n)).transpose()?;
    let game = document.game(numbering.unwrap_or_default())?;
    let names = (document.names.map(<[String; 2]>::try_from).transpose())
        .map_err(|_| invalid("names", "there must be two: O's, then X's"))?;
    let players = document.players.map_or([None, None], |players| [players.o, players.x]);
    Ok(SavedGame { game, numbering, names, players })
}

impl Document {
    fn parse(text: &str) -> Result<Self, SavedGameError> {
        let text = text.trim_start_matches('\u{feff}');
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |at| at.start.min(text.len()))];
            let line = before.split(|&byte| byte == b'\n').count();
            SavedGameError::Line(line, error.message().to_owned())
        })?;
        let mut table = lower_case_keys(table)?;
        // The version comes first: a newer file may well have keys that are unknown here.
        match table.get("version").ok_or(SavedGameError::Missing("version"))?.as_integer() {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => return Err(SavedGameError::NewerVersion(newer)),
            _ => {
                return Err(invalid(
                    "version",
                    format!("the value must be a number from 1 to {VERSION}"),
                ));
            }
        }
        if let Some(size @ Value::Integer(_)) = table.get_mut("size") {
            *size = Value::String(size.to_string());
        }
        table.try_into().map_err(|error: toml::de::Error| {
            SavedGameError::Shape(error.to_string().trim_end().replace('\n', " "))
        })
    }

    fn game(&self, numbering: Numbering) -> Result<Game, SavedGameError> {
        let size = parse("size", self.size.as_ref().ok_or(SavedGameError::Missing("size"))?)?;
        let mut game = self.start(size)?;
        let notation = Notation::new(size, numbering).map_err(|why| invalid("numbering", why))?;
        let moves = self.moves.as_ref().ok_or(SavedGameError::Missing("moves"))?;
        for (entry, number) in moves.iter().zip(1..) {
            let bad_move = |why: &dyn Display| invalid("moves", format!("move {number}: {why}"));
            let cell = notation.parse(entry).map_err(|why| bad_move(&why))?;
            game.replay(cell, number == moves.len()).map_err(|why| bad_move(&why))?;
        }
        if let Some(table) = &self.ending {
            let ending = table.read().map_err(|why| invalid("ending", why))?;
            if !game.end(ending) && game.outcome() != Some(ending.outcome) {
                return Err(invalid("ending", "the result is not the one that the board shows"));
            }
        }
        Ok(game)
    }

    fn start(&self, size: Size) -> Result<Game, SavedGameError> {
        let rule = self.rule.as_deref().map(|name| parse("rule", name)).transpose()?;
        let in_a_row = Some(self.in_a_row.ok_or(SavedGameError::Missing("in_a_row"))?);
        let rules = Rules::new(size, in_a_row, rule.unwrap_or_default())
            .map_err(|why| invalid("in_a_row", why))?;
        match (&self.first, &self.from) {
            (Some(first), None) => Ok(Game::new(rules, parse::<Mark>("first", first)?)),
            (None, Some(from)) => {
                let setup: Setup = parse("from", from)?;
                if setup.size() != size {
                    let why = format!("the board is {}, but `size` is {size}", setup.size());
                    return Err(invalid("from", why));
                }
                setup.position(rules).map(Game::from).map_err(|why| invalid("from", why))
            }
            (Some(_), Some(_)) => Err(invalid("first", "`from` already says who moves; keep one")),
            (None, None) => Err(SavedGameError::Missing("first")),
        }
    }
}

impl EndingTable {
    fn read(&self) -> Result<Ending, String> {
        let (outcome, cause) = (self.result.parse()?, self.cause.parse()?);
        if outcome == Outcome::Draw && cause != Cause::Agreement {
            return Err(format!("a {cause} has a winner, so the result must be o or x"));
        }
        Ok(Ending { outcome, cause })
    }
}

/// Lets people who edit a file write `Size` or `[Players]`.
fn lower_case_keys(table: Table) -> Result<Table, SavedGameError> {
    let mut lowered = Table::new();
    for (key, value) in table {
        let value = match value {
            Value::Table(inner) => Value::Table(lower_case_keys(inner)?),
            other => other,
        };
        if lowered.insert(key.to_lowercase(), value).is_some() {
            return Err(SavedGameError::Shape(format!("`{}` is given twice", excerpt(&key))));
        }
    }
    Ok(lowered)
}

fn parse<T: FromStr<Err: Display>>(key: &'static str, text: &str) -> Result<T, SavedGameError> {
    text.parse().map_err(|why| invalid(key, why))
}

fn invalid(key: &'static str, why: impl Display) -> SavedGameError {
    SavedGameError::Value(key, why.to_string())
}
