//! RenjuNet's database: XML, with its players first and then every game.

use std::collections::HashMap;
use std::io::BufRead;

use noughts_core::{Ending, Mark, RowsFrom, Rule, SavedGame, Size};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::error::ReadError;
use crate::reader::Reader;
use crate::transcript::Transcript;

/// The database itself goes four deep.
const DEEPEST: usize = 32;
/// The most bytes in one tag or text, since the library holds each whole.
const LONGEST_PIECE: usize = 1 << 20;
/// The most bytes of players' tags that are remembered, which is many times what the database has.
const ROOM_FOR_PLAYERS: usize = 8 << 20;

/// Reads only as far as the game that is wanted, so the whole database need not fit in memory.
pub fn from_renjunet(source: impl BufRead, reader: &Reader) -> Result<SavedGame, ReadError> {
    let refusal = |why: &str| Err(ReadError::because(why));
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(source.take(0)), Vec::new());
    let (mut players, mut players_size, mut depth, mut games) = (HashMap::new(), 0, 0, 0);
    // The wanted game's heading once it has begun, and the text of its moves.
    let (mut wanted, mut moves, mut is_in_moves) = (None, String::new(), false);
    loop {
        buffer.clear();
        xml.get_mut().set_limit(LONGEST_PIECE as u64);
        let event = xml.read_event_into(&mut buffer);
        if xml.get_ref().limit() == 0 || moves.len() > LONGEST_PIECE {
            return refusal("its XML has a tag or a text that is longer than the limit of 1 MiB");
        }
        let event =
            event.map_err(|why| ReadError::because(format!("its XML is damaged: {why}")))?;
        depth += usize::from(matches!(event, Event::Start(_)));
        depth -= usize::from(matches!(event, Event::End(_)));
        match event {
            _ if depth > DEEPEST => return refusal("its XML is nested past the limit of 32"),
            Event::Start(tag) | Event::Empty(tag)
                if tag.name().0 == "player" && players_size < ROOM_FOR_PLAYERS =>
            {
                let name = format!("{} {}", attribute(&tag, "name"), attribute(&tag, "surname"));
                players.insert(attribute(&tag, "id"), name.trim().to_owned());
                players_size += tag.len();
            }
            Event::Start(tag) if tag.name().0 == "game" => {
                games += 1;
                wanted = (games == reader.wanted_game()).then(|| heading(&tag, &players));
            }
            Event::Start(tag) => is_in_moves = tag.name().0 == "move",
            Event::Text(text) if is_in_moves && wanted.is_some() => moves += &text,
            Event::End(tag) => match wanted.take_if(|_| tag.name().0 == "game") {
                Some((names, ending)) => {
                    let list = moves.parse().map_err(ReadError::because)?;
                    let played = Transcript::of(&list, Size::GOMOKU, RowsFrom::Bottom);
                    return reader.replay(&Transcript { names, ending, ..played }, Rule::Renju);
                }
                None => is_in_moves = false,
            },
            Event::Eof if depth > 0 => return refusal("its XML is cut short"),
            Event::Eof if games == 0 => {
                return refusal("it is XML or HTML, but has no RenjuNet game");
            }
            Event::Eof => return Err(ReadError::no_such_game(reader.wanted_game(), games)),
            _ => {}
        }
    }
}

/// The players' names, and the result.
fn heading(game: &BytesStart, players: &HashMap<String, String>) -> ([String; 2], Option<Ending>) {
    // It doesn't say how a game ended, and most that end off the board do so by resignation.
    let ending = match attribute(game, "bresult").trim() {
        "1" | "1.0" => Some(Ending::resignation(Mark::X)),
        "0" | "0.0" => Some(Ending::resignation(Mark::O)),
        "0.5" => Some(Ending::AGREED_DRAW),
        _ => None,
    };
    let name = |side| players.get(&attribute(game, side)).cloned().unwrap_or_default();
    (["black", "white"].map(name), ending)
}

/// Blank if it is missing.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let found = tag.try_get_attribute(name).ok().flatten();
    found
        .and_then(|it| Some(it.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned()))
        .unwrap_or_default()
}
