//! Saved games as Piskvork's `.psq` text. `docs/file-formats.md` describes the format.

use noughts_core::{Cell, Game, Mark, MoveError, Rule, Rules, SavedGame, Size, excerpt};

use crate::SavedGameError;
use crate::text::numbered_lines;

const MAGIC: &str = "Piskvorky";
const IN_A_ROW: usize = 5;

/// Why a `.psq` file can't hold a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PsqError {
    /// The game is for this many in a row.
    #[error("a .psq file holds only games of 5 in a row, not {0}")]
    InARow(usize),
    /// The game began with marks on the board.
    #[error("a .psq file holds only games that began on the empty board")]
    PartWay,
}

/// Writes the board and the moves in Piskvork's format, which keeps nothing else.
///
/// ```
/// use noughts_core::Rule;
/// use noughts_formats::{from_psq, to_psq};
///
/// let text = "Piskvorky 20x15, 0:0, 0\r\n2,1,0\r\n0\r\n";
/// let saved = from_psq(text, Rule::Freestyle)?;
/// assert_eq!(saved.game.moves(), ["b1".parse()?]);
/// assert_eq!(to_psq(&saved)?, text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_psq(saved: &SavedGame) -> Result<String, PsqError> {
    let start = saved.game.start();
    if start.rules().in_a_row() != IN_A_ROW {
        return Err(PsqError::InARow(start.rules().in_a_row()));
    }
    if start.mark_count() > 0 {
        return Err(PsqError::PartWay);
    }
    // The zeros say that two people played, that the first began, and that nothing went wrong.
    let mut text = format!("{MAGIC} {}x{}, 0:0, 0\r\n", start.size().cols(), start.size().rows());
    for cell in saved.game.moves() {
        text += &format!("{},{},0\r\n", cell.col() + 1, cell.row() + 1);
    }
    Ok(text + "0\r\n")
}

/// Reads a game in Piskvork's format, and checks every move in it. K is 5, and O moved first.
/// The format holds no rule, so this takes one.
pub fn from_psq(text: &str, rule: Rule) -> Result<SavedGame, SavedGameError> {
    let mut lines = numbered_lines(text);
    let (number, header) = lines.next().unwrap_or((1, ""));
    let rules = rules(header, rule).map_err(|why| SavedGameError::Line(number, why))?;
    let mut game = Game::new(rules, Mark::O);
    refuse_if_cut_off(text, rules.size())?;
    let last_move =
        numbered_lines(text).filter(|(_, line)| place(line).is_some()).last().map(|it| it.0);
    while let Some((number, line)) = lines.next() {
        let damage = |why| SavedGameError::Line(number, why);
        match place(line) {
            Some(point) => play(&mut game, number, point, Some(number) == last_move)?,
            // Names and a number end the file. With a move after it, this line was one too.
            None if is_like_a_move(line) || lines.any(|(_, later)| place(later).is_some()) => {
                let why = "is not a move; write x,y,milliseconds, like 10,10,500";
                return Err(damage(format!("\"{}\" {why}", excerpt(line))));
            }
            None => break,
        }
    }
    Ok(SavedGame::new(game))
}

/// A file that stops in the middle of a line can still look whole: `8,12,0` cut to `8,1` is
/// another move, and cut to `8` is like the number that ends a file.
fn refuse_if_cut_off(text: &str, size: Size) -> Result<(), SavedGameError> {
    let Some((number, last)) = numbered_lines(text).last() else { return Ok(()) };
    let earlier = || numbered_lines(text).skip(1).take_while(|&(earlier, _)| earlier < number);
    let has_line_end = text.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
    let is_column = |text: &str| text.parse().is_ok_and(|x| (1..=size.cols()).contains(&x));

    let lacks_its_time = place(last).is_some()
        && !is_timed_move(last)
        && earlier().next().is_some()
        && earlier().all(|(_, line)| is_timed_move(line));
    let lacks_its_row =
        !has_line_end && is_column(last) && earlier().all(|(_, line)| place(line).is_some());
    if lacks_its_time || lacks_its_row {
        let why = "is only the start of a move; finish it like 10,10,500, or delete it";
        return Err(SavedGameError::Line(number, format!("\"{}\" {why}", excerpt(last))));
    }
    Ok(())
}

fn is_timed_move(line: &str) -> bool {
    place(line).is_some() && line.trim_end_matches(',').split(',').count() == 3
}

/// Reads a header. What follows the size is about the players.
fn rules(header: &str, rule: Rule) -> Result<Rules, String> {
    let sides = || {
        let (word, rest) = header.split_at_checked(MAGIC.len())?;
        let (size, _) = rest.split_once(',').filter(|_| word.eq_ignore_ascii_case(MAGIC))?;
        let (width, height) = size.split_once(['x', 'X'])?;
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    };
    let (width, height) = sides().ok_or_else(|| {
        format!("\"{}\" is not a header like {MAGIC} 20x20, 0:0, 0", excerpt(header))
    })?;
    let rules =
        Size::new(height, width).ok().and_then(|it| Rules::new(it, Some(IN_A_ROW), rule).ok());
    rules.ok_or_else(|| {
        format!("there is no {width}x{height} board; sides run up to 26, and one must be 5 or more")
    })
}

/// Reads `x,y` or `x,y,milliseconds`.
fn place(line: &str) -> Option<(i64, i64)> {
    let fields = line.trim_end_matches(',').splitn(3, ',').map(|field| field.trim().parse().ok());
    match fields.collect::<Option<Vec<_>>>()?[..] {
        [x, y, ..] => Some((x, y)),
        _ => None,
    }
}

/// Whether a line has a number and something to part it from another, as no engine's name does.
fn is_like_a_move(line: &str) -> bool {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let is_number = |field: &str| field.trim_matches([' ', '"']).parse::<i64>().is_ok();
    let is_all_numbers = line.contains(' ') && line.split_whitespace().all(is_number);
    is_all_numbers || line.contains(SEPARATORS) && line.split(SEPARATORS).any(is_number)
}

fn play(
    game: &mut Game,
    line: usize,
    (x, y): (i64, i64),
    is_last: bool,
) -> Result<(), SavedGameError> {
    let size = game.position().size();
    let cell = cell_from_one(size, x, y).ok_or_else(|| {
        let (width, height) = (size.cols(), size.rows());
        SavedGameError::Line(
            line,
            format!("{x},{y} is off the board: x runs from 1 to {width}, y from 1 to {height}"),
        )
    })?;
    game.replay(cell, is_last).map_err(|why| match why {
        MoveError::Taken(..) => SavedGameError::Line(line, format!("{x},{y} is no move: {why}")),
        // The file may be sound, and for another rule.
        _ => SavedGameError::Unplayable(line, format!("{x},{y} is no move: {why}")),
    })
}

fn cell_from_one(size: Size, x: i64, y: i64) -> Option<Cell> {
    let from_zero = |number| usize::try_from(number).ok()?.checked_sub(1);
    size.cell(from_zero(y)?, from_zero(x)?)
}
