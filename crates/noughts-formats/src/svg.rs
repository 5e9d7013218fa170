//! A game as a picture, with its moves numbered. One unit is a cell, whose centre is at its column
//! and its row.

use noughts_core::{Cell, Game, Line, Mark, RowsFrom};

/// Colour-blind eyes can tell these apart too.
const COLOURS: [&str; 2] = ["#0072b2", "#d55e00"];

pub(crate) fn write(game: &Game, rows_from: RowsFrom) -> String {
    let (position, size) = (game.position(), game.position().size());
    let (rows, cols) = (size.rows() as f32, size.cols() as f32);
    let pixels = if rows.max(cols) <= 5.0 { 80.0 } else { 40.0 };
    let (width, height) = (cols + 0.75, rows + 0.75);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.1 -1.1 {width} {height}" width="{}" height="{}" role="img" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">"#,
            width * pixels,
            height * pixels,
        ),
        format!("<title>{position}</title>"),
        format!(r#"<rect x="-1.1" y="-1.1" width="{width}" height="{height}" fill="white"/>"#),
    ];
    parts.extend(position.winning_lines().into_iter().filter_map(band));
    let across = (0..=size.rows()).map(|row| format!("M-.5 {}h{cols}", row as f32 - 0.5));
    let down = (0..=size.cols()).map(|col| format!("M{} -.5v{rows}", col as f32 - 0.5));
    let grid = String::from_iter(across.chain(down));
    parts.push(format!(r##"<path d="{grid}" stroke="#aaa" stroke-width=".02"/>"##));
    for cell in size.cells() {
        let (x, y) = (cell.col() as f32, cell.row() as f32);
        let row_number = rows_from.convert(cell, size).row() + 1;
        parts.extend((y == 0.0).then(|| label(x, -0.8, "#555", cell.col_letter())));
        parts.extend((x == 0.0).then(|| label(-0.8, y, "#555", row_number)));
        // Marks that were there at the start have no number, but are counted.
        let number = game.recorded_moves().position(|it| it == cell);
        let number = number.map(|index| game.start().mark_count() + index + 1);
        // A foul has a number, though no position holds its mark.
        let mark = position.mark_at(cell).or(number.map(|_| position.to_move()));
        parts.extend(mark.map(|mark| shape(mark, cell, number.is_some())));
        parts.extend(number.map(|number| label(x, y, "black", number)));
    }
    parts.join("\n") + "\n</svg>\n"
}

/// A stroke of a highlighter, under the marks of a line that has ended the game.
fn band(line: Line) -> Option<String> {
    let [from, to] = [line.cells().next()?, line.cells().last()?];
    let ends = format!("M{} {}L{} {}", from.col(), from.row(), to.col(), to.row());
    Some(format!(r##"<path class="line" d="{ends}" stroke="#ffe08a" stroke-width=".6"/>"##))
}

/// A cross that `has_number` leaves its middle free for it.
fn shape(mark: Mark, cell: Cell, has_number: bool) -> String {
    let strokes = match mark {
        Mark::O => "m-.38 0a.38 .38 0 0 0 .76 0a.38 .38 0 0 0-.76 0",
        Mark::X if has_number => "m-.35-.35l.15 .15m.4 0l.15-.15m0 .7l-.15-.15m-.4 0l-.15 .15",
        Mark::X => "m-.35-.35l.7 .7m0-.7l-.7 .7",
    };
    let (class, colour, x, y) = (mark.letter(), COLOURS[mark.index()], cell.col(), cell.row());
    format!(
        r#"<path class="{class}" d="M{x} {y}{strokes}" stroke="{colour}" stroke-width=".1" fill="none"/>"#
    )
}

/// Some viewers round so small a font up or leave it out, so a large one is scaled down.
fn label(x: f32, y: f32, colour: &str, text: impl std::fmt::Display) -> String {
    format!(
        r#"<text transform="translate({x} {y})scale(.01)" y="12" font-size="34" fill="{colour}">{text}</text>"#
    )
}
