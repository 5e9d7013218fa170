//! The board as lines of text. Brackets mark cells out, so nothing rests on colour.

use anstyle::{AnsiColor, Style};
use noughts_core::{Cell, Game, Line, Mark, Notation, Position, Size};

use crate::text::joined;

const FAINT: Style = Style::new().dimmed();

/// Whether each cell can have a box and a number, with the free ones listed on one line.
pub(super) const fn is_small(size: Size) -> bool {
    size.area() <= 25 && size.rows() <= 6 && size.cols() <= 8
}

pub(super) fn draw(game: &Game, notation: Notation) -> Vec<String> {
    let picture = Picture::new(game);
    let position = game.position();
    if !is_small(position.size()) {
        return picture.compact();
    }
    let mut lines = picture.boxed();
    if position.outcome().is_none() {
        add_guide(&mut lines, position, notation);
    }
    lines
}

fn rows(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    (0..size.rows())
        .map(move |row| (0..size.cols()).filter_map(|col| size.cell(row, col)).collect())
}

/// Puts each row's numbers beside it, and the free ones below.
fn add_guide(boxed: &mut Vec<String>, position: &Position, notation: Notation) {
    let number = |cell| notation.number(cell).unwrap_or_default();
    let width = position.size().cells().map(|cell| number(cell).to_string().len()).max();
    let width = width.unwrap_or_default();
    for (line, row) in boxed.iter_mut().skip(2).step_by(2).zip(rows(position.size())) {
        let numbers = row.into_iter().map(|cell| format!("{:>width$}", number(cell)));
        *line += &format!("    {}", joined(numbers, " │ "));
    }
    let mut free: Vec<usize> = position.legal_moves().map(number).collect();
    free.sort_unstable();
    boxed.push(format!("Free: {}", joined(free, " ")));
}

struct Picture<'a> {
    position: &'a Position,
    /// The winning cells, or else the last move.
    singled_out: Vec<Cell>,
    is_won: bool,
}

impl<'a> Picture<'a> {
    fn new(game: &'a Game) -> Self {
        let position = game.position();
        let winning: Vec<Cell> =
            position.winning_lines().into_iter().flat_map(Line::cells).collect();
        let is_won = !winning.is_empty();
        let singled_out =
            if is_won { winning } else { game.moves().last().copied().into_iter().collect() };
        Self { position, singled_out, is_won }
    }

    fn boxed(&self) -> Vec<String> {
        let size = self.position.size();
        let rule = |left, middle, right| {
            format!("  {left}{}{right}", vec!["───"; size.cols()].join(middle))
        };
        let mut lines = vec![format!("    {}", self.letters("   ")), rule('┌', "┬", '┐')];
        for (row, number) in rows(size).zip(1..) {
            let cells = row.into_iter().map(|cell| {
                let is_out = self.is_won && self.singled_out.contains(&cell);
                let (open, close) = if is_out { self.brackets() } else { (' ', ' ') };
                format!("{open}{}{close}", self.mark(cell).unwrap_or_else(|| " ".to_owned()))
            });
            lines.push(format!("{number} │{}│", joined(cells, "│")));
            lines.push(if number < size.rows() {
                rule('├', "┼", '┤')
            } else {
                rule('└', "┴", '┘')
            });
        }
        lines
    }

    fn compact(&self) -> Vec<String> {
        let size = self.position.size();
        let letters = format!("     {}", self.letters(" "));
        let edge = "─".repeat(2 * size.cols() + 1);
        let (open, close) = self.brackets();
        let mut lines = vec![letters.clone(), format!("   ┌{edge}┐")];
        for (row, number) in rows(size).zip(1..) {
            let mut line = format!("{number:>2} │");
            let mut in_brackets = false;
            for cell in row {
                let is_out = self.singled_out.contains(&cell);
                line.push(match (in_brackets, is_out) {
                    (false, true) => open,
                    (true, false) => close,
                    _ => ' ',
                });
                line += &self.mark(cell).unwrap_or_else(|| format!("{FAINT}.{FAINT:#}"));
                in_brackets = is_out;
            }
            lines.push(format!("{line}{}│ {number}", if in_brackets { close } else { ' ' }));
        }
        lines.extend([format!("   └{edge}┘"), letters]);
        lines
    }

    fn letters(&self, gap: &str) -> String {
        let size = self.position.size();
        joined(size.cells().take(size.cols()).map(Cell::col_letter), gap)
    }

    const fn brackets(&self) -> (char, char) {
        if self.is_won { ('[', ']') } else { ('(', ')') }
    }

    fn mark(&self, cell: Cell) -> Option<String> {
        let mark = self.position.mark_at(cell)?;
        let colour = match mark {
            Mark::O => AnsiColor::Cyan,
            Mark::X => AnsiColor::Red,
        };
        let style = colour.on_default().bold();
        Some(format!("{style}{mark}{style:#}"))
    }
}
