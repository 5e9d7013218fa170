//! A game as just its moves: `h8 i9 h9`.

use noughts_core::{MoveList, SavedGame};

use crate::error::ReadError;
use crate::reader::Reader;
use crate::transcript::Transcript;

pub(crate) fn read(text: &str, reader: &Reader) -> Result<SavedGame, ReadError> {
    let list = text.parse().map_err(ReadError::because)?;
    let rules = reader.rules_for(&list)?;
    let transcript = Transcript {
        in_a_row: rules.in_a_row(),
        ..Transcript::of(&list, rules.size(), reader.rows_from)
    };
    let is_a_game = |line: &&str| line.parse::<MoveList>().is_ok_and(|it| it.cells().len() > 2);
    reader.replay(&transcript, rules.rule()).map_err(|mut error| {
        if text.lines().take(MoveList::TOO_MANY).filter(is_a_game).count() > 1 {
            error.why += "; if each line is an opening, it is for match --openings";
        }
        error
    })
}
