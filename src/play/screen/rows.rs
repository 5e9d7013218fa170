//! A list of rows, of which one has the focus.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::page::STRONG;

/// The columns before a row's text, where the pointer stands.
pub(super) const INDENT: usize = 2;

pub(super) struct Rows<Row> {
    pub(super) focus: Row,
    /// Where each was last drawn.
    places: Vec<(Row, Rect)>,
}

impl<Row: Clone + PartialEq> Rows<Row> {
    pub(super) const fn new(focus: Row) -> Self {
        Self { focus, places: Vec::new() }
    }

    /// Gives the focus to any row that is `at` a click, and returns the click's column in it.
    pub(super) fn click(&mut self, at: Position) -> Option<usize> {
        let (row, place) = self.places.iter().find(|(_, place)| place.contains(at))?;
        self.focus = row.clone();
        Some(usize::from(at.x - place.x))
    }

    /// In a low terminal, the rows scroll to keep the focus in view.
    pub(super) fn draw(&mut self, rows: Vec<(Row, Line<'static>)>, frame: &mut Frame, area: Rect) {
        let focus = rows.iter().position(|(row, _)| *row == self.focus).unwrap_or_default();
        let hidden = (focus + 1).saturating_sub(area.height.into());
        self.places.clear();
        for ((row, mut line), place) in rows.into_iter().skip(hidden).zip(area.rows()) {
            line.spans.insert(0, Span::raw(if row == self.focus { "▶ " } else { "  " }));
            frame.render_widget(if row == self.focus { line.style(STRONG) } else { line }, place);
            self.places.push((row, place));
        }
    }
}

/// The item `step` places from `current`, going round at the ends, or the first if it is not there.
pub(super) fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, step: isize) -> T {
    let at = items.iter().position(|item| item == current);
    items[at.map_or(0, |at| (at as isize + step).rem_euclid(items.len() as isize) as usize)].clone()
}
