//! What a move does, in Gomoku's terms where K is 5 and in plain words elsewhere.

use noughts_core::{Cell, Foul, Mark, Position, RowsFrom, Rules};
use noughts_engine::{Hint, Play, Reason, Shape, ShapeKind as Kind, Shapes, WinIn};

use crate::text::{joined, listed};

/// More cells than this are no help to read.
pub(super) const LONGEST_LIST: usize = 8;

/// Words, and the marks that they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) words: String,
    pub(crate) marks: Vec<Cell>,
}

/// Talks about one game's positions, with cells named as its players name them.
#[derive(Clone, Copy)]
pub(crate) struct Speaker {
    pub(super) rules: Rules,
    rows_from: RowsFrom,
}

impl Speaker {
    pub(crate) const fn new(rules: Rules, rows_from: RowsFrom) -> Self {
        Self { rules, rows_from }
    }

    pub(crate) fn name(self, cell: Cell) -> Cell {
        self.rows_from.convert(cell, self.rules.size())
    }

    /// `a1, b2 or c3`.
    pub(super) fn any_of(self, cells: &[Cell]) -> String {
        listed(cells.iter().take(LONGEST_LIST).map(|&cell| self.name(cell)), "or")
    }

    pub(super) const fn speaks_gomoku(self) -> bool {
        self.rules.in_a_row() == 5 && !self.rules.lines_lose()
    }

    /// What a shape is called, with its article, unless it has no name worth saying.
    pub(super) fn term(self, kind: Kind) -> Option<(&'static str, &'static str)> {
        let has_threes = self.rules.in_a_row() > 3;
        Some(match (kind, self.speaks_gomoku()) {
            (Kind::Five, true) => ("", "five"),
            (Kind::OpenFour, true) => ("an ", "open four"),
            (Kind::DoubleFour, true) => ("a ", "double four"),
            (Kind::FourThree, true) => ("a ", "four-three"),
            (Kind::Four, true) => ("a ", "four"),
            (Kind::DoubleThree, true) => ("a ", "double three"),
            (Kind::OpenThree, true) => ("an ", "open three"),
            (Kind::ClosedThree, true) => ("a ", "closed three"),
            (Kind::Five, false) => ("a ", "line"),
            _ if self.rules.lines_lose() => return None,
            (Kind::OpenFour | Kind::DoubleFour, false) => ("", "two threats at once"),
            (Kind::FourThree | Kind::Four, false) => ("a ", "threat"),
            (Kind::DoubleThree, false) if has_threes => ("", "two open lines"),
            (Kind::OpenThree, false) if has_threes => ("an ", "open line"),
            _ => return None,
        })
    }

    /// `an open three (g8 h8 i8)`, or with an `owner`, `X's open three (g8 h8 i8)`.
    pub(super) fn point_at(self, shape: &Shape, owner: Option<Mark>) -> Option<String> {
        let (article, noun) = self.term(shape.kind)?;
        let article = owner.map_or_else(|| article.to_owned(), |owner| format!("{owner}'s "));
        let marks = joined(shape.marks.iter().map(|&cell| self.name(cell)), " ");
        Some(format!("{article}{noun} ({marks})"))
    }

    /// What the legal move `cell` does, as a clause with no subject: `makes a four (g8 h8 i8 j8)`.
    pub(crate) fn deeds(self, position: &Position, cell: Cell) -> Option<Remark> {
        let (mover, other) = (position.to_move(), position.to_move().other());
        let made =
            Shapes::of(position, mover).made_by(cell).filter(|it| it.kind > Kind::ClosedThree);
        let next = after(position, cell);
        let mut parts = Vec::new();
        if let Some(shape) = &made {
            parts.push(("makes", shape.clone(), None));
        }
        if next.outcome().is_none() && !self.rules.lines_lose() {
            let theirs = Shapes::of(position, other);
            let left = Shapes::of(&next, other).present();
            let threats = theirs.present().into_iter().filter(|it| it.kind > Kind::ClosedThree);
            let (ignored, blocked): (Vec<_>, Vec<_>) = threats.partition(|it| {
                left.iter()
                    .any(|rest| rest.marks == it.marks && rest.kind >= it.kind.min(Kind::Four))
            });
            let fork = theirs.made_by(cell).filter(|it| {
                matches!(it.kind, Kind::DoubleThree | Kind::FourThree | Kind::DoubleFour)
            });
            // Plain words have no name for these that differs from a threat's.
            let fork = fork.filter(|it| self.speaks_gomoku() || it.kind == Kind::DoubleFour);
            let stopped = blocked.into_iter().next().map(|it| ("blocks", it, Some(other)));
            parts.extend(stopped.or(fork.map(|it| ("prevents", it, None))));
            // A four has to be answered first.
            let is_forcing = made.is_some_and(|it| it.kind >= Kind::Four);
            let ignored = ignored.into_iter().find(|it| it.kind >= Kind::Four || !is_forcing);
            parts.extend(ignored.map(|it| ("doesn't stop", it, Some(other))));
        }
        let mut marks = Vec::new();
        let clause = |(verb, shape, owner): (&str, Shape, _)| {
            let words = format!("{verb} {}", self.point_at(&shape, owner)?);
            marks.extend(shape.marks.iter().filter(|&&it| position.mark_at(it).is_some()));
            Some(words)
        };
        let mut words = listed(parts.into_iter().filter_map(clause), "and");
        if let Some((block, foul)) = forbidden_block(&next) {
            words +=
                &format!(", and {other}'s block at {} would be a foul ({foul})", self.name(block));
        }
        (!words.is_empty()).then_some(Remark { words, marks })
    }

    /// Why `hint` is a good move, as sentences.
    pub(crate) fn reason(self, position: &Position, hint: Hint) -> Remark {
        let other = position.to_move().other();
        let (reason, is_on_the_board) = match hint.reason {
            Reason::Wins => ("It wins".to_owned(), false),
            Reason::Blocks => (format!("It blocks {other}'s line"), true),
            Reason::MakesTwoThreats => ("It makes two threats at once".to_owned(), true),
            Reason::WinsByForce => ("It wins by force".to_owned(), false),
            Reason::StopsFork => (format!("It stops a fork by {other}"), true),
            Reason::HoldsDraw => ("It keeps the draw, and no move does better".to_owned(), false),
            Reason::Resists => (format!("{other} can win by force against any move"), false),
            _ => ("That is the engine's opinion, not a proof".to_owned(), false),
        };
        match self.deeds(position, hint.cell).filter(|_| self.speaks_gomoku()) {
            Some(deeds) if is_on_the_board => {
                Remark { words: format!("It {}.", deeds.words), ..deeds }
            }
            Some(deeds) => Remark { words: format!("It {}. {reason}.", deeds.words), ..deeds },
            None => Remark { words: format!("{reason}."), marks: Vec::new() },
        }
    }

    /// How the winner's proved `play` from `position` wins: `wins in 4, by fours`.
    pub(super) fn wins(self, position: &Position, winner: Mark, play: &Play) -> String {
        let Some(WinIn { moves, is_quickest }) = play.win_in else {
            return "wins by force".to_owned();
        };
        let (mut position, mut is_all_fours, mut has_foul) = (position.clone(), true, false);
        for &cell in &play.moves {
            if position.to_move() == winner {
                is_all_fours &= Shapes::of(&position, winner)
                    .made_by(cell)
                    .is_some_and(|it| it.kind >= Kind::Four);
            } else {
                has_foul |= forbidden_block(&position).is_some();
            }
            position = after(&position, cell);
        }
        let means = match (self.speaks_gomoku() && is_all_fours && moves > 2, has_foul) {
            (true, true) => ", by fours and a foul",
            (true, false) => ", by fours",
            (false, true) => ", by a foul",
            (false, false) => "",
        };
        format!("wins in {}{moves}{means}", if is_quickest || moves <= 1 { "" } else { "at most " })
    }

    /// `X c3, O a2 (four-three), X c2`, for `moves` from `position`. Of a long line, it is the start
    /// and the blow that it leads to.
    pub(super) fn line(self, position: &Position, moves: &[Cell]) -> String {
        let (mut position, mut told, mut blows) = (position.clone(), Vec::new(), Vec::new());
        for &cell in moves {
            let (mover, name) = (position.to_move(), self.name(cell));
            let kind = Shapes::of(&position, mover).made_by(cell).map(|it| it.kind);
            let is_a_blow = |kind: &Kind| {
                self.speaks_gomoku() && *kind > Kind::OpenThree && *kind != Kind::Four
            };
            let noun = kind.filter(is_a_blow).and_then(|kind| self.term(kind)).map(|term| term.1);
            position = after(&position, cell);
            told.push(match (position.winning_lines().is_empty(), noun) {
                (false, _) if self.rules.lines_lose() => format!("{mover} {name} loses"),
                (false, _) => format!("{mover} {name} wins"),
                (true, Some(noun)) => {
                    blows.push((
                        kind != Some(Kind::OpenFour),
                        format!(", to {mover}'s {noun} at {name}"),
                    ));
                    format!("{mover} {name} ({noun})")
                }
                (true, None) => format!("{mover} {name}"),
            });
        }
        if told.len() <= LONGEST_LIST {
            return joined(told, ", ");
        }
        // An open four only finishes what a fork has won.
        let blow = blows.into_iter().max_by_key(|blow| blow.0).unwrap_or_default().1;
        format!("{}, and so on{blow}", joined(&told[..LONGEST_LIST / 2], ", "))
    }
}

/// The cell that would stop the other side's four, if it is forbidden to the side to move.
fn forbidden_block(position: &Position) -> Option<(Cell, Foul)> {
    let shapes = Shapes::of(position, position.to_move().other()).present();
    let four = shapes.first().filter(|it| it.kind == Kind::Four)?;
    Some((four.next[0], position.foul(four.next[0])?))
}

pub(super) fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).expect("the coach speaks only of legal moves");
    next
}
