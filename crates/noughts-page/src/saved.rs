//! Saved games, as they come from the page's storage or from someone's file.

use noughts_core::{ByMark, Mark, Numbering, RowsFrom, Rules, SavedGame, Tree};
use noughts_formats::{Format, ReadError, Reader, decode_text, from_toml};
use noughts_session::{GameSetup, Seat};
use noughts_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::Agents;
use crate::opponent::Opponent;

/// Keeps every game within one message.
const LONGEST_NAME: usize = 200;
/// The same, in bytes, even where JSON doubles them.
const LARGEST_STUDY: usize = 200 << 10;

/// A game as a browser has stored it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "the stored game is damaged")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StoredGame {
    /// As the page was sent it.
    Game(Box<SavedGame>),
    /// As the text of its file, which is how version 1 of the page's storage has it.
    File(String),
}

/// A file in any format and encoding.
pub(crate) fn read_file(bytes: &[u8]) -> Result<Vec<SavedGame>, Phrase> {
    let text = decode_text(bytes);
    let readings = readings(Reader::default(), |reader| reader.game(&text, Format::Toml));
    readings
        .map_err(|why| phrase!("problem-bad-file", why))?
        .into_iter()
        .map(fit_for_a_page)
        .collect()
}

/// A page has no `--rule`. So if a text needs one, this has its game under each rule that fits.
fn readings(
    reader: Reader,
    read: impl Fn(Reader) -> Result<SavedGame, ReadError>,
) -> Result<Vec<SavedGame>, String> {
    match read(reader) {
        Ok(saved) => Ok(vec![saved]),
        Err(ReadError { why, fitting }) if fitting.is_empty() => Err(why),
        Err(ReadError { fitting, .. }) => {
            let under = |rule| read(Reader { rule: Some(rule), ..reader }).map_err(|it| it.why);
            fitting.into_iter().map(under).collect()
        }
    }
}

/// What was pasted, and the game that was on show.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paste {
    text: String,
    rules: Rules,
    rows_from: RowsFrom,
}

/// Like [`read_file`]. A list of moves or a position takes the rules that were on show, if it can.
pub(crate) fn read_paste(
    Paste { text, rules, rows_from }: Paste,
) -> Result<Vec<SavedGame>, Phrase> {
    let (size, in_a_row, rule) = (rules.size(), rules.in_a_row(), rules.rule());
    let read = |reader: Reader| match Format::of(&text) {
        Some(format) => reader.game(&text, format),
        None => reader.position(&text, false).map(|position| SavedGame::new(position.into())),
    };
    let usual = Reader { rows_from, rule: rule.unless_usual(), ..Reader::default() };
    let as_shown = read(Reader { size: Some(size), in_a_row: Some(in_a_row), ..usual });
    let saved = as_shown.ok().filter(|it| it.game.start().size() == size);
    let games = saved.map_or_else(|| readings(usual, read), |saved| Ok(vec![saved]));
    let games = games.map_err(|why| phrase!("problem-bad-paste", why))?;
    games.into_iter().map(|saved| fit_for_a_page(SavedGame { rows_from, ..saved })).collect()
}

fn fit_for_a_page(mut saved: SavedGame) -> Result<SavedGame, Phrase> {
    checked_names(saved.names.clone().unwrap_or_default().into())?;
    check_study(saved.study.as_ref(), 0)?;
    // Such a player is no use to a page anyway.
    for player in saved.players.iter_mut().flatten() {
        *player = player.chars().take(LONGEST_NAME).collect();
    }
    Ok(saved)
}

/// Refuses a study that would be too large with so many `more` bytes.
pub(crate) fn check_study(study: Option<&Tree>, more: usize) -> Result<(), Phrase> {
    let size = study.map_or(0, |it| it.to_string().len()) + more;
    if size > LARGEST_STUDY { Err(phrase!("problem-large-study")) } else { Ok(()) }
}

/// The set-up that goes on with `stored`, and a notice if one of its players can't be had here.
pub(crate) fn setup_from(
    stored: StoredGame,
    agents: &Agents,
) -> Result<(GameSetup, Option<Phrase>), Phrase> {
    let saved = match stored {
        StoredGame::Game(saved) => *saved,
        // The site has the full module read a file first, and sends it here only if that fails.
        _ if cfg!(feature = "starter") => {
            return Err(phrase!("problem-bad-game", why = "it is damaged"));
        }
        StoredGame::File(text) => {
            from_toml(&text).map_err(|why| phrase!("problem-bad-game", why = Phrase::text(why)))?
        }
    };
    let mut notice = None;
    let seats = ByMark::from_fn(|mark: Mark| {
        let name = saved.players[mark.index()].as_deref().unwrap_or(Seat::PERSON);
        Opponent::seat(name, saved.game.start().rules(), agents).unwrap_or_else(|_| {
            notice = Some(phrase!("problem-player-replaced", name, mark));
            Seat::Person
        })
    });
    let names = checked_names(saved.names.clone().unwrap_or_default().into())?;
    Ok((GameSetup { seats, names, ..page_setup(saved) }, notice))
}

/// Nothing is typed on a page, so cells have numbers only if a numbering was asked for.
pub fn page_setup(saved: SavedGame) -> GameSetup {
    let setup = GameSetup::from(saved);
    GameSetup { shows_numbers: setup.numbering != Numbering::default(), ..setup }
}

/// What a page may call the sides, or `None` if both are blank.
pub fn checked_names(names: ByMark<String>) -> Result<Option<ByMark<String>>, Phrase> {
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(phrase!("problem-long-name", longest = LONGEST_NAME));
    }
    let has_any = names.iter().any(|name| !name.trim().is_empty());
    Ok(has_any.then_some(names))
}
