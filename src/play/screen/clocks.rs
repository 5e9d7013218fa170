//! Both sides' clocks, on one line.

use std::time::Duration;

use noughts_core::Mark;
use noughts_session::ClockView;
use noughts_words::clock::digits;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::page::style_of;

/// The running one is in reverse, which shows without colour too.
pub(super) fn line(clock: &ClockView) -> Line<'static> {
    let face = |mark: Mark| {
        let look = if clock.running == Some(mark) { Modifier::REVERSED } else { Modifier::empty() };
        Span::styled(format!(" {mark} {} ", digits(clock, mark)), style_of(mark).add_modifier(look))
    };
    Line::from_iter(Mark::BOTH.map(face))
}

/// How long it is until the line changes by itself. The last change is when a flag falls.
pub(super) fn time_to_next_tick(clock: &ClockView) -> Option<Duration> {
    // At 0:00 a room has yet to say that the flag has fallen, and there is no hurry to look again.
    let left = clock.left_ms[clock.running?].checked_sub(1).unwrap_or(100);
    Some(Duration::from_millis((left % 1000 + 1).into()))
}
