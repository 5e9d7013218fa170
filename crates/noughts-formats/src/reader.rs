//! What a text leaves unsaid, and how that is filled in.

use std::num::NonZeroUsize;

use noughts_core::{Game, Mark, MoveList, Position, RowsFrom, Rule, Rules, SavedGame, Setup, Size};

use crate::error::ReadError;
use crate::format::Format;
use crate::list::{is_list, moves_in};
use crate::records::Records;
use crate::transcript::Transcript;

/// Many times what the largest board needs, however it is spaced.
const LONGEST_POSITION: usize = 64 << 10;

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

impl Reader {
    /// Reads a game in any format, and checks every move in it. A text that is like none is taken
    /// for what it is `named`.
    pub fn game(&self, text: &str, named: Format) -> Result<SavedGame, ReadError> {
        Records::of(text, named)?.pick(self.index)?.game(self)
    }

    /// Reads a board, or a list of moves. A board that `is_diagram` may have any counts of marks.
    pub fn position(&self, text: &str, is_diagram: bool) -> Result<Position, ReadError> {
        if is_list(text) {
            let list = moves_in(text).map_err(ReadError::because)?;
            let mut game = Game::new(self.rules_for(&list)?, Mark::O);
            list.play_in(&mut game, self.rows_from).map_err(ReadError::because)?;
            return Ok(game.position().clone());
        }
        if text.len() > LONGEST_POSITION {
            return Err(ReadError::because("the position is longer than the limit of 64 KiB"));
        }
        let setup: Setup = text.parse().map_err(ReadError::because)?;
        let rules = self.rules_on(setup.size())?;
        setup.checked(rules, is_diagram).map_err(ReadError::because)
    }

    pub(crate) fn rules_for(&self, list: &MoveList) -> Result<Rules, ReadError> {
        self.rules_on(self.size.unwrap_or(list.usual_size(self.rule.unwrap_or_default())))
    }

    fn rules_on(&self, size: Size) -> Result<Rules, ReadError> {
        Rules::new(size, self.in_a_row, self.rule.unwrap_or_default()).map_err(ReadError::because)
    }

    /// Plays `transcript` under its own rule, or else the one that was given, or else `usual`.
    pub(crate) fn replay(
        &self,
        transcript: &Transcript,
        usual: Rule,
    ) -> Result<SavedGame, ReadError> {
        if let Some(rule) = transcript.rule {
            return transcript.replay(rule).map_err(ReadError::because);
        }
        let saved = match &transcript.foreign_rule {
            Some(name) => Err(format!("its rule, \"{name}\", is not one that noughts plays")),
            None => transcript.replay(self.rule.unwrap_or(usual)),
        };
        saved.map_err(|why| {
            // Misère takes the same moves as freestyle, and is not what another program played.
            let fits = |&rule: &Rule| rule != Rule::Misere && transcript.replay(rule).is_ok();
            ReadError { why, fitting: Rule::ALL.iter().copied().filter(fits).collect() }
        })
    }
}
