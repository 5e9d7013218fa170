//! The page behind `?`.

use noughts_session::View;
use ratatui::Frame;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::input::Input;
use super::keys::Buttons;
use super::page::{STRONG, TEXT_MARGIN};
use crate::play::entry;
use crate::text::sentence;

const KEY_WIDTH: usize = 9;

const COMMANDS: [(&str, &str); 8] = [
    ("Tab", "a hint and its reason; after a game, the review"),
    ("Ctrl-T", "what each side threatens; Ctrl-N sets the next puzzle"),
    ("=", "mark each free cell w (win), d (draw), l (loss) or ? (not proved)"),
    ("Ctrl-A", "analyse: try moves for either side, and see the best three"),
    ("Ctrl-Z", "undo; Ctrl-Y redoes"),
    ("Ctrl-S", "save to a file; every move is also kept for noughts --resume"),
    ("Ctrl-R", "resign: give up this game"),
    ("Words", "undo, redo, hint, review, draw, resign, list, position, save, quit"),
];

const ROOM_COMMANDS: [(&str, &str); 6] = [
    ("Tab", "after a game, the review; Ctrl-A then analyses; Ctrl-T tells threats"),
    ("Ctrl-Z", "ask to take back your move; = offers a draw"),
    ("+ -", "accept or decline an offer"),
    ("Ctrl-S", "save to a file"),
    ("Ctrl-R", "resign: give up this game"),
    ("Words", "undo, draw, rematch, accept, decline, resign, save FILE and quit"),
];

/// Draws the page from row `scroll`, which is kept within it.
pub(super) fn draw(
    view: &View,
    is_in_a_room: bool,
    scroll: &mut u16,
    frame: &mut Frame,
) -> Buttons {
    let area = frame.area().inner(TEXT_MARGIN);
    let lines = lines(view, is_in_a_room, area.width.into());
    let length = lines.len() as u16;
    let keys = [(Input::Arrow(1, 0), "more"), (Input::Escape, "back")];
    let keys = if length < area.height { &keys[1..] } else { &keys };
    let mut buttons = Buttons::default();
    if let Some(room) = buttons.draw(frame, frame.area(), keys) {
        *scroll = length.saturating_sub(room.height).min(*scroll);
        frame.render_widget(Paragraph::new(lines).scroll((*scroll, 0)), room.inner(TEXT_MARGIN));
    }
    buttons
}

fn lines(view: &View, is_in_a_room: bool, width: usize) -> Vec<Line<'static>> {
    let typing = format!("type {}, then Enter", entry::ways_to_type(view));
    let first_rows = [
        ("Arrows", "move the cursor; Enter or Space plays there"),
        ("Mouse", "click a cell to play there, a move to go over it, or a key below"),
        ("A cell", &typing),
    ];
    let last_rows = [
        ("Esc", "back out; Ctrl-C always quits"),
        ("", ""),
        ("[ ] ┏ ┓", "the cursor"),
        ("( )", "the last move"),
        ("* *", "the line that ended the game"),
        ("> <", "the hint; # is a cell that renju forbids"),
        ("+", "a better move (b shows it, w the punishment); in an analysis, one tried"),
        ("?? ?! ?", "in a review: a losing move, a missed win, and the engine's doubt"),
    ];
    let commands = if is_in_a_room { &ROOM_COMMANDS[..] } else { &COMMANDS };
    let rows = first_rows.into_iter().chain(commands.iter().copied()).chain(last_rows);
    let goal = sentence(format!("{}, across, down or diagonally", view.goal));
    let goal = view.proviso.as_ref().map_or(goal.clone(), |proviso| format!("{goal} {proviso}"));
    let mut lines: Vec<Line> =
        textwrap::wrap(&goal, width).into_iter().map(|line| line.into_owned().into()).collect();
    lines.push(Line::default());
    for (mut key, action) in rows {
        for part in textwrap::wrap(action, width.saturating_sub(KEY_WIDTH)) {
            let key = format!("{:KEY_WIDTH$}", std::mem::take(&mut key));
            lines.push(Span::styled(key, STRONG) + Span::raw(part.into_owned()));
        }
    }
    lines
}
