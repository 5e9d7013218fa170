//! Piskvork's `.psq` text, which holds a board and its moves. K is 5, and O moved first.

use noughts_core::{Cell, MoveList, Rule, Rules, SavedGame, Size, excerpt, joined};

use crate::error::ReadError;
use crate::reader::Reader;
use crate::text::numbered_lines;
use crate::transcript::{GOMOKU_LINE, Transcript};

const MAGIC: &str = "Piskvorky";
/// Starts a last line of our own. Piskvork takes the two lines after the moves for engines' names
/// and reads no further, so a blank one comes before it.
const UNDONE: &str = "undone ";

pub(crate) fn write(SavedGame { game, undone, .. }: &SavedGame) -> String {
    let size = game.start().size();
    // The zeros say that two people played, that the first began, and that nothing went wrong.
    let mut text = format!("{MAGIC} {}x{}, 0:0, 0\r\n", size.cols(), size.rows());
    for cell in game.recorded_moves() {
        text += &format!("{},{},0\r\n", cell.col() + 1, cell.row() + 1);
    }
    text += "0\r\n";
    if undone.is_empty() { text } else { format!("{text}\r\n{UNDONE}{}\r\n", joined(undone, " ")) }
}

/// Whether `text` has no times and no engines' names, which are not read.
pub(crate) fn is_bare(text: &str) -> bool {
    numbered_lines(text).skip(1).all(|(_, line)| match place(line) {
        Some(_) => !is_timed_move(line) || line.trim_end_matches(',').ends_with(",0"),
        None => line.starts_with(UNDONE) || ["0", "-1"].contains(&line),
    })
}

pub(crate) fn read(text: &str, reader: &Reader) -> Result<SavedGame, ReadError> {
    let mut lines = numbered_lines(text);
    let (number, header) = lines.next().unwrap_or((1, ""));
    let size = size_in(header).map_err(|why| ReadError::damaged_line(number, why))?;
    let mut game = Transcript { rows_from: reader.rows_from, ..Transcript::new(size) };
    while let Some((number, line)) = lines.next() {
        let damage = |why| ReadError::damaged_line(number, why);
        match place(line) {
            Some(point) => game.moves.push(cell_at(point, size).map_err(damage)?),
            // Names and a number end the file. With a move after it, this line was one too.
            None if is_like_a_move(line) || lines.any(|(_, later)| place(later).is_some()) => {
                let why = "is not a move; write x,y,milliseconds, like 10,10,500";
                return Err(damage(format!("\"{}\" {why}", excerpt(line))));
            }
            None => break,
        }
        game.lines.push(number);
        if game.moves.len() == MoveList::TOO_MANY {
            return reader.replay(&game, Rule::Freestyle);
        }
    }
    refuse_if_cut_off(text, size)?;
    if let Some((number, line)) = numbered_lines(text).last()
        && let Some(list) = line.strip_prefix(UNDONE)
    {
        let list: MoveList = list.parse().map_err(|why| ReadError::damaged_line(number, why))?;
        game.undone = list.cells().to_vec();
    }
    reader.replay(&game, Rule::Freestyle)
}

/// A file that stops in the middle of a line can still look whole: `8,12,0` cut to `8,1` is
/// another move, and cut to `8` is like the number that ends a file.
fn refuse_if_cut_off(text: &str, size: Size) -> Result<(), ReadError> {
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
        return Err(ReadError::damaged_line(number, format!("\"{}\" {why}", excerpt(last))));
    }
    Ok(())
}

fn is_timed_move(line: &str) -> bool {
    place(line).is_some() && line.trim_end_matches(',').split(',').count() == 3
}

/// What follows the word that every such file starts with.
pub(crate) fn after_magic(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at_checked(MAGIC.len())?;
    word.eq_ignore_ascii_case(MAGIC).then_some(rest)
}

/// What follows the size in a header is about the players.
fn size_in(header: &str) -> Result<Size, String> {
    let sides = || {
        let (width, height) = after_magic(header)?.split_once(',')?.0.split_once(['x', 'X'])?;
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    };
    let (width, height) = sides().ok_or_else(|| {
        format!("\"{}\" is not a header like {MAGIC} 20x20, 0:0, 0", excerpt(header))
    })?;
    let has_lines = |&size: &Size| Rules::new(size, Some(GOMOKU_LINE), Rule::Freestyle).is_ok();
    Size::new(height, width).ok().filter(has_lines).ok_or_else(|| {
        format!("there is no {width}x{height} board; sides run up to 26, and one must be 5 or more")
    })
}

/// Reads `x,y` or `x,y,milliseconds`.
fn place(line: &str) -> Option<(i64, i64)> {
    let mut fields = line.trim_end_matches(',').splitn(3, ',').map(|it| it.trim().parse().ok());
    let point = (fields.next()??, fields.next()??);
    fields.all(|time| time.is_some()).then_some(point)
}

/// Whether a line has a number and something to part it from another, as no engine's name does.
fn is_like_a_move(line: &str) -> bool {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let is_number = |field: &str| field.trim_matches([' ', '"']).parse::<i64>().is_ok();
    let is_all_numbers = line.contains(' ') && line.split_whitespace().all(is_number);
    is_all_numbers || line.contains(SEPARATORS) && line.split(SEPARATORS).any(is_number)
}

fn cell_at((x, y): (i64, i64), size: Size) -> Result<Cell, String> {
    let from_zero = |number| usize::try_from(number).ok()?.checked_sub(1);
    let (width, height) = (size.cols(), size.rows());
    from_zero(y).zip(from_zero(x)).and_then(|(row, col)| size.cell(row, col)).ok_or_else(|| {
        format!("{x},{y} is off the board: x runs from 1 to {width}, y from 1 to {height}")
    })
}
