//! What each side threatens, for someone who can't see it at a glance.

use noughts_core::{Cell, Mark, Position};
use noughts_engine::{Shape, ShapeKind as Kind, Shapes};

use super::{Remark, Speaker};
use crate::text::joined;

impl Speaker {
    /// A sentence for each threat, with those of the side to move first.
    pub(crate) fn threats(self, position: &Position) -> Vec<Remark> {
        let sides = [position.to_move(), position.to_move().other()];
        sides.into_iter().flat_map(|side| self.threats_of(position, side)).collect()
    }

    fn threats_of(self, position: &Position, side: Mark) -> Vec<Remark> {
        let shapes = Shapes::of(position, side);
        let told =
            |shape: Shape| Some(Remark { words: self.standing(side, &shape)?, marks: shape.marks });
        let mut sentences: Vec<Remark> = shapes.present().into_iter().filter_map(told).collect();
        let only_words = |words| Remark { words, marks: Vec::new() };
        if self.rules.lines_lose() {
            sentences.extend(
                sentences
                    .is_empty()
                    .then(|| only_words(format!("Every free cell is safe for {side}."))),
            );
            return sentences;
        }
        let free = position.size().cells().filter(|&cell| position.mark_at(cell).is_none());
        let made: Vec<(Cell, Kind)> =
            free.filter_map(|cell| Some((cell, shapes.made_by(cell)?.kind))).collect();
        let forks: &[&[Kind]] = match self.speaks_gomoku() {
            true => &[&[Kind::DoubleFour], &[Kind::FourThree], &[Kind::DoubleThree]],
            false => &[&[Kind::DoubleFour, Kind::OpenFour], &[Kind::DoubleThree]],
        };
        for kinds in forks {
            let cells =
                Vec::from_iter(made.iter().filter(|it| kinds.contains(&it.1)).map(|it| it.0));
            if let Some((article, noun)) = self.term(kinds[0]).filter(|_| !cells.is_empty()) {
                sentences.push(only_words(format!(
                    "{side} can make {article}{noun} at {}.",
                    self.any_of(&cells)
                )));
            }
        }
        sentences
            .extend(sentences.is_empty().then(|| only_words(format!("{side} threatens nothing."))));
        sentences
    }

    /// What `side` could do next with a shape.
    fn standing(self, side: Mark, shape: &Shape) -> Option<String> {
        let cells = self.any_of(&shape.next);
        if self.speaks_gomoku() {
            let next = match shape.kind {
                Kind::ClosedThree => "make a four",
                Kind::OpenThree => "make an open four",
                _ => "win",
            };
            return Some(format!(
                "{side} has {}, and can {next} at {cells}.",
                self.point_at(shape, None)?
            ));
        }
        let deed = if self.rules.lines_lose() { "would lose by finishing" } else { "can finish" };
        let marks = joined(shape.marks.iter().map(|&cell| self.name(cell)), " ");
        (shape.kind >= Kind::Four)
            .then(|| format!("{side} {deed} a line at {cells}, with {marks}."))
    }
}
