//! A game as just its moves: `h8 i9 h9`.

mod sheet;

use std::borrow::Cow;
use std::iter;

use noughts_core::{Game, Mark, MoveList, MoveListError, SavedGame};

use self::sheet::{Sheet, tag_in};
use crate::error::ReadError;
use crate::reader::Reader;
use crate::transcript::Transcript;

/// The moves in a list as a site or a person has written it, without its tags or its result.
///
/// ```
/// assert_eq!(noughts_formats::moves_in("１）Ｈ８、Ｇ９ 1-0")?.to_string(), "h8 g9");
/// # Ok::<(), noughts_core::MoveListError>(())
/// ```
pub fn moves_in(text: &str) -> Result<MoveList, MoveListError> {
    Sheet::of(text).moves.parse()
}

/// Whether `text` starts as a list does, and so is meant as one, whatever is wrong with the rest.
pub fn is_list(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    tag_in(first_line).is_some() || MoveList::is_meant_by(&Sheet::of(first_line).moves)
}

/// Whether `text` has only moves, and no tags or result.
pub(crate) fn is_bare(text: &str) -> bool {
    text.parse::<MoveList>().is_ok()
}

/// The text of each game. A tag that comes after moves begins another.
pub(crate) fn games(text: Cow<str>) -> impl Iterator<Item = String> {
    let mut start = 0;
    iter::from_fn(move || {
        let mut has_moves = false;
        let is_this_games = |line: &&str| {
            let is_tag = tag_in(line).is_some();
            has_moves |= !is_tag && !line.trim().is_empty();
            !(is_tag && has_moves)
        };
        let game = String::from_iter(text[start..].split_inclusive('\n').take_while(is_this_games));
        start += game.len();
        (!game.is_empty()).then_some(game)
    })
}

pub(crate) fn read(text: &str, reader: &Reader) -> Result<SavedGame, ReadError> {
    let sheet = Sheet::of(text);
    let list: MoveList = sheet.moves.parse().map_err(ReadError::because)?;
    let rules = Reader { size: reader.size.or(sheet.size), ..*reader }.rules_for(&list)?;
    let start = match list.start() {
        Some(start) => start.position(rules, reader.rows_from).map_err(ReadError::because)?,
        None => Game::new(rules, Mark::O).start().clone(),
    };
    let (size, first) = (rules.size(), start.to_move());
    let next = if list.cells().len().is_multiple_of(2) { first } else { first.other() };
    let transcript = Transcript {
        in_a_row: rules.in_a_row(),
        set_up: size.cells().filter_map(|cell| Some((cell, start.mark_at(cell)?))).collect(),
        is_diagram: start.is_diagram(),
        first: Some(first),
        ending: sheet.ending(next),
        names: sheet.names,
        ..Transcript::of(&list, size, reader.rows_from)
    };
    let is_a_game = |line: &&str| line.parse::<MoveList>().is_ok_and(|it| it.cells().len() > 2);
    reader.replay(&transcript, rules.rule()).map_err(|mut error| {
        if text.lines().take(MoveList::TOO_MANY).filter(is_a_game).count() > 1 {
            error.why += "; if each line is an opening, it is for match --openings";
        }
        error
    })
}
