//! The Smart Game Format, as Gomoku's and renju's tools write it. Black is O.

use noughts_core::{Cause, Cell, Ending, Mark, Outcome, Rule, SavedGame, Size};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfNode, SgfProp};

use crate::transcript::{GOMOKU_LINE, Transcript};

/// The library takes many times a file's size, and frees a tree by recursion.
const LARGEST: usize = 2 << 20;
const DEEPEST: usize = 1000;

pub(crate) fn read(text: &str, games_to_skip: usize) -> Result<Transcript, String> {
    if text.len() > LARGEST {
        return Err("it is larger than the limit for SGF, which is 2 MiB".to_owned());
    }
    if depth(text) > DEEPEST {
        return Err(format!("it is nested past the limit of {DEEPEST} nodes"));
    }
    let trees = sgf_parse::parse(text.trim_start_matches('\u{feff}'));
    let trees = trees.map_err(|why| format!("its SGF is damaged or cut short ({why})"))?;
    let last = trees.len();
    let missing = || format!("it has no game {}; its last is game {last}", games_to_skip + 1);
    let nodes = match trees.get(games_to_skip).ok_or_else(missing)? {
        GameTree::GoGame(root) => main_line(root),
        GameTree::Unknown(root) => main_line(root),
    };
    let mut transcript = Transcript::new(size_in(&nodes)?);
    nodes.iter().try_for_each(|property| take_in(property, &mut transcript))?;
    Ok(transcript)
}

/// The most nodes, or open brackets, along any line of play.
fn depth(text: &str) -> usize {
    let (mut bytes, mut branches, mut nodes, mut deepest) = (text.bytes(), Vec::new(), 0, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b';' => nodes += 1,
            b'(' => branches.push(nodes),
            b')' => nodes = branches.pop().unwrap_or(0),
            b'[' => {
                while let Some(inner) = bytes.next().filter(|&inner| inner != b']') {
                    bytes.by_ref().take(usize::from(inner == b'\\')).for_each(drop);
                }
            }
            _ => {}
        }
        deepest = deepest.max(nodes).max(branches.len());
    }
    deepest
}

/// The library takes `GM[1]` for Go, and gives that game's properties types of their own. Written
/// out and read as another game's, they are like the rest.
fn main_line<P: SgfProp>(root: &SgfNode<P>) -> Vec<Prop> {
    let properties = root.main_variation().flat_map(SgfNode::properties);
    let is_used = |property: &&P| USED.contains(&property.identifier().as_str());
    let reread = |property: &P| {
        let trees = sgf_parse::parse(&format!("(;GM[4];{property})")).ok()?;
        let GameTree::Unknown(root) = trees.into_iter().next()? else { return None };
        root.children.into_iter().next()?.properties.pop()
    };
    properties.filter(is_used).filter_map(reread).collect()
}

const USED: [&str; 12] = ["GM", "SZ", "RU", "RE", "PB", "PW", "PL", "AB", "AW", "AE", "B", "W"];

fn size_in(properties: &[Prop]) -> Result<Size, String> {
    let Some(stated) = properties.iter().find(|it| it.identifier() == "SZ") else {
        return Ok(Size::GOMOKU);
    };
    let text = value_of(stated);
    let (cols, rows) = text.split_once(':').unwrap_or((&text, &text));
    let size = || Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?).ok();
    size().ok_or_else(|| format!("its board is SZ[{text:.20}], and sides run up to 26"))
}

fn value_of(property: &Prop) -> String {
    match property {
        Prop::Unknown(_, values) | Prop::Invalid(_, values) => values.concat(),
        other => other
            .to_string()
            .trim_start_matches(char::is_alphabetic)
            .trim_matches(['[', ']'])
            .to_owned(),
    }
}

fn take_in(property: &Prop, game: &mut Transcript) -> Result<(), String> {
    let name = |text: &sgf_parse::SimpleText| text.to_string().trim().to_owned();
    match property {
        Prop::GM(1 | 4) => {}
        Prop::GM(other) => return Err(format!("it is the SGF of another game, GM[{other}]")),
        Prop::RU(text) => game.rule = rule_named(&name(text)),
        Prop::RE(text) => game.ending = ending_in(&name(text)),
        Prop::PB(text) => game.names[0] = name(text),
        Prop::PW(text) => game.names[1] = name(text),
        Prop::PL(side) if game.moves.is_empty() => {
            game.first = Some(if *side == Color::Black { Mark::O } else { Mark::X });
        }
        Prop::AB(points) => points.iter().try_for_each(|it| set_up(game, it, Some(Mark::O)))?,
        Prop::AW(points) => points.iter().try_for_each(|it| set_up(game, it, Some(Mark::X)))?,
        Prop::AE(points) => points.iter().try_for_each(|it| set_up(game, it, None))?,
        Prop::B(point) => add_move(game, point, Mark::O)?,
        Prop::W(point) => add_move(game, point, Mark::X)?,
        Prop::Invalid(id, _) if ["AB", "AW", "B", "W"].contains(&id.as_str()) => {
            return Err(format!("its {id}[{:.20}] is not on the board", value_of(property)));
        }
        _ => {}
    }
    Ok(())
}

fn rule_named(text: &str) -> Option<Result<Rule, String>> {
    let rule = text.parse().ok().and_then(Rule::from_gomocup).or_else(|| text.parse().ok());
    (!text.is_empty()).then(|| rule.ok_or_else(|| format!("{text:.40}")))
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

pub(crate) fn write(saved: &SavedGame) -> Result<String, String> {
    let (game, start) = (&saved.game, saved.game.start());
    let (size, rules, black) = (start.size(), start.rules(), start.first_mover());
    if rules.in_a_row() != GOMOKU_LINE {
        return Err(format!(
            "an .sgf file holds only games of 5 in a row, not {}",
            rules.in_a_row()
        ));
    }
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
            text += &Prop::new(format!("P{}", colour(mark)), vec![name.clone()]).to_string();
        }
        let stones: String =
            size.cells().filter(|&cell| start.mark_at(cell) == Some(mark)).map(point).collect();
        if !stones.is_empty() {
            text += &format!("A{}{stones}", colour(mark));
        }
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
        movers.zip(game.moves()).map(|(mark, &cell)| format!("\n;{}{}", colour(mark), point(cell))),
    );
    Ok(text + ")\n")
}
