//! The core's types as data for messages. Each is checked as it is read, so none can be illegal.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Cause, Cell, Ending, Game, Mark, Numbering, Outcome, RowsFrom, Rule, Rules, Setup, Size,
};

/// A small type is the text that people write for it.
macro_rules! as_text {
    ($type:ty, $write:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$write(*self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

as_text!(Cause, std::convert::identity);
as_text!(Cell, std::convert::identity);
as_text!(Size, std::convert::identity);
as_text!(Numbering, std::convert::identity);
as_text!(Rule, std::convert::identity);
as_text!(RowsFrom, std::convert::identity);
as_text!(Mark, Mark::letter);
as_text!(Outcome, Outcome::word);

/// [`Rules`], not yet checked.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RulesData {
    size: Size,
    in_a_row: usize,
    rule: Rule,
}

impl From<Rules> for RulesData {
    fn from(rules: Rules) -> Self {
        Self { size: rules.size(), in_a_row: rules.in_a_row(), rule: rules.rule() }
    }
}

impl TryFrom<RulesData> for Rules {
    type Error = crate::RulesError;

    fn try_from(RulesData { size, in_a_row, rule }: RulesData) -> Result<Self, Self::Error> {
        Self::new(size, Some(in_a_row), rule)
    }
}

/// A [`Game`], not yet checked.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct GameData {
    rules: Rules,
    /// The side that makes the first of the moves.
    first: Mark,
    /// The marks that were on the board before them.
    set_up: Vec<(Cell, Mark)>,
    moves: Vec<Cell>,
    ending: Option<Ending>,
}

impl From<Game> for GameData {
    fn from(game: Game) -> Self {
        let start = game.start();
        let set_up = start.size().cells().filter_map(|cell| Some((cell, start.mark_at(cell)?)));
        Self {
            rules: start.rules(),
            first: start.to_move(),
            set_up: set_up.collect(),
            moves: game.moves().to_vec(),
            ending: game.ending(),
        }
    }
}

impl TryFrom<GameData> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(data: GameData) -> Result<Self, Self::Error> {
        let start = Setup::new(data.rules.size(), data.set_up, Some(data.first));
        let mut game = Self::from(start.position(data.rules)?);
        data.moves.into_iter().try_for_each(|cell| game.play(cell))?;
        data.ending.map(|ending| game.end(ending));
        Ok(game)
    }
}
