//! The list of keys at the foot of every screen. Each can be clicked too.

use noughts_words::Phrase;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::input::Input;
use super::page::{self, STRONG};
use crate::words::{say, words};

/// A key, and the message that says what it does. An arrow stands for itself and its opposite, and
/// pasted text for any typing.
pub(super) type Key = (Input, &'static str);

/// Where a click stands for a key.
#[derive(Default)]
pub(super) struct Buttons(Vec<(Rect, Input)>);

impl Buttons {
    /// Draws `keys` at the foot of `area`, and returns the room above them. If it is too small,
    /// this says so instead.
    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, keys: &[Key]) -> Option<Rect> {
        self.0.clear();
        if page::is_too_small(area.as_size()) {
            page::draw_too_small(frame, area);
            return None;
        }
        let (mut x, mut y) = (0, 0);
        let mut labels = Vec::new();
        for &(input, action) in keys {
            let name = Span::styled(format!(" {}", name(input)), STRONG);
            let action = words(Phrase::message(action, Vec::new()));
            let label = Line::from(vec![name, format!(" {action} ").into()]);
            let width = label.width() as u16;
            if x > 0 && x + width - 1 > area.width {
                (x, y) = (0, y + 1);
            }
            labels.push((input, label, Rect::new(x, y, width, 1)));
            x += width;
        }
        let [room, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(y + 1)]).areas(area);
        for (input, label, place) in labels {
            let place =
                Rect { x: foot.x + place.x, y: foot.y + place.y, ..place }.intersection(foot);
            frame.render_widget(label, place);
            if let Input::Arrow(down, across) = input {
                self.0.push((Rect { width: 2, ..place }, Input::Arrow(-down, -across)));
            }
            self.0.push((place, input));
        }
        Some(room)
    }

    /// The key that `input` stands for, if it is a click on one.
    pub(super) fn pressed_by(&self, input: Input) -> Option<Input> {
        let Input::Click(at) = input else { return None };
        self.0.iter().find(|(place, _)| place.contains(at)).map(|&(_, key)| key)
    }
}

fn name(key: Input) -> String {
    match key {
        Input::Arrow(0, _) => "←→",
        Input::Arrow(..) => "↑↓",
        Input::Enter => return say!("screen-enter"),
        Input::Tab => return say!("screen-tab"),
        Input::Escape => return say!("screen-escape"),
        Input::Undo => "^Z",
        Input::Redo => "^Y",
        Input::Save => "^S",
        Input::Resign => "^R",
        Input::Analyse => "^A",
        Input::Threats => "^T",
        Input::NextPuzzle => "^N",
        Input::Typed(' ') => return say!("screen-space"),
        Input::Typed(letter) => return letter.into(),
        Input::Pasted(_) => return say!("screen-type"),
        _ => "",
    }
    .to_owned()
}
