//! What the brain says besides its moves. Yixin-Board's forms are as its `main.c` reads them.

use noughts_core::Position;
use noughts_engine::Analysis;
use noughts_learn::all_cores;

use super::settings::LARGEST_TABLES;
use crate::gomocup::wire::Point;

/// A line for each move that was rated.
pub(super) fn thinking(analysis: &Analysis) -> impl Iterator<Item = String> {
    let Analysis { depth, nodes, lines, .. } = analysis;
    lines.iter().map(move |line| {
        let score = match (line.value, line.win_in) {
            (Some(value), Some(moves)) => format!("{value} in {moves}"),
            (Some(value), None) => value.to_string(),
            (None, _) => format!("{:.1}%", 100.0 * line.chance),
        };
        let moves: Vec<_> = line.moves.iter().map(|&cell| Point::from(cell).to_string()).collect();
        format!("MESSAGE depth {depth} score {score} nodes {nodes} line {}", moves.join(" "))
    })
}

/// Has Yixin-Board mark the best move so far.
pub(super) fn best_so_far(analysis: &Analysis) -> Option<String> {
    Some(format!("MESSAGE REALTIME BEST {}", Point::from(analysis.lines.first()?.moves[0])))
}

/// The ends of Yixin-Board's sliders. That for the hash is a power of two, in kilobytes.
pub(super) fn capabilities() -> String {
    let (threads, hash) = (all_cores(), (LARGEST_TABLES >> 10).ilog2());
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash}")
}

pub(super) fn forbidden(position: Option<&Position>) -> String {
    let fouls = position.into_iter().flat_map(|position| {
        position.size().cells().filter(|&cell| position.foul(cell).is_some()).map(Point::from)
    });
    format!("FORBID {}.", fouls.map(|Point { x, y }| format!("{x:02}{y:02}")).collect::<String>())
}
