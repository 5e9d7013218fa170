//! Saved games, as they come from the page's storage or from someone's file.

use noughts_core::{ByMark, Game, Mark, Numbering, RowsFrom, Rule, SavedGame, Size};
use noughts_formats::{Format, ReadError, Reader};
use noughts_formats::{decode_text, from_toml, to_toml};
use noughts_session::text::sentence;
use noughts_session::{GameSetup, Refusal, Score, Seat};
use serde::Deserialize;

use crate::Agents;
use crate::opponent::Opponent;

/// Keeps every game within one message.
const LONGEST_NAME: usize = 200;

/// A file in any format and encoding, as the text that [`setup_from`] takes. A page has no flags,
/// so one that names no rule is read under the first that fits.
pub(crate) fn read_file(bytes: &[u8]) -> Result<String, Refusal> {
    let text = decode_text(bytes);
    let read = |rule| Reader { rule, ..Reader::default() }.game(&text, Format::Toml);
    let saved = read(None)
        .or_else(|why| why.fitting.first().map_or(Err(why.clone()), |&it| read(Some(it))));
    as_text(saved, "this file")
}

/// What was pasted, and the game that was on show.
#[derive(Deserialize)]
struct Paste {
    text: String,
    size: Size,
    in_a_row: usize,
    rule: Rule,
    rows_from: RowsFrom,
}

/// Like [`read_file`]. A list of moves or a position takes the rules that were on show, if it can.
pub(crate) fn read_paste(json: &[u8]) -> Result<String, Refusal> {
    let Paste { text, size, in_a_row, rule, rows_from } =
        serde_json::from_slice(json).map_err(Refusal::because)?;
    let read = |reader: Reader| match Format::of(&text, rows_from) {
        Some(format) => reader.game(&text, format),
        None => reader.position(&text).map(|position| SavedGame::new(position.into())),
    };
    let usual = Reader { rows_from, rule: rule.unless_usual(), ..Reader::default() };
    let as_shown = read(Reader { size: Some(size), in_a_row: Some(in_a_row), ..usual });
    as_text(
        as_shown.ok().filter(|it| it.game.start().size() == size).map_or_else(|| read(usual), Ok),
        "that",
    )
}

fn as_text(read: Result<SavedGame, ReadError>, source: &str) -> Result<String, Refusal> {
    let refusal = |why| Refusal::because(format!("{source} can't be opened: {why}"));
    let mut saved = read.map_err(|error| refusal(error.why))?;
    checked_names(saved.names.clone().unwrap_or_default().into()).map_err(refusal)?;
    // Such a player is no use to a page anyway.
    for player in saved.players.iter_mut().flatten() {
        *player = player.chars().take(LONGEST_NAME).collect();
    }
    Ok(to_toml(&saved))
}

/// The set-up that goes on with `text`, and a notice if one of its players can't be had here.
pub(crate) fn setup_from(
    text: &str,
    score: Score,
    agents: &Agents,
) -> Result<(GameSetup, Option<String>), Refusal> {
    let refusal = |why| Refusal::because(format!("this game can't be opened: {why}"));
    let saved = from_toml(text).map_err(|why| refusal(why.to_string()))?;
    let mut notice = None;
    let seats = ByMark::from_fn(|mark: Mark| {
        let name = saved.players[mark.index()].as_deref().unwrap_or(Seat::PERSON);
        Opponent::seat(name, saved.game.start().rules(), agents).unwrap_or_else(|_| {
            notice = Some(sentence(format!("a page can't run {name}, so a person plays {mark}")));
            Seat::Person
        })
    });
    let setup = GameSetup {
        seats,
        names: checked_names(saved.names.unwrap_or_default().into()).map_err(refusal)?,
        score,
        ..page_setup(saved.game, saved.numbering.unwrap_or_default())
    };
    Ok((setup, notice))
}

/// Nothing is typed on a page, so cells have numbers only if a numbering was asked for.
pub fn page_setup(game: Game, numbering: Numbering) -> GameSetup {
    let shows_numbers = numbering != Numbering::default();
    GameSetup { numbering, shows_numbers, ..GameSetup::for_two(game) }
}

/// A saved game's text, as SGF.
pub(crate) fn as_sgf(text: &[u8]) -> Result<String, Refusal> {
    let saved = from_toml(&decode_text(text)).map_err(Refusal::because)?;
    Format::Sgf.write(&saved).map_err(Refusal::because)
}

/// What a page may call the sides, or `None` if both are blank.
pub fn checked_names(names: ByMark<String>) -> Result<Option<ByMark<String>>, String> {
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(format!("a name may have up to {LONGEST_NAME} characters"));
    }
    let has_any = names.iter().any(|name| !name.trim().is_empty());
    Ok(has_any.then_some(names))
}
