//! What every screen has in common: its styles, its list of keys, and its least size.

use noughts_core::Mark;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

// Only the terminal's own colours are used, and no background, so light and dark both work.
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const STRONG: Style = Style::new().bold();

/// A line of text is a column short of each edge.
pub(super) const TEXT_MARGIN: Margin = Margin::new(1, 0);

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 12;

/// A key, and what it does.
pub(super) type Key<'a> = (&'a str, &'a str);

pub(super) const fn style_of(mark: Mark) -> Style {
    STRONG.fg(match mark {
        Mark::O => Color::Cyan,
        Mark::X => Color::Red,
    })
}

pub(super) fn wrapped<'a>(text: impl Into<ratatui::text::Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// Breaks `text` between words. Only a line of one long word is wider than `width`.
pub(super) fn break_lines(text: &str, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width_of(line) + width_of(word) < width.into() => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The rows that `text` takes when it is [`wrapped`].
pub(super) fn rows_for(text: &str, width: u16) -> u16 {
    let rows = |line: &String| width_of(line).div_ceil(width.into()) as u16;
    break_lines(text, width).iter().map(rows).sum()
}

pub(super) fn width_of(text: &str) -> usize {
    Span::raw(text).width()
}

pub(super) const fn is_too_small(size: Size) -> bool {
    size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT
}

/// [`area_with_keys`], on the whole terminal.
pub(super) fn frame_with_keys(frame: &mut Frame, keys: &[Key]) -> Option<Rect> {
    area_with_keys(frame, frame.area(), keys)
}

/// Draws the keys at the foot of `area`, and returns the room above them. If it is too small, this
/// says so instead.
pub(super) fn area_with_keys(frame: &mut Frame, area: Rect, keys: &[Key]) -> Option<Rect> {
    if is_too_small(area.as_size()) {
        let text = format!(
            "Too small. Make the terminal {LEAST_WIDTH}x{LEAST_HEIGHT} or larger. Ctrl-C quits."
        );
        frame.render_widget(wrapped(text), area);
        return None;
    }
    let mut lines = vec![Line::default()];
    for &(key, action) in keys {
        let spans = [Span::styled(format!(" {key}"), STRONG), Span::raw(format!(" {action} "))];
        let width: usize = spans.iter().map(Span::width).sum();
        if lines.last().is_some_and(|line| line.width() + width - 1 > area.width.into()) {
            lines.push(Line::default());
        }
        lines.last_mut()?.extend(spans);
    }
    let [room, foot] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(lines.len() as u16)]).areas(area);
    frame.render_widget(Paragraph::new(lines), foot);
    Some(room)
}
