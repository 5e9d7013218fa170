//! Graphs in characters. In one of O's chances through a game, an opinion is a bar, and a proof is
//! a letter.

use noughts_arena::Tally;
use noughts_engine::Fault;
use noughts_session::GraphPoint;

use crate::words::say;

const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST: usize = 60;
/// For a win, a draw and a loss.
pub(crate) const SHADES: [&str; 3] = ["█", "▒", "·"];

/// The shares of some games that were won, drawn and lost, as one bar of so many columns.
pub(crate) fn results(tally: &Tally, width: usize) -> String {
    let [wins, draws, _] = tally.rates();
    let ends = [0.0, wins, wins + draws, 1.0].map(|share| (share * width as f64).round() as usize);
    SHADES
        .iter()
        .zip(ends.windows(2))
        .map(|(shade, ends)| shade.repeat(ends[1] - ends[0]))
        .collect()
}

/// What `point` has in one row of a graph that is so many `rows` high, counting from the top.
pub(crate) fn sign(point: GraphPoint, row: usize, rows: usize) -> char {
    let chance = usize::from(point.chance_of_o);
    if point.is_proved {
        let (letter, at) = match chance {
            100 => ('O', 0),
            0 => ('X', rows - 1),
            _ => ('=', rows / 2),
        };
        return if at == row { letter } else { ' ' };
    }
    let eighths = (chance * rows * 8).div_ceil(100);
    BARS[eighths.saturating_sub((rows - 1 - row) * 8).min(8)]
}

/// What stands for a fault beside its move.
pub(crate) const fn annotation(fault: Fault) -> &'static str {
    match fault {
        Fault::LosingMove => "??",
        Fault::MissedWin => "?!",
        Fault::Doubt => "?",
    }
}

/// What stands under a point. Two question marks side by side would read as one losing move.
pub(crate) const fn fault_sign(point: GraphPoint) -> char {
    match point.fault {
        Some(Fault::LosingMove | Fault::MissedWin) => '×',
        Some(Fault::Doubt) => '·',
        None => ' ',
    }
}

/// The graph as lines of text, with a mark under each fault. It is empty if all is proved, since the
/// words then say as much.
pub(crate) fn lines(graph: &[GraphPoint]) -> Vec<String> {
    if graph.iter().all(|point| point.is_proved) {
        return Vec::new();
    }
    let mut lines = vec![say!("line-graph-key")];
    for points in graph.chunks(WIDEST) {
        let signs: String = points.iter().map(|&point| sign(point, 0, 1)).collect();
        let faults: String = points.iter().map(|it| fault_sign(*it)).collect();
        lines.push(format!("{:>4} {signs}", points[0].number));
        lines.extend((!faults.trim().is_empty()).then(|| format!("     {}", faults.trim_end())));
    }
    lines
}
