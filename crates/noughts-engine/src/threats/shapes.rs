//! What a side has on the board: its fours and threes, as the rules in force count them.

use std::cmp::Reverse;

use noughts_core::{Cell, Direction, Line, Mark, Position};
use serde::{Deserialize, Serialize};

use super::pattern::{Pattern, Threat};
use super::window::Window;
use crate::cells::CellSet;

/// A move adds one mark, and a three needs two more.
const MOST_MISSING: usize = 3;

/// What players call a shape. A stronger kind is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapeKind {
    /// One more mark makes a four.
    ClosedThree,
    /// One more legal mark makes an open four.
    OpenThree,
    /// Two open threes at once.
    DoubleThree,
    /// One more mark finishes a line.
    Four,
    /// A four and an open three at once.
    FourThree,
    /// Two fours at once.
    DoubleFour,
    /// A four that can be finished at either end.
    OpenFour,
    /// A finished line.
    Five,
}

/// Some of one side's marks, which together threaten something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// What players call it.
    pub kind: ShapeKind,
    /// The marks that it is made of.
    pub marks: Vec<Cell>,
    /// The free cells that would make it the next kind up.
    pub next: Vec<Cell>,
}

/// One side's shapes.
pub struct Shapes<'a> {
    position: &'a Position,
    side: Mark,
    marks: CellSet,
    /// The lines that the side is near to filling, and that would then count.
    lines: Vec<(Direction, CellSet)>,
}

/// A shape that lies along one row, column or diagonal.
struct Straight {
    direction: Direction,
    pattern: Pattern,
    marks: CellSet,
    next: CellSet,
}

impl Straight {
    const fn kind(&self) -> ShapeKind {
        match self.pattern {
            Pattern::Five => ShapeKind::Five,
            Pattern::OpenFour => ShapeKind::OpenFour,
            Pattern::Four => ShapeKind::Four,
            Pattern::OpenThree | Pattern::WideThree => ShapeKind::OpenThree,
            _ => ShapeKind::ClosedThree,
        }
    }

    /// Whether `lesser` is only a part of this, as a three is of a four. Two fours may share marks.
    fn covers(&self, lesser: &Self) -> bool {
        let are_two_fours =
            [self.pattern, lesser.pattern] == [Pattern::Four; 2] && self.next != lesser.next;
        self.direction == lesser.direction && self.marks.meets(lesser.marks) && !are_two_fours
    }
}

impl<'a> Shapes<'a> {
    /// The shapes of `side`, who need not be the side to move.
    pub fn of(position: &'a Position, side: Mark) -> Self {
        let (rules, has_started) = (position.rules(), side == position.first_mover());
        let [own, other] = [side, side.other()].map(|it| CellSet::holding(position, Some(it)));
        let if_near = |line: Line| {
            let window = Window::of(line, rules.size());
            let is_near = !window.cells.meets(other) && (window.cells - own).len() <= MOST_MISSING;
            (is_near && window.counts(rules, has_started, [own, other]))
                .then_some((line.direction(), window.cells))
        };
        Self { position, side, marks: own, lines: rules.lines().filter_map(if_near).collect() }
    }

    /// Those on the board, greatest first.
    pub fn present(&self) -> Vec<Shape> {
        let straights = self.straights(&self.lines, self.marks);
        straights.iter().map(|it| self.shape(it.kind(), it.marks, it.next)).collect()
    }

    /// All that a mark in the free `cell` would make, as one shape. Nothing, if that is a foul.
    pub fn made_by(&self, cell: Cell) -> Option<Shape> {
        let index = self.position.size().index_of(cell).filter(|&it| !self.marks.contains(it))?;
        let through: Vec<_> =
            self.lines.iter().copied().filter(|it| it.1.contains(index)).collect();
        let straights = self.straights(&through, self.marks | CellSet::only(index));
        let best = straights.first().filter(|_| self.is_legal(index, self.marks))?;
        let double = straights.get(1).and_then(|second| {
            let kind = match Threat::of(best.pattern, second.pattern) {
                Threat::Fork if best.pattern == Pattern::Four => ShapeKind::DoubleFour,
                Threat::FourThree => ShapeKind::FourThree,
                Threat::DoubleThree => ShapeKind::DoubleThree,
                _ => return None,
            };
            Some((kind, best.marks | second.marks))
        });
        let (kind, marks) = double.unwrap_or((best.kind(), best.marks));
        Some(self.shape(kind, marks, best.next))
    }

    /// What the side's `marks` make in these `lines`, greatest first.
    fn straights(&self, lines: &[(Direction, CellSet)], marks: CellSet) -> Vec<Straight> {
        let straight = |&(direction, cells): &(Direction, CellSet)| {
            let (held, needed) = (cells & marks, (cells - marks).len());
            if held.is_empty() || needed == MOST_MISSING {
                return None;
            }
            // A mark in two lines that hold the same marks would leave room at both ends.
            let (mut in_one, mut in_two) = (CellSet::NONE, CellSet::NONE);
            for (_, alike) in lines.iter().filter(|it| it.0 == direction && it.1 & marks == held) {
                let legal = (*alike - marks).into_iter().filter(|&it| self.is_legal(it, marks));
                let legal: CellSet = legal.collect();
                in_two |= in_one & legal;
                in_one |= legal;
            }
            let pattern = Pattern::named(needed, in_one.len(), in_two.len());
            let next = if in_two.is_empty() { in_one } else { in_two };
            (needed == 0 || !next.is_empty()).then_some(Straight {
                direction,
                pattern,
                marks: held,
                next,
            })
        };
        let mut all: Vec<Straight> = lines.iter().filter_map(straight).collect();
        all.sort_by_key(|it| Reverse(it.kind()));
        let mut kept: Vec<Straight> = Vec::new();
        for straight in all {
            if !kept.iter().any(|greater| greater.covers(&straight)) {
                kept.push(straight);
            }
        }
        kept
    }

    /// Whether the side could take the cell at `index`, if it had these `marks`.
    fn is_legal(&self, index: usize, marks: CellSet) -> bool {
        let (rules, size) = (self.position.rules(), self.position.size());
        let mark_at = |cell| match marks.contains(size.index_of(cell)?) {
            true => Some(self.side),
            false => self.position.mark_at(cell),
        };
        self.side != self.position.first_mover()
            || size.cell_at(index).and_then(|cell| rules.foul(cell, self.side, mark_at)).is_none()
    }

    fn shape(&self, kind: ShapeKind, marks: CellSet, next: CellSet) -> Shape {
        let cell_at = |index| self.position.size().cell_at(index);
        let [marks, next] = [marks, next].map(|set| set.into_iter().filter_map(cell_at).collect());
        Shape { kind, marks, next }
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::{Game, MoveList, Rule, Rules, Size};

    use super::*;

    /// What O's last move makes, where X has played far away unless it is given.
    fn made(rule: Rule, noughts: &str, crosses: &str) -> Option<ShapeKind> {
        let cells = |text: &str| text.parse::<MoveList>().unwrap().cells().to_vec();
        let (mut noughts, far) = (cells(noughts), "a1 c1 e1 g1 j1 l1 n1");
        let last = noughts.pop().unwrap();
        let mut game = Game::new(Rules::new(Size::GOMOKU, None, rule).unwrap(), Mark::O);
        for (o, x) in noughts.into_iter().zip(cells(&format!("{crosses} {far}"))) {
            game.play(o).and_then(|()| game.play(x)).unwrap();
        }
        Shapes::of(game.position(), Mark::O).made_by(last).map(|shape| shape.kind)
    }

    #[test]
    fn shapes_have_the_names_that_players_give_them() {
        use ShapeKind::*;
        for (rule, noughts, crosses, kind) in [
            (Rule::Freestyle, "g8 h8", "", None),
            (Rule::Freestyle, "g8 h8 i8", "", Some(OpenThree)),
            (Rule::Freestyle, "g8 h8 j8", "", Some(OpenThree)),
            (Rule::Freestyle, "g8 i8 k8", "", Some(ClosedThree)),
            (Rule::Freestyle, "g8 h8 i8", "f8", Some(ClosedThree)),
            (Rule::Freestyle, "g8 h8 i8", "e8 k8", Some(ClosedThree)),
            (Rule::Freestyle, "a8 b8 c8", "", Some(ClosedThree)),
            (Rule::Freestyle, "g8 h8 i8", "f8 k8", None),
            (Rule::Freestyle, "g8 h8 i8 j8", "", Some(OpenFour)),
            (Rule::Freestyle, "g8 h8 i8 k8", "", Some(Four)),
            (Rule::Freestyle, "g8 h8 i8 j9 j10 j8", "f8", Some(FourThree)),
            (Rule::Freestyle, "e8 g8 i8 k8 h8", "", Some(DoubleFour)),
            (Rule::Freestyle, "g8 h8 i9 i10 i8", "", Some(DoubleThree)),
            (Rule::Freestyle, "e8 f8 g8 i8 j8 h8", "", Some(Five)),
            (Rule::Renju, "g8 h8 i9 i10 i8", "", None),
            (Rule::Exact, "e8 g8 h8 i8 j8", "", Some(Four)),
            (Rule::Caro, "g8 h8 i8 j8", "f8 l8", None),
        ] {
            assert_eq!(made(rule, noughts, crosses), kind, "{noughts} against {crosses}, {rule}");
        }
    }
}
