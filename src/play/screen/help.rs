//! The page behind `?`.

use ratatui::Frame;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::page::{self, STRONG, TEXT_MARGIN};
use crate::play::Session;

const KEY_WIDTH: u16 = 9;

/// Draws the page from row `scroll`, which is kept within it.
pub(super) fn draw(session: &Session, scroll: &mut u16, frame: &mut Frame) {
    let area = frame.area().inner(TEXT_MARGIN);
    let lines = lines(session, area.width);
    let length = lines.len() as u16;
    let keys = [("↑↓", "more"), ("Esc", "back")];
    let keys = if length < area.height { &keys[1..] } else { &keys };
    let Some(room) = page::frame_with_keys(frame, keys) else { return };
    *scroll = length.saturating_sub(room.height).min(*scroll);
    frame.render_widget(Paragraph::new(lines).scroll((*scroll, 0)), room.inner(TEXT_MARGIN));
}

fn lines(session: &Session, width: u16) -> Vec<Line<'static>> {
    let typing = format!("type it, like {}, then Enter", session.notation().example());
    let rows = [
        ("Arrows", "move the cursor; Enter or Space plays there"),
        ("Mouse", "click a cell to play there"),
        ("A cell", &typing),
        ("Tab", "a hint and its reason; after a game, the review"),
        ("=", "mark each free cell w (win), d (draw), l (loss) or ? (not proved)"),
        ("Ctrl-Z", "undo; Ctrl-Y redoes"),
        ("Ctrl-S", "save to a file; every move is also kept for noughts --resume"),
        ("Words", "undo, redo, hint, values, review, save FILE and quit work too"),
        ("Esc", "back out; Ctrl-C always quits"),
        ("", ""),
        ("[ ] ┏ ┓", "the cursor"),
        ("( )", "the last move"),
        ("* *", "the winning line"),
        ("> <", "the hint"),
        ("+", "in a review, a move that would have held"),
        ("?? ?", "in a review, a proved turning point, and the engine's doubt"),
    ];
    let in_a_row = session.position().rules().in_a_row();
    let goal = format!("Get {in_a_row} in a row, across, down or diagonally.");
    let mut lines: Vec<Line> =
        page::break_lines(&goal, width).into_iter().map(Line::from).collect();
    lines.push(Line::default());
    for (mut key, action) in rows {
        for part in page::break_lines(action, width.saturating_sub(KEY_WIDTH)) {
            let key = format!("{:1$}", std::mem::take(&mut key), KEY_WIDTH.into());
            lines.push(Line::from(vec![Span::styled(key, STRONG), part.into()]));
        }
    }
    lines
}
