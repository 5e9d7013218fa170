//! The page behind `?`.

use ratatui::Frame;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::page::{self, STRONG};
use crate::play::Session;

pub(super) fn draw(session: &Session, frame: &mut Frame) {
    let Some(room) = page::frame_with_keys(frame, &[("Any key", "goes back")]) else { return };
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
        ("?? ?", "in a review, a proved fault, and the engine's doubt"),
    ];
    let in_a_row = session.position().rules().in_a_row();
    let goal = Line::from(format!("Get {in_a_row} in a row, across, down or diagonally."));
    let rows = rows.map(|(key, action)| {
        Line::from(vec![Span::styled(format!("{key:9}"), STRONG), action.into()])
    });
    let lines: Vec<Line> = [goal, Line::default()].into_iter().chain(rows).collect();
    frame.render_widget(page::wrapped(lines), room.inner(Margin::new(1, 0)));
}
