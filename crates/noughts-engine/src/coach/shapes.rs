//! What a side has on the board: its fours and threes, as the rules in force count them.
//!
//! The names are Gomoku's, but go by the marks that a line still needs, and so hold for any K.

use std::cmp::Reverse;

use noughts_core::{Cell, Direction, Line, Mark, Position};
use serde::{Deserialize, Serialize};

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

/// One of the lines, which a side could still fill and which would then count.
#[derive(Clone)]
struct Window {
    direction: Direction,
    marks: Vec<Cell>,
    free: Vec<Cell>,
}

/// One side's shapes.
pub struct Shapes<'a> {
    position: &'a Position,
    side: Mark,
    windows: Vec<Window>,
}

impl<'a> Shapes<'a> {
    /// The shapes of `side`, who need not be the side to move.
    pub fn of(position: &'a Position, side: Mark) -> Self {
        let (rules, mark_at) = (position.rules(), |cell| position.mark_at(cell));
        let is_near = |line: &Line| {
            let count = |mark| line.cells().filter(|&cell| mark_at(cell) == mark).count();
            count(None) <= MOST_MISSING && count(Some(side.other())) == 0
        };
        let would_count = |line: &Line| {
            let ends = [(line.cells().next(), -1), (line.cells().last(), 1)];
            let flanks =
                ends.map(|(end, way)| mark_at(rules.size().step(end?, line.direction(), way)?));
            let is_enclosed = flanks == [Some(side.other()); 2];
            rules.line_counts(
                side == position.first_mover(),
                flanks.contains(&Some(side)),
                is_enclosed,
            )
        };
        let window = |line: Line| {
            let (mut marks, free): (Vec<Cell>, _) =
                line.cells().partition(|&cell| mark_at(cell).is_some());
            marks.sort_unstable();
            Window { direction: line.direction(), marks, free }
        };
        let windows = rules.lines().filter(is_near).filter(would_count).map(window).collect();
        Self { position, side, windows }
    }

    /// Those on the board, greatest first.
    pub fn present(&self) -> Vec<Shape> {
        self.shapes_in(&self.windows, None)
    }

    /// All that a mark in the free `cell` would make, as one shape. Nothing, if that is a foul.
    pub fn made_by(&self, cell: Cell) -> Option<Shape> {
        let with_mark = |window: &Window| {
            let mut window = window.clone();
            window.free.retain(|&other| other != cell);
            window.marks.push(cell);
            window.marks.sort_unstable();
            window
        };
        let through = self.windows.iter().filter(|window| window.free.contains(&cell));
        let shapes = self.shapes_in(&Vec::from_iter(through.map(with_mark)), Some(cell));
        let kind = match shapes.iter().map(|shape| shape.kind).collect::<Vec<_>>()[..] {
            [ShapeKind::Four, ShapeKind::Four, ..] => ShapeKind::DoubleFour,
            [ShapeKind::Four, ShapeKind::OpenThree, ..] => ShapeKind::FourThree,
            [ShapeKind::OpenThree, ShapeKind::OpenThree, ..] => ShapeKind::DoubleThree,
            _ => return shapes.into_iter().next().filter(|_| self.is_legal(cell, None)),
        };
        let (marks, next) =
            (shapes[0].marks.iter().chain(&shapes[1].marks), shapes[0].next.clone());
        let mut marks: Vec<Cell> = marks.copied().collect();
        marks.sort_unstable();
        marks.dedup();
        self.is_legal(cell, None).then_some(Shape { kind, marks, next })
    }

    /// Whether the side may take `cell`, once it has a mark on `added` too.
    fn is_legal(&self, cell: Cell, added: Option<Cell>) -> bool {
        let mark_at = |at| self.position.mark_at(at).or((added == Some(at)).then_some(self.side));
        self.side != self.position.first_mover()
            || self.position.rules().foul(cell, self.side, mark_at).is_none()
    }

    fn shapes_in(&self, windows: &[Window], added: Option<Cell>) -> Vec<Shape> {
        let begun =
            windows.iter().filter(|it| it.free.len() < MOST_MISSING && !it.marks.is_empty());
        let mut all: Vec<(Direction, Shape)> =
            begun.map(|window| (window.direction, self.shape(window, windows, added))).collect();
        all.sort_by_key(|(_, shape)| Reverse(shape.kind));
        // A four holds threes, and neighbouring windows hold the same marks.
        let mut kept: Vec<(Direction, Shape)> = Vec::new();
        for (direction, shape) in all {
            let covers = |(way, greater): &(Direction, Shape)| {
                let is_another_four = shape.kind == ShapeKind::Four
                    && greater.kind == ShapeKind::Four
                    && shape.next != greater.next;
                *way == direction
                    && !is_another_four
                    && shape.marks.iter().any(|it| greater.marks.contains(it))
            };
            if !kept.iter().any(covers) && (shape.kind == ShapeKind::Five || !shape.next.is_empty())
            {
                kept.push((direction, shape));
            }
        }
        kept.into_iter().map(|(_, shape)| shape).collect()
    }

    /// A shape is open if its marks lie in two windows, since one block leaves the other.
    fn shape(&self, window: &Window, windows: &[Window], added: Option<Cell>) -> Shape {
        let is_alike =
            |other: &&Window| other.direction == window.direction && other.marks == window.marks;
        let mut next: Vec<Cell> =
            windows.iter().filter(is_alike).flat_map(|it| it.free.clone()).collect();
        next.sort_unstable();
        next.retain(|&cell| self.is_legal(cell, added));
        let mut shared: Vec<Cell> =
            next.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]).collect();
        shared.dedup();
        let (kind, next) = match window.free.len() {
            0 => (ShapeKind::Five, next),
            1 if next.len() > 1 => (ShapeKind::OpenFour, next),
            1 => (ShapeKind::Four, next),
            _ if shared.is_empty() => (ShapeKind::ClosedThree, next),
            _ => (ShapeKind::OpenThree, shared),
        };
        Shape { kind, marks: window.marks.clone(), next }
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
