//! A game's clock: `TM` and `OT` in the first node, and `BL` or `WL` with each move, all in seconds.
//!
//! As with the heading, a study keeps only the times that another program spelt differently from us.

use noughts_core::{Clock, Mark, Milliseconds, Node, NodeId, SavedGame, TimeControl, Tree};

use super::values::colour;

/// Our own: how long the turn in progress has taken.
const SPENT: &str = "SPENT";
/// What follows an increment in `OT`, as the Go servers write it.
const FISCHER: &str = " fischer";

/// One of the clock's properties, and the node that it belongs in.
struct Time {
    node: NodeId,
    name: String,
    time: Milliseconds,
}

impl Time {
    fn value(&self) -> String {
        let suffix = if self.name == "OT" { FISCHER } else { "" };
        format!("{}{suffix}", f64::from(self.time) / 1000.0)
    }
}

/// Takes the clock out of a `tree` that was read as `saved`. There is none unless every move has its
/// time, and the time control is one of ours. Nor is there in another program's unfinished game, which
/// is opened to be studied, and must not be lost on time meanwhile.
pub(super) fn take(tree: &mut Tree, saved: &SavedGame) -> Option<Clock> {
    let (root, has_overtime) = (&tree[Tree::ROOT], value_in(&tree[Tree::ROOT], "OT").is_some());
    let increment = if has_overtime { time_in(root, "OT")? } else { 0 };
    let mut clock = Clock::new(TimeControl::new(time_in(root, "TM")?, increment).ok()?);
    for (node, name) in places_of_moves(tree, saved, Mark::O)? {
        clock.left_ms.push(time_in(&tree[node], &name)?);
    }
    let spent = time_in(&tree[tree.find(saved.game.moves())?], SPENT);
    clock.spent_ms = spent.or(saved.game.outcome().map(|_| 0))?;
    for time in times(&clock, tree, saved, Mark::O)? {
        let ours = (time.name.clone(), vec![time.value()]);
        tree[time.node].properties.retain(|property| *property != ours);
    }
    Some(clock)
}

/// Puts any clock of `saved` into a `tree` that has its moves.
pub(super) fn restore(tree: &mut Tree, saved: &SavedGame, black: Mark) {
    let times = saved.clock.as_ref().and_then(|clock| times(clock, tree, saved, black));
    for time in times.unwrap_or_default() {
        let node = &mut tree[time.node];
        if time_in(node, &time.name) != Some(time.time) {
            node.properties.retain(|(name, _)| *name != time.name);
            node.properties.push((time.name.clone(), vec![time.value()]));
        }
    }
}

fn times(clock: &Clock, tree: &Tree, saved: &SavedGame, black: Mark) -> Option<Vec<Time>> {
    let (control, last) = (clock.control, tree.find(saved.game.moves())?);
    let others = [
        (Tree::ROOT, "TM", control.initial()),
        (Tree::ROOT, "OT", control.increment()),
        (last, SPENT, clock.spent_ms),
    ];
    let others = others.map(|(node, name, time)| Time { node, name: name.to_owned(), time });
    let moves = places_of_moves(tree, saved, black)?.into_iter().zip(&clock.left_ms);
    let moves = moves.map(|((node, name), &time)| Time { node, name, time });
    let is_needed = |it: &Time| it.time > 0 || (it.name == SPENT && saved.game.outcome().is_none());
    Some(moves.chain(others.into_iter().filter(is_needed)).collect())
}

/// For each of the game's moves, its node and the name of the property for its time.
fn places_of_moves(tree: &Tree, saved: &SavedGame, black: Mark) -> Option<Vec<(NodeId, String)>> {
    let (moves, position) = (saved.game.moves(), saved.game.position());
    let place = |index: usize| {
        let colour = colour(position.mark_at(moves[index])?, black);
        Some((tree.find(&moves[..=index])?, format!("{colour}L")))
    };
    (0..moves.len()).map(place).collect()
}

fn value_in<'a>(node: &'a Node, name: &str) -> Option<&'a str> {
    Some(node.properties.iter().find(|it| it.0 == name)?.1.first()?.trim())
}

fn time_in(node: &Node, name: &str) -> Option<Milliseconds> {
    let value = value_in(node, name)?.to_ascii_lowercase();
    let number = if name == "OT" { value.strip_suffix(FISCHER)? } else { &value };
    let seconds = number.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0)?;
    Some((seconds * 1000.0).round() as Milliseconds)
}
