//! The learning curve, as SVG.

use indicatif::HumanCount;
use noughts_arena::Who;
use noughts_core::Rules;
use plotters::prelude::*;

use super::evaluation::Point;
use crate::plot;
use crate::text::printable;

/// In the order of [`Point::rates`].
const SERIES: [(&str, RGBColor); 3] =
    [("won", plot::BLUE), ("drawn", plot::GREY), ("lost", plot::ORANGE)];

pub(super) fn as_svg(points: &[Point], rules: Rules, opponent: &Who) -> anyhow::Result<String> {
    // Learning is quick at first and then slow, so the axis is logarithmic, and has no place for 0.
    let points: Vec<&Point> = points.iter().filter(|point| point.episodes > 0).collect();
    let first = points.first().map_or(1, |point| point.episodes) as f64;
    let last = points.last().map_or(0.0, |point| point.episodes as f64).max(10.0 * first);

    plot::svg(&format!("{rules}: test games against {}", printable(opponent)), |frame| {
        let mut chart = frame.build_cartesian_2d((first..last).log_scale(), 0.0..100.0)?;
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .label_style(plot::LABELS)
            .x_desc("episodes")
            .x_label_formatter(&|&episodes| HumanCount(episodes.round() as u64).to_string())
            .y_label_formatter(&|percent| format!("{percent:.0}%"))
            .draw()?;
        for (index, (name, colour)) in SERIES.into_iter().enumerate() {
            let style = colour.stroke_width(2);
            let line =
                points.iter().map(|point| (point.episodes as f64, 100.0 * point.rates()[index]));
            chart
                .draw_series(LineSeries::new(line, style.filled()).point_size(2))?
                .label(name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::MiddleRight)
            .label_font(plot::LABELS)
            .background_style(WHITE)
            .border_style(BLACK)
            .draw()?;
        Ok(())
    })
}
