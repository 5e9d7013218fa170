//! The messages between the page and its host, as JSON. `web/js/protocol.js` has the same types.

use noughts_core::{ByMark, Cell, Mark, RowsFrom, Rule};
use noughts_formats::to_toml;
use noughts_session::{
    Command, Event, GameId, Giver, Puzzling, Refusal, Score, Session, View, words,
};
use serde::{Deserialize, Serialize};

use crate::{RoomView, address};

/// A message from the page. Each gets exactly one [`Reply`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Its reply repeats this.
    pub id: u64,
    /// What is wanted.
    pub ask: Ask,
}

/// What the page can ask of its host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// Starts the game that this query sets up, such as `size=15&vs=easy`.
    Start(String),
    /// Goes on with a game.
    Resume {
        /// The text of its file.
        saved: String,
        /// How the games before it ended.
        #[serde(default)]
        score: Score,
        /// What can be put back, as in [`GameInfo::undone`].
        #[serde(default)]
        undone: Vec<Vec<Cell>>,
        /// The edge at which row 1 is.
        #[serde(default)]
        rows_from: RowsFrom,
        /// How the run of puzzles stood, if it was one.
        #[serde(default)]
        puzzle: Option<Puzzling>,
    },
    /// Gives the session a command.
    Command(Command),
    /// Changes what the sides are called.
    Rename(ByMark<String>),
    /// Changes the edge at which row 1 is.
    CountRows(RowsFrom),
}

/// A message to the page. It has an update, a refusal, or neither.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The id of the request, unless this is news that nobody asked for.
    pub to: Option<u64>,
    /// How things now stand.
    pub update: Option<Box<Update>>,
    /// Why nothing has changed.
    pub refusal: Option<Refusal>,
}

impl Reply {
    /// Tells the sender of the request `to` why nothing has changed.
    pub const fn refused(to: Option<u64>, why: Refusal) -> Self {
        Self { to, update: None, refusal: Some(why) }
    }

    /// The answer to a message that is no request.
    pub fn not_understood(why: &serde_json::Error) -> Self {
        Self::refused(None, Refusal::because(format!("a message is not understood: {why}")))
    }
}

/// All that the page shows and stores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// What to draw.
    pub view: View,
    /// The game, in the forms that are stored and shared.
    pub game: GameInfo,
    /// Whether the game has changed, and so is to be stored.
    pub is_changed: bool,
    /// A game that is no longer to be stored.
    pub discarded: Option<GameId>,
    /// What has just happened, for a face that tells a game as it goes.
    pub news: Vec<Event>,
    /// What was left out when the game was opened.
    pub notice: Option<String>,
    /// The room that the game is in, if it is in one.
    pub room: Option<RoomView>,
}

impl Update {
    /// What `viewer` is to be told of `session`, which has just returned `events`.
    pub fn new(session: &Session, viewer: Giver, events: &[Event]) -> Self {
        let is_news = |event: &&Event| {
            matches!(event, Event::Rematched | Event::Played { .. } | Event::Told { .. })
        };
        Self {
            view: session.view(viewer),
            game: GameInfo::of(session),
            is_changed: events.iter().any(|event| matches!(event, Event::Save(_))),
            discarded: events.iter().find_map(|event| match event {
                Event::Discard(id) => Some(*id),
                _ => None,
            }),
            news: events.iter().filter(is_news).cloned().collect(),
            notice: None,
            room: None,
        }
    }
}

/// The present game, as the page stores and shares it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameInfo {
    /// Tells it from the session's other games.
    pub id: GameId,
    /// The text of its file.
    pub saved: String,
    /// How the games before it ended.
    pub score: Score,
    /// The moves that each undo took back, so that a reload loses none.
    pub undone: Vec<Vec<Cell>>,
    /// How the run of puzzles stands, if it is one.
    pub puzzle: Option<Puzzling>,
    /// A few words that tell it from others in a list.
    pub description: String,
    /// The query of a link that holds it.
    pub link: String,
    /// How many in a row make a line.
    pub in_a_row: usize,
    /// What a line does.
    pub rule: Rule,
    /// Who moved first.
    pub first: Mark,
    /// The names, as they were given.
    pub names: ByMark<String>,
}

impl GameInfo {
    fn of(session: &Session) -> Self {
        let record = session.record();
        let position = record.saved.game.position();
        Self {
            id: record.id,
            saved: to_toml(&record.saved),
            score: record.score,
            undone: session.undone_moves(),
            puzzle: session.puzzling(),
            description: words::describe(&record.saved),
            link: address::link_to(&record.saved),
            in_a_row: position.rules().in_a_row(),
            rule: position.rules().rule(),
            first: position.first_mover(),
            names: record.saved.names.clone().unwrap_or_default().into(),
        }
    }
}
