//! What each side threatens, for someone who can't see it at a glance.

use noughts_core::{Cell, Mark, Position};
use noughts_engine::{ShapeKind as Kind, Shapes};

use super::effects::is_notable;
use super::{Comment, has_gomoku_terms};

/// Each threat, with those of the side to move first.
pub(crate) fn threats(position: &Position) -> Vec<Comment> {
    let sides = [position.to_move(), position.to_move().other()];
    sides.into_iter().flat_map(|side| threats_of(position, side)).collect()
}

fn threats_of(position: &Position, side: Mark) -> Vec<Comment> {
    let (shapes, rules) = (Shapes::of(position, side), position.rules());
    let present = shapes.present().into_iter();
    let present = present.filter(|it| has_gomoku_terms(rules) || it.kind >= Kind::Four);
    let mut threats = Vec::from_iter(present.map(|shape| Comment::Has(side, shape)));

    let free = position.size().cells().filter(|&cell| position.mark_at(cell).is_none());
    let made: Vec<(Cell, Kind)> =
        free.filter_map(|cell| Some((cell, shapes.made_by(cell)?.kind))).collect();
    let forks: &[&[Kind]] = match has_gomoku_terms(rules) {
        true => &[&[Kind::DoubleFour], &[Kind::FourThree], &[Kind::DoubleThree]],
        false => &[&[Kind::DoubleFour, Kind::OpenFour], &[Kind::DoubleThree]],
    };
    for kinds in forks.iter().filter(|kinds| is_notable(kinds[0], rules)) {
        let cells = Vec::from_iter(made.iter().filter(|it| kinds.contains(&it.1)).map(|it| it.0));
        threats.extend((!cells.is_empty()).then_some(Comment::CanMake(side, kinds[0], cells)));
    }
    if threats.is_empty() { vec![Comment::NoThreat(side)] } else { threats }
}
