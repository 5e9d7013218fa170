//! What a move does to the shapes on the board, and how a line of play wins.

use noughts_core::{Cell, Foul, Mark, Position, Rules};
use noughts_engine::{Hint, Play, Reason, ShapeKind as Kind, Shapes, after};

use super::{Comment, Step, Win};

/// Whether players of this game speak of fours and threes.
pub const fn has_gomoku_terms(rules: Rules) -> bool {
    rules.in_a_row() == 5 && !rules.lines_lose()
}

/// Whether a shape of this kind means anything to a player of this game.
pub(super) fn is_notable(kind: Kind, rules: Rules) -> bool {
    match kind {
        Kind::Five => true,
        _ if rules.lines_lose() => false,
        Kind::ClosedThree => has_gomoku_terms(rules),
        Kind::OpenThree | Kind::DoubleThree => rules.in_a_row() > 3,
        _ => true,
    }
}

/// What the legal move `cell` makes, stops and fails to stop.
pub(crate) fn effects(position: &Position, cell: Cell) -> Vec<Comment> {
    let (rules, other) = (position.rules(), position.to_move().other());
    let made = Shapes::of(position, position.to_move()).made_by(cell);
    let made = made.filter(|it| it.kind > Kind::ClosedThree);
    // A four has to be answered first, so it excuses leaving anything less.
    let is_forcing = made.as_ref().is_some_and(|it| it.kind >= Kind::Four);
    let next = after(position, cell);
    let mut effects = Vec::from_iter(made.map(Comment::Makes));
    if next.outcome().is_none() && !rules.lines_lose() {
        let theirs = Shapes::of(position, other);
        let left = Shapes::of(&next, other).present();
        let threats = theirs.present().into_iter().filter(|it| it.kind > Kind::ClosedThree);
        let (ignored, blocked): (Vec<_>, Vec<_>) = threats.partition(|it| {
            left.iter().any(|rest| rest.marks == it.marks && rest.kind >= it.kind.min(Kind::Four))
        });
        let fork = theirs.made_by(cell).filter(|it| match it.kind {
            // Plain words have no name for these that differs from a threat's.
            Kind::DoubleThree | Kind::FourThree => has_gomoku_terms(rules),
            kind => kind == Kind::DoubleFour,
        });
        let blocked = blocked.into_iter().next().map(|it| Comment::Blocks(other, it));
        effects.extend(blocked.or(fork.map(Comment::Prevents)));
        let ignored = ignored.into_iter().find(|it| it.kind >= Kind::Four || !is_forcing);
        effects.extend(ignored.map(|it| match left.iter().find(|rest| rest.marks == it.marks) {
            Some(rest) if rest.kind >= Kind::Four && it.next.contains(&cell) => {
                Comment::BlocksOneEnd(other, it, rest.next[0])
            }
            _ => Comment::Ignores(other, it),
        }));
    }
    effects.retain(|effect| effect.shape().is_some_and(|it| is_notable(it.kind, rules)));
    effects.extend(forbidden_block(&next).map(|(at, foul)| Comment::ForcesFoul(other, at, foul)));
    effects
}

/// The marks that `comments` speak of, apart from the one `played` by the move which they are about.
pub(crate) fn marks_in(comments: &[Comment], played: Option<Cell>) -> Vec<Cell> {
    let marks = comments.iter().filter_map(Comment::shape).flat_map(|shape| &shape.marks);
    marks.copied().filter(|&cell| Some(cell) != played).collect()
}

/// Why `hint` is a good move.
pub(crate) fn reasons(position: &Position, Hint { cell, reason }: Hint) -> Vec<Comment> {
    let has_terms = has_gomoku_terms(position.rules());
    let mut reasons = if has_terms { effects(position, cell) } else { Vec::new() };
    let repeats_an_effect =
        matches!(reason, Reason::Blocks | Reason::MakesTwoThreats | Reason::StopsFork);
    if reasons.is_empty() || !repeats_an_effect {
        reasons.push(Comment::IsGood(position.to_move().other(), reason));
    }
    reasons
}

/// How the winner's proved `play` from `position` wins.
pub(super) fn way_to_win(position: &Position, winner: Mark, play: &Play) -> Win {
    let is_long = play.win_in.is_some_and(|it| it.moves > 2);
    let by_fours = is_long && has_gomoku_terms(position.rules());
    let mut win = Win { within: play.win_in, by_fours, by_foul: false };
    let mut position = position.clone();
    for &cell in &play.moves {
        if position.to_move() == winner {
            let made = Shapes::of(&position, winner).made_by(cell);
            win.by_fours &= made.is_some_and(|it| it.kind >= Kind::Four);
        } else {
            win.by_foul |= forbidden_block(&position).is_some();
        }
        position = after(&position, cell);
    }
    win
}

/// `moves` from `position`, each with anything decisive that it makes.
pub(super) fn steps(mut position: Position, moves: &[Cell]) -> Vec<Step> {
    let has_terms = has_gomoku_terms(position.rules());
    let step = |&cell: &Cell| {
        let mark = position.to_move();
        let made = Shapes::of(&position, mark).made_by(cell).map(|it| it.kind);
        let fork = made.filter(|&kind| has_terms && kind > Kind::OpenThree && kind != Kind::Four);
        position = after(&position, cell);
        let makes = if position.winning_lines().is_empty() { fork } else { Some(Kind::Five) };
        Step { mark, cell, makes }
    };
    moves.iter().map(step).collect()
}

/// The cell that would stop the other side's four, if it is forbidden to the side to move.
fn forbidden_block(position: &Position) -> Option<(Cell, Foul)> {
    if !position.rules().has_fouls() {
        return None;
    }
    let shapes = Shapes::of(position, position.to_move().other()).present();
    let four = shapes.first().filter(|it| it.kind == Kind::Four)?;
    Some((four.next[0], position.foul(four.next[0])?))
}
