//! What every screen has in common: its styles, its wrapping and its least size.

use noughts_core::Mark;
use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Wrap};

use crate::words::say;

// Only the terminal's own colours are used, and no background, so light and dark both work.
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const STRONG: Style = Style::new().bold();

/// A line of text is a column short of each edge.
pub(super) const TEXT_MARGIN: Margin = Margin::new(1, 0);

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 12;

pub(super) const fn style_of(mark: Mark) -> Style {
    STRONG.fg(match mark {
        Mark::O => Color::Cyan,
        Mark::X => Color::Red,
    })
}

/// The middle of `area`, no wider than is easy to read.
pub(super) fn column(area: Rect) -> Rect {
    area.inner(TEXT_MARGIN).centered_horizontally(Constraint::Max(72))
}

pub(super) fn wrapped<'a>(text: impl Into<ratatui::text::Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// The rows that `text` takes when it is [`wrapped`].
pub(super) fn rows_for(text: &str, width: u16) -> u16 {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.len().try_into().unwrap_or(u16::MAX)
}

pub(super) fn width_of(text: &str) -> usize {
    Span::raw(text).width()
}

pub(super) const fn is_too_small(size: Size) -> bool {
    size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT
}

pub(super) fn draw_too_small(frame: &mut Frame, area: Rect) {
    let text = say!("screen-too-small", size = format!("{LEAST_WIDTH}x{LEAST_HEIGHT}"));
    frame.render_widget(wrapped(text), area);
}
