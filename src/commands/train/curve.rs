//! The learning curve, as text.

use std::fmt::Display;

use indicatif::HumanCount;
use noughts_arena::training::Point;

use crate::terminal;
use crate::text::printable;

const MOST_ROWS: usize = 13;
const BAR_WIDTH: f64 = 40.0;
/// For a win, a draw and a loss.
const SHADES: [&str; 3] = ["█", "▒", "·"];

pub(super) fn as_csv(points: &[Point]) -> String {
    // A run with one opponent keeps the columns that programs already read.
    let has_moved_up = points.iter().any(|point| point.opponent != points[0].opponent);
    let last_column =
        |text: &dyn Display| if has_moved_up { format!(",{text}") } else { String::new() };
    let rows = points.iter().map(|point| {
        let [wins, draws, losses] = point.tally.rates();
        let mistakes = point.mistakes.map(|count| count.to_string()).unwrap_or_default();
        let seconds = point.time.as_secs_f64();
        format!(
            "{},{seconds:.4},{wins:.4},{draws:.4},{losses:.4},{mistakes}{}\n",
            point.episodes,
            last_column(&point.opponent)
        )
    });
    format!("episodes,seconds,wins,draws,losses,mistakes{}\n", last_column(&"against"))
        + &rows.collect::<String>()
}

/// For the progress bar.
pub(super) fn in_brief(point: &Point) -> String {
    format!("at {} against {}", results(point), printable(&point.opponent))
}

fn results(point: &Point) -> String {
    let [wins, draws, losses] = point.tally.rates().map(|rate| 100.0 * rate);
    format!("{}: {wins:.0}% won, {draws:.0}% drawn, {losses:.0}% lost", HumanCount(point.episodes))
}

/// A bar for each of some of the points, the first and the last among them.
pub(super) fn as_lines(points: &[Point]) -> Vec<String> {
    let Some((last, earlier)) = points.split_last() else { return Vec::new() };
    let [won, drawn, lost] = SHADES;
    let shown = earlier.iter().step_by(earlier.len().div_ceil(MOST_ROWS - 1).max(1)).chain([last]);
    let mut lines = Vec::new();
    for stretch in Vec::from_iter(shown).chunk_by(|a, b| a.opponent == b.opponent) {
        let is_first = lines.is_empty();
        lines.push(format!("Test games against {}:", printable(&stretch[0].opponent)));
        if terminal::has_screen_reader() {
            lines.extend(stretch.iter().map(|point| format!("Episode {}.", results(point))));
            continue;
        }
        if is_first {
            let key = format!("{won} won  {drawn} drawn  {lost} lost");
            lines.push(format!("{:>13}   won drawn  lost  {key}", "episodes"));
        }
        lines.extend(stretch.iter().copied().map(row));
    }
    lines.push(String::new());
    lines
}

fn row(point: &Point) -> String {
    let episodes = HumanCount(point.episodes).to_string();
    let rates = point.tally.rates().map(|rate| format!("{:5.0}%", 100.0 * rate)).concat();
    format!("{episodes:>13}{rates}  {}", bar(point))
}

fn bar(point: &Point) -> String {
    let [wins, draws, _] = point.tally.rates();
    let ends = [0.0, wins, wins + draws, 1.0].map(|share| (share * BAR_WIDTH).round() as usize);
    SHADES
        .iter()
        .zip(ends.windows(2))
        .map(|(shade, ends)| shade.repeat(ends[1] - ends[0]))
        .collect()
}
