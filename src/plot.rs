//! What every `--plot` shares.

use std::path::Path;

use plotters::prelude::*;

use crate::exit::bad_input;

/// Colour-blind eyes can tell these apart too.
pub(crate) const BLUE: RGBColor = RGBColor(0, 114, 178);
pub(crate) const GREY: RGBColor = RGBColor(150, 150, 150);
pub(crate) const ORANGE: RGBColor = RGBColor(213, 94, 0);

pub(crate) const LABELS: (&str, u32) = ("sans-serif", 16);

/// Refuses a name that promises another kind of picture, as no viewer would open the file.
pub(crate) fn check_name(path: &Path) -> anyhow::Result<()> {
    let extension = path.extension().unwrap_or_default();
    if ["png", "jpg", "jpeg", "gif", "pdf"].iter().any(|it| extension.eq_ignore_ascii_case(it)) {
        let svg = path.with_extension("svg");
        let (path, svg) = (path.display(), svg.display());
        return Err(bad_input(format!("--plot draws only SVG, so name {svg} and not {path}")));
    }
    Ok(())
}

/// A white page under `title`, with whatever chart `draw` builds on it.
pub(crate) fn svg(
    title: &str,
    draw: impl FnOnce(&mut ChartBuilder<SVGBackend>) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (800, 480)).into_drawing_area();
    page.fill(&WHITE)?;
    draw(
        ChartBuilder::on(&page)
            .caption(title, ("sans-serif", 22))
            .margin(16)
            .margin_right(48)
            .x_label_area_size(48)
            .y_label_area_size(56),
    )?;
    page.present()?;
    drop(page);
    Ok(svg)
}
