//! Saved games, as they come from the page's storage, and how large a page lets them be.

use noughts_core::{ByMark, Mark, Numbering, SavedGame, Tree};
use noughts_formats::from_toml;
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

pub(crate) fn fit_for_a_page(mut saved: SavedGame) -> Result<SavedGame, Phrase> {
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
