//! RenjuNet's database: XML, with its players first and then every game.

use std::collections::HashMap;
use std::io::BufRead;

use noughts_core::{Ending, Mark, MoveList, RowsFrom, Size};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::transcript::Transcript;

/// The database itself goes four deep.
const DEEPEST: usize = 32;
/// Many times what the database has, and a bound on the memory that their names take.
const MOST_PLAYERS: usize = 200_000;

pub(crate) fn read(source: impl BufRead, games_to_skip: usize) -> Result<Transcript, String> {
    let (mut reader, mut buffer) = (Reader::from_reader(source), Vec::new());
    let (mut players, mut depth, mut games) = (HashMap::new(), 0, 0);
    // The wanted game once it has begun, and the text of its moves.
    let (mut wanted, mut moves, mut is_in_moves) = (None::<Transcript>, String::new(), false);
    loop {
        buffer.clear();
        let event = reader
            .read_event_into(&mut buffer)
            .map_err(|why| format!("its XML is damaged: {why}"))?;
        depth += usize::from(matches!(event, Event::Start(_)));
        depth -= usize::from(matches!(event, Event::End(_)));
        match event {
            _ if depth > DEEPEST => {
                return Err(format!("its XML is nested past the limit of {DEEPEST}"));
            }
            Event::Start(tag) | Event::Empty(tag)
                if tag.name().0 == "player" && players.len() < MOST_PLAYERS =>
            {
                let name = format!("{} {}", attribute(&tag, "name"), attribute(&tag, "surname"));
                players.insert(attribute(&tag, "id"), name.trim().to_owned());
            }
            Event::Start(tag) if tag.name().0 == "game" => {
                wanted = (games == games_to_skip).then(|| heading(&tag, &players));
                games += 1;
            }
            Event::Start(tag) => is_in_moves = tag.name().0 == "move",
            Event::Text(text) if is_in_moves && wanted.is_some() => moves += &text,
            Event::End(tag) => match wanted.take_if(|_| tag.name().0 == "game") {
                Some(heading) => return with_moves(heading, &moves),
                None => is_in_moves = false,
            },
            Event::Eof if depth > 0 => return Err("its XML is cut short".to_owned()),
            Event::Eof if games == 0 => {
                return Err("it is XML or HTML, but has no RenjuNet game".to_owned());
            }
            Event::Eof => {
                return Err(format!(
                    "it has no game {}; its last is game {games}",
                    games_to_skip + 1
                ));
            }
            _ => {}
        }
    }
}

fn heading(game: &BytesStart, players: &HashMap<String, String>) -> Transcript {
    // It doesn't say how a game ended, and most that end off the board do so by resignation.
    let ending = match attribute(game, "bresult").trim() {
        "1" | "1.0" => Some(Ending::resignation(Mark::X)),
        "0" | "0.0" => Some(Ending::resignation(Mark::O)),
        "0.5" => Some(Ending::AGREED_DRAW),
        _ => None,
    };
    let name = |side| players.get(&attribute(game, side)).cloned().unwrap_or_default();
    Transcript { ending, names: ["black", "white"].map(name), ..Transcript::new(Size::GOMOKU) }
}

fn with_moves(
    Transcript { ending, names, size, .. }: Transcript,
    moves: &str,
) -> Result<Transcript, String> {
    let list: MoveList = moves.parse().map_err(|why| format!("{why}"))?;
    Ok(Transcript { ending, names, ..Transcript::of(&list, size, RowsFrom::Bottom) })
}

/// Blank if it is missing.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let found = tag.try_get_attribute(name).ok().flatten();
    found
        .and_then(|it| Some(it.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned()))
        .unwrap_or_default()
}
