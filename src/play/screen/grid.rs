//! Where the cells of a board fall on the screen.

use noughts_core::{Cell, Size};
use ratatui::layout::{Position, Rect};

/// The columns at the left, for row numbers.
pub(super) const MARGIN: u16 = 3;

/// The room that one cell takes. A gap of one column always parts it from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) is_ruled: bool,
}

impl Scale {
    const COMPACT: Self = Self { width: 1, height: 1, is_ruled: false };

    /// The ruled scales, largest first.
    const RULED: [Self; 3] = [
        Self { width: 11, height: 5, is_ruled: true },
        Self { width: 7, height: 3, is_ruled: true },
        Self { width: 3, height: 1, is_ruled: true },
    ];

    const fn pitch(self) -> (u16, u16) {
        (self.width + 1, self.height + self.is_ruled as u16)
    }

    /// The columns and rows that so many cells need, with their labels and a gap at each side.
    const fn extent(self, rows: usize, cols: usize) -> (u16, u16) {
        let (across, down) = self.pitch();
        (MARGIN + 1 + cols as u16 * across, 1 + rows as u16 * down - self.is_ruled as u16)
    }
}

/// The part of a board that is in view.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) scale: Scale,
    /// All that is drawn, labels included.
    pub(super) area: Rect,
    /// The first row and column in view, and how many of each.
    pub(super) first: (usize, usize),
    pub(super) count: (usize, usize),
}

impl Grid {
    /// The columns that the whole board needs at the smallest scale.
    pub(super) const fn least_width(size: Size) -> u16 {
        Scale::COMPACT.extent(size.rows(), size.cols()).0
    }

    /// The largest grid that fits in `room`. If the board doesn't fit at any scale, this scrolls
    /// from where `before` was to show `focus`: by a step if that is enough, or else to centre it.
    pub(super) fn fit(size: Size, room: Rect, focus: Cell, before: Option<Self>) -> Self {
        let fits = |scale: &Scale| {
            let (width, height) = scale.extent(size.rows(), size.cols());
            width <= room.width && height <= room.height
        };
        let scale = Scale::RULED.into_iter().find(fits).unwrap_or(Scale::COMPACT);
        let mut count = (size.rows(), size.cols());
        if scale == Scale::COMPACT {
            count.0 = count.0.min(room.height.saturating_sub(1).into()).max(1);
            count.1 = count.1.min((room.width.saturating_sub(MARGIN + 1) / 2).into()).max(1);
        }
        let scroll = |first: Option<usize>, focus: usize, count: usize, total: usize| {
            let near =
                first.filter(|&first| (first.saturating_sub(1)..=first + count).contains(&focus));
            let first = near.unwrap_or(focus.saturating_sub(count / 2));
            first.clamp((focus + 1).saturating_sub(count), focus).min(total - count)
        };
        let first = (
            scroll(before.map(|grid| grid.first.0), focus.row(), count.0, size.rows()),
            scroll(before.map(|grid| grid.first.1), focus.col(), count.1, size.cols()),
        );
        let (width, height) = scale.extent(count.0, count.1);
        let (x, y) = (room.width.saturating_sub(width) / 2, room.height.saturating_sub(height) / 2);
        Self { size, scale, area: Rect::new(room.x + x, room.y + y, width, height), first, count }
    }

    /// Each cell in view, and its place.
    pub(super) fn cells(self) -> impl Iterator<Item = (Cell, Rect)> {
        let (across, down) = self.scale.pitch();
        self.size.cells().filter_map(move |cell| {
            let row =
                cell.row().checked_sub(self.first.0).filter(|&row| row < self.count.0)? as u16;
            let col =
                cell.col().checked_sub(self.first.1).filter(|&col| col < self.count.1)? as u16;
            let (x, y) = (self.area.x + MARGIN + 1 + col * across, self.area.y + 1 + row * down);
            Some((cell, Rect::new(x, y, self.scale.width, self.scale.height)))
        })
    }

    /// `None` if `cell` is scrolled out of view.
    pub(super) fn place_of(self, cell: Cell) -> Option<Rect> {
        self.cells().find(|&(other, _)| other == cell).map(|(_, place)| place)
    }

    /// The cell under the mouse. Without rules, a cell includes the gap after it.
    pub(super) fn cell_at(self, at: Position) -> Option<Cell> {
        let slack = u16::from(!self.scale.is_ruled);
        let mut cells = self.cells();
        cells
            .find(|(_, place)| Rect { width: place.width + slack, ..*place }.contains(at))
            .map(|(cell, _)| cell)
    }
}
