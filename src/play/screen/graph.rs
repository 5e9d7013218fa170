//! A review's graph of O's chances. Each column can be clicked.

use noughts_core::Mark;
use noughts_session::{GraphPoint, MoveView, ReviewView};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::page::{STRONG, style_of};
use crate::graph;

const WIDEST_COLUMN: usize = 3;

/// Draws the graph, with a last row for the faults and the move on show. Returns the place of each
/// column, and the number of its move.
pub(super) fn draw(
    review: &ReviewView,
    moves: &[MoveView],
    frame: &mut Frame,
    area: Rect,
) -> Vec<(Rect, usize)> {
    let (room, rows) = (usize::from(area.width).max(1), usize::from(area.height).saturating_sub(1));
    let width = (room / moves.len()).clamp(1, WIDEST_COLUMN);
    let mut places = Vec::new();
    for (group, x) in moves.chunks(moves.len().div_ceil(room)).zip((area.x..).step_by(width)) {
        // Where moves have to share a column, it stands for the one that matters most.
        let points =
            review.graph.iter().filter(|point| group.iter().any(|it| it.number == point.number));
        let rank = |point: &&GraphPoint| (point.number == review.number, point.fault.is_some());
        let Some(&point) = points.max_by_key(rank) else { continue };
        let style = style_of(if point.chance_of_o < 50 { Mark::X } else { Mark::O });
        let signs = (0..rows).map(|row| (graph::sign(point, row, rows), style));
        let foot = if point.number == review.number { '▲' } else { graph::fault_sign(point) };
        for ((sign, style), y) in signs.chain([(foot, STRONG)]).zip(area.top()..area.bottom()) {
            let is_a_bar = !point.is_proved && y + 1 < area.bottom();
            frame.buffer_mut().set_string(
                x,
                y,
                sign.to_string().repeat(if is_a_bar { width } else { 1 }),
                style,
            );
        }
        places.push((Rect { x, width: width as u16, ..area }, point.number));
    }
    places
}
