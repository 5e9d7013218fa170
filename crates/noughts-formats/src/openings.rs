//! Lists of openings, as Gomocup keeps them. `docs/file-formats.md` describes the format.

use noughts_core::{Cell, Game, Mark, MoveList, Rule, Rules, Size, excerpt};

use crate::text::numbered_lines;

/// One or more ways to begin a game, each legal and unfinished.
///
/// ```
/// use noughts_core::Rules;
/// use noughts_formats::Openings;
///
/// let openings = Openings::from_offsets("0,0, 1,-1\n-1,0\n", Rules::default())?;
/// assert_eq!(openings.count(), 2);
/// assert_eq!(openings.game(0).position().to_string(), "..x/.o./... o");
/// # Ok::<(), noughts_formats::OpeningsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings {
    rules: Rules,
    // Moves rather than games, which would hold two boards for each short line of a large file.
    moves: Vec<Vec<Cell>>,
}

/// Why text is not a list of openings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpeningsError {
    /// A line, counted from 1, is no opening for the reason given.
    #[error("in line {0}, {1}")]
    Line(usize, String),
    /// The text has nothing but blank lines.
    #[error("it has no openings; write one on each line, like 0,0, 1,-1")]
    Empty,
}

impl Openings {
    /// Reads a line of `x,y` pairs for each opening, counted from the middle of the board. A line
    /// may be a [`MoveList`] instead.
    pub fn from_offsets(text: &str, rules: Rules) -> Result<Self, OpeningsError> {
        let moves = numbered_lines(text)
            .filter(|(_, line)| !line.chars().all(is_separator))
            .map(|(number, line)| {
                opening(line, rules).map_err(|why| OpeningsError::Line(number, why))
            })
            .collect::<Result<Vec<_>, _>>()?;
        if moves.is_empty() { Err(OpeningsError::Empty) } else { Ok(Self { rules, moves }) }
    }

    /// The board that `text` is for if none is named: the largest that any list of moves in it needs.
    pub fn usual_size(text: &str, rule: Rule) -> Size {
        let lists = numbered_lines(text).filter_map(|(_, line)| line.parse::<MoveList>().ok());
        lists
            .map(|list| list.usual_size(rule))
            .max_by_key(|size| size.area())
            .unwrap_or(rule.usual_size())
    }

    /// How many openings there are.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// A game in which O has begun the opening with this index. After the last comes the first.
    pub fn game(&self, index: usize) -> Game {
        let mut game = Game::new(self.rules, Mark::O);
        for &cell in &self.moves[index % self.count()] {
            game.play(cell).expect("every move was checked when it was read");
        }
        game
    }
}

impl From<Rules> for Openings {
    /// The empty board, as the only opening.
    fn from(rules: Rules) -> Self {
        Self { rules, moves: vec![Vec::new()] }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

fn opening(line: &str, rules: Rules) -> Result<Vec<Cell>, String> {
    let mut numbers = line.split(is_separator).filter(|field| !field.is_empty()).map(offset);
    let mut game = Game::new(rules, Mark::O);
    if MoveList::is_meant_by(line) {
        line.parse()
            .and_then(|list: MoveList| list.play_in(&mut game))
            .map_err(|why| why.to_string())?;
        let is_open = game.outcome().is_none();
        return is_open
            .then(|| game.moves().to_vec())
            .ok_or_else(|| "the game ends, which leaves nothing to play".to_owned());
    }
    while let Some(x) = numbers.next().transpose()? {
        let y = numbers.next().ok_or("the last x has no y; write pairs, like 0,0, 1,-1")??;
        let cell = cell_from_middle(rules.size(), x, y)?;
        game.play(cell).map_err(|why| format!("{x},{y} is no move: {why}"))?;
        if game.position().outcome().is_some() {
            return Err(format!("{x},{y} ends the game, which leaves nothing to play"));
        }
    }
    Ok(game.moves().to_vec())
}

fn offset(field: &str) -> Result<isize, String> {
    let not_understood =
        |_| format!("\"{}\" is not understood; write pairs, like 0,0, 1,-1", excerpt(field));
    field.parse().map_err(not_understood)
}

fn cell_from_middle(size: Size, x: isize, y: isize) -> Result<Cell, String> {
    let from_middle = |side: usize, offset| (side / 2).checked_add_signed(offset);
    let range = |side: usize| format!("{} to {}", -((side / 2) as isize), (side - 1) / 2);
    let (rows, cols) = (size.rows(), size.cols());
    let place = from_middle(rows, y).zip(from_middle(cols, x));
    place.and_then(|(row, col)| size.cell(row, col)).ok_or_else(|| {
        let (xs, ys) = (range(cols), range(rows));
        format!("{x},{y} is off the board: on {size}, x runs from {xs} and y from {ys}")
    })
}
