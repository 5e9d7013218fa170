//! The Smart Game Format, as Gomoku's and renju's tools write it. Black is O.

mod syntax;

use noughts_core::{Cause, Cell, Ending, Mark, MoveList, Outcome, Rule, SavedGame, Size};

use self::syntax::{escaped, unescaped, visit_main_line};
use crate::error::ReadError;
use crate::reader::Reader;
use crate::transcript::Transcript;

/// The properties that are read. `UNDONE` is our own, which other programs pass over.
const USED: [&str; 13] =
    ["GM", "SZ", "RU", "RE", "PB", "PW", "PL", "AB", "AW", "AE", "B", "W", "UNDONE"];
/// The properties that say only how the file was written.
const ABOUT_THE_FILE: [&str; 4] = ["FF", "CA", "AP", "ST"];
/// Several times the moves and set-up stones of any game.
const MOST_VALUES: usize = 5000;

pub(crate) fn read(text: &str, reader: &Reader) -> Result<SavedGame, ReadError> {
    let values = used_values(text, reader.wanted_game())?;
    let size =
        values.iter().find(|it| it.0 == "SZ").map_or(Ok(Size::GOMOKU), |it| size_in(&it.1))?;
    let mut game = Transcript { rows_from: reader.rows_from, ..Transcript::new(size) };
    for (property, value) in &values {
        take_in(property, value, reader, &mut game).map_err(ReadError::because)?;
    }
    reader.replay(&game, Rule::Freestyle)
}

/// Whether `text` is one game, with no variation and no property that is not read.
pub(crate) fn is_bare(text: &str) -> bool {
    let mut is_all_read = true;
    let trees = visit_main_line(text, 1, |name, value| {
        is_all_read = match name {
            "RU" => value.is_empty() || rule_in(value).is_some(),
            "RE" => value.is_empty() || ending_in(value).is_some(),
            _ => USED.contains(&name) || ABOUT_THE_FILE.contains(&name),
        };
        is_all_read
    });
    trees == Ok(1) && is_all_read
}

fn rule_in(value: &str) -> Option<Rule> {
    value.parse().ok().and_then(Rule::from_gomocup).or(value.parse().ok())
}

/// Each of the [`USED`] properties on the main line, once for each of its values.
fn used_values(text: &str, wanted: usize) -> Result<Vec<(&'static str, String)>, ReadError> {
    let (mut values, mut moves) = (Vec::new(), 0);
    visit_main_line(text, wanted, |name, value| {
        moves += usize::from(matches!(name, "B" | "W"));
        let property = USED.into_iter().find(|&used| used == name);
        values.extend(property.map(|property| (property, unescaped(value))));
        moves < MoveList::TOO_MANY && values.len() <= MOST_VALUES
    })?;
    if values.len() > MOST_VALUES {
        return Err(ReadError::because("its main line is past the limit of 5,000 values"));
    }
    Ok(values)
}

fn size_in(text: &str) -> Result<Size, ReadError> {
    let (cols, rows) = text.split_once(':').unwrap_or((text, text));
    let size = || Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?).ok();
    size().ok_or_else(|| {
        ReadError::because(format!("its board is SZ[{text:.20}], and sides run up to 26"))
    })
}

fn take_in(
    property: &str,
    value: &str,
    reader: &Reader,
    game: &mut Transcript,
) -> Result<(), String> {
    match (property, value) {
        ("GM", "1" | "4") | ("RU", "") => {}
        ("GM", _) => return Err(format!("it is the SGF of another game, GM[{value:.20}]")),
        ("RU", _) => {
            game.rule = rule_in(value);
            if game.rule.or(reader.rule).is_none() {
                game.foreign_rule = Some(format!("{value:.40}"));
            }
        }
        ("RE", _) => game.ending = ending_in(value),
        ("PB", _) => game.names[0] = value.to_owned(),
        ("PW", _) => game.names[1] = value.to_owned(),
        ("PL", "B") if game.moves.is_empty() => game.first = Some(Mark::O),
        ("PL", "W") if game.moves.is_empty() => game.first = Some(Mark::X),
        ("AB", _) => set_up(game, value, Some(Mark::O))?,
        ("AW", _) => set_up(game, value, Some(Mark::X))?,
        ("AE", _) => set_up(game, value, None)?,
        ("B", _) => add_move(game, value, Mark::O)?,
        ("W", _) => add_move(game, value, Mark::X)?,
        ("UNDONE", _) => game.undone.push(cell_at(value, game.size)?),
        _ => {}
    }
    Ok(())
}

fn ending_in(result: &str) -> Option<Ending> {
    let result = result.to_ascii_uppercase();
    let (loser, how) = match result.split_once('+') {
        Some(("B", how)) => (Mark::X, how),
        Some(("W", how)) => (Mark::O, how),
        _ => return ["0", "DRAW"].contains(&result.as_str()).then_some(Ending::AGREED_DRAW),
    };
    Some(if how.starts_with(['T', 'F']) {
        Ending::forfeit(loser)
    } else {
        Ending::resignation(loser)
    })
}

/// `points` is one point, or two corners.
fn set_up(game: &mut Transcript, points: &str, mark: Option<Mark>) -> Result<(), String> {
    if !game.moves.is_empty() {
        return Err(
            "it puts stones down or takes them up in mid-game, which no rule here does".to_owned()
        );
    }
    let (from, to) = points.split_once(':').unwrap_or((points, points));
    let (from, to) = (cell_at(from, game.size)?, cell_at(to, game.size)?);
    let is_within = |cell: &Cell| {
        (from.row()..=to.row()).contains(&cell.row())
            && (from.col()..=to.col()).contains(&cell.col())
    };
    game.set_up.retain(|(cell, _)| !is_within(cell));
    game.set_up.extend(game.size.cells().filter(is_within).filter_map(|cell| Some((cell, mark?))));
    Ok(())
}

fn add_move(game: &mut Transcript, point: &str, mark: Mark) -> Result<(), String> {
    let number = game.moves.len() + 1;
    let first = if number == 1 { *game.first.insert(mark) } else { game.first.unwrap_or(mark) };
    let is_pass = point.is_empty() || point == "tt" && cell_at(point, game.size).is_err();
    if is_pass || (mark == first) != (number % 2 == 1) {
        return Err(format!("it has a pass at move {number}, which no rule here allows"));
    }
    game.moves.push(cell_at(point, game.size).map_err(|why| format!("move {number}: {why}"))?);
    Ok(())
}

fn cell_at(point: &str, size: Size) -> Result<Cell, String> {
    let index = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
    let cell = match *point.trim().as_bytes() {
        [col, row] => size.cell(index(row), index(col)),
        _ => None,
    };
    cell.ok_or_else(|| format!("[{point:.20}] is not on its board, which is {size}"))
}

pub(crate) fn write(saved: &SavedGame) -> String {
    let (game, start) = (&saved.game, saved.game.start());
    let (size, rules, black) = (start.size(), start.rules(), start.first_mover());
    let point =
        |cell: Cell| format!("[{}{}]", cell.col_letter(), char::from(b'a' + cell.row() as u8));
    let colour = |mark| if mark == black { 'B' } else { 'W' };
    let (cols, rows) = (size.cols(), size.rows());
    let sides = if cols == rows { cols.to_string() } else { format!("{cols}:{rows}") };
    let rule = rules.rule().gomocup().map_or_else(|| rules.rule().to_string(), |it| it.to_string());
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{sides}]RU[{rule}]");
    for mark in [black, black.other()] {
        let name =
            saved.names.as_ref().map(|names| &names[mark.index()]).filter(|it| !it.is_empty());
        if let Some(name) =
            name.or(saved.players[mark.index()].as_ref().filter(|it| *it != "human"))
        {
            text += &format!("P{}[{}]", colour(mark), escaped(name));
        }
        let stones: String =
            size.cells().filter(|&cell| start.mark_at(cell) == Some(mark)).map(point).collect();
        if !stones.is_empty() {
            text += &format!("A{}{stones}", colour(mark));
        }
    }
    if start.is_diagram() {
        text += &format!("PL[{}]", colour(start.to_move()));
    }
    text += &match (game.outcome(), game.ending().map(|ending| ending.cause)) {
        (None, _) => String::new(),
        (Some(Outcome::Draw), _) => "RE[0]".to_owned(),
        (Some(Outcome::Won(winner)), None) => format!("RE[{}+]", colour(winner)),
        (Some(Outcome::Won(winner)), Some(Cause::Forfeit)) => format!("RE[{}+F]", colour(winner)),
        (Some(Outcome::Won(winner)), Some(_)) => format!("RE[{}+R]", colour(winner)),
    };
    let movers = [start.to_move(), start.to_move().other()].into_iter().cycle();
    text.extend(
        movers
            .zip(game.recorded_moves())
            .map(|(mark, cell)| format!("\n;{}{}", colour(mark), point(cell))),
    );
    if !saved.undone.is_empty() {
        text += &format!("UNDONE{}", String::from_iter(saved.undone.iter().copied().map(point)));
    }
    text + ")\n"
}
