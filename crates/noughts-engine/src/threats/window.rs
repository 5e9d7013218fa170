//! A place for a line, and whether a line there would count.

use noughts_core::{Line, Rules, Size};

use crate::cells::Cells;

/// One of the lines, and the cells just past its ends, which may keep it from counting.
pub(crate) struct Window<const W: usize> {
    pub(crate) cells: Cells<W>,
    pub(crate) flanks: Cells<W>,
}

impl<const W: usize> Window<W> {
    pub(crate) fn of(line: Line, size: Size) -> Self {
        let ends = [(line.cells().next(), -1), (line.cells().last(), 1)].into_iter();
        let flanks = ends.filter_map(|(end, step)| size.step(end?, line.direction(), step));
        Self { cells: Cells::of(line.cells(), size), flanks: Cells::of(flanks, size) }
    }

    /// Whether filling it would end the game, for the side that has the first of `marks`.
    #[inline(always)]
    pub(crate) fn counts(&self, rules: Rules, has_started: bool, marks: [Cells<W>; 2]) -> bool {
        let [own, other] = marks;
        rules.rule().line_counts(
            has_started,
            self.flanks.meets(own),
            (self.flanks & other).len() == 2,
        )
    }
}
