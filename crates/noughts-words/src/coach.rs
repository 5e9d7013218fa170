//! The coach's comments, in Gomoku's terms where they apply and in plain words elsewhere.

use noughts_core::{Cell, Mark};
use noughts_engine::{Shape, ShapeKind};
use noughts_session::{Comment, Step, Win, has_gomoku_terms};

use crate::{Narrator, Phrase, phrase};

/// More cells or moves than this are no help to read.
const LONGEST_LIST: usize = 8;

impl Narrator {
    pub(crate) fn comments(&self, comments: &[Comment]) -> Phrase {
        Phrase::sentences(comments.iter().map(|comment| self.comment(comment)))
    }

    pub(crate) fn comment(&self, comment: &Comment) -> Phrase {
        let name = |cell| self.cell(cell);
        let with_shape = |key, side: Option<Mark>, shape: &Shape| {
            let marks = self.run(&shape.marks);
            let args = [("shape", self.term(shape.kind)), ("marks", marks)];
            Phrase::message(
                key,
                args.into_iter().chain(side.map(|it| ("side", it.into()))).collect(),
            )
        };
        let numbers = |numbers: &[usize]| Phrase::all_of(numbers.iter().copied());
        match *comment {
            Comment::Makes(ref shape) => with_shape("coach-makes", None, shape),
            Comment::Blocks(side, ref shape) => with_shape("coach-blocks", Some(side), shape),
            Comment::BlocksOneEnd(side, ref it, cell) => {
                let (shape, marks) = (self.term(it.kind), self.run(&it.marks));
                phrase!("coach-blocks-one-end", side, shape, marks, cell = name(cell))
            }
            Comment::Prevents(ref shape) => with_shape("coach-prevents", None, shape),
            Comment::Ignores(side, ref shape) => with_shape("coach-ignores", Some(side), shape),
            Comment::DecidedByFoul(side, cell) => {
                phrase!("review-decided-by-foul", side, cell = name(cell))
            }
            Comment::ForcesFoul(side, cell, foul) => {
                phrase!("coach-forces-foul", side, cell = name(cell), foul = Phrase::choice(foul))
            }
            Comment::IsGood(other, it) => {
                phrase!("coach-reason", other, reason = Phrase::choice(it))
            }
            Comment::NowWins(side, win) => winning("coach-now-wins", ("side", side.into()), win),
            Comment::CouldAnswer(side, it) => phrase!("coach-could-answer", side, cell = name(it)),
            Comment::ExpectedAnswer(side, it) => phrase!("coach-expects", side, cell = name(it)),
            Comment::WouldWin(it, win) => winning("coach-would-win", ("cell", name(it)), win),
            Comment::WouldWinSooner(it, win) => winning("coach-sooner", ("cell", name(it)), win),
            Comment::WouldKeep(ref cells, value) => {
                phrase!(
                    "coach-would-keep",
                    cells = self.any_of(cells),
                    value = Phrase::choice(value)
                )
            }
            Comment::LooksBetter(cell, None) => phrase!("coach-looks-better", cell = name(cell)),
            Comment::LooksBetter(cell, Some(percent)) => {
                phrase!("coach-looks-better-with-chance", cell = name(cell), percent)
            }
            Comment::LooksLessBad(it, side) => {
                phrase!("coach-looks-less-bad", side, cell = name(it))
            }
            Comment::NothingBetter(side) => phrase!("coach-nothing-better", side),

            Comment::Has(side, ref shape) => self.threat(side, shape),
            Comment::CanMake(side, kind, ref at) => {
                phrase!("coach-can-make", side, shape = self.term(kind), cells = self.any_of(at))
            }
            Comment::NoThreat(side) if self.rules.lines_lose() => phrase!("coach-all-safe", side),
            Comment::NoThreat(side) => phrase!("coach-no-threat", side),

            Comment::Flawless => phrase!("review-flawless"),
            Comment::NoFaultProved => phrase!("review-no-fault-proved"),
            Comment::NothingToReview => phrase!("refusal-nothing-to-review"),
            Comment::LastChance(side, number) => phrase!("review-last-chance", side, number),
            Comment::LostBy(side, number) => phrase!("review-lost-by", side, number),
            Comment::LastChange(number) => phrase!("review-last-change", number),
            Comment::LastProvedChange(number) => phrase!("review-last-proved-change", number),
            Comment::Doubts(ref moves) => {
                phrase!("review-doubts", count = moves.len(), numbers = numbers(moves))
            }
            Comment::Unsettled(count) => phrase!("review-unsettled", count),
        }
    }

    fn any_of(&self, cells: &[Cell]) -> Phrase {
        Phrase::any_of(self.cells(&cells[..cells.len().min(LONGEST_LIST)]))
    }

    /// Which of the names for shapes a message is to use.
    pub(crate) fn term(&self, kind: ShapeKind) -> Phrase {
        Phrase::from(match kind {
            _ if has_gomoku_terms(self.rules) => return Phrase::choice(kind),
            ShapeKind::Five => "line",
            ShapeKind::OpenFour | ShapeKind::DoubleFour => "two_threats",
            ShapeKind::FourThree | ShapeKind::Four => "threat",
            ShapeKind::DoubleThree => "two_open_lines",
            ShapeKind::OpenThree | ShapeKind::ClosedThree => "open_line",
        })
    }

    fn threat(&self, side: Mark, shape: &Shape) -> Phrase {
        let (marks, cells) = (self.run(&shape.marks), self.any_of(&shape.next));
        if has_gomoku_terms(self.rules) {
            phrase!("coach-has", side, shape = self.term(shape.kind), marks, cells)
        } else if self.rules.lines_lose() {
            phrase!("coach-would-lose-by-finishing", side, marks, cells)
        } else {
            phrase!("coach-can-finish", side, marks, cells)
        }
    }

    /// Of a long line, this tells the start and the blow that it leads to.
    pub(crate) fn play(&self, steps: &[Step]) -> Phrase {
        let step = |&Step { mark, cell, makes }: &Step| match (self.cell(cell), makes) {
            (cell, None) => phrase!("coach-step", mark, cell),
            (cell, Some(ShapeKind::Five)) => {
                phrase!("coach-last-step", mark, cell, loses = self.rules.lines_lose())
            }
            (cell, Some(kind)) => phrase!("coach-blow", mark, cell, shape = self.term(kind)),
        };
        if steps.len() <= LONGEST_LIST {
            return phrase!("coach-then", steps = Phrase::series(steps.iter().map(step)));
        }
        let blows = steps.iter().filter_map(|it| Some((it, it.makes?)));
        // An open four only finishes what a fork has won.
        let blow =
            blows.filter(|it| it.1 != ShapeKind::Five).max_by_key(|it| it.1 != ShapeKind::OpenFour);
        let steps = Phrase::series(steps[..LONGEST_LIST / 2].iter().map(step));
        match blow {
            Some((&Step { mark, cell, .. }, kind)) => {
                let (cell, shape) = (self.cell(cell), self.term(kind));
                phrase!("coach-then-to-blow", steps, mark, cell, shape)
            }
            None => phrase!("coach-then-and-so-on", steps),
        }
    }
}

/// A message that says how soon its `subject` wins, and by what means.
fn winning(key: &'static str, subject: (&'static str, Phrase), win: Win) -> Phrase {
    let (bound, moves) = match win.within {
        Some(it) if it.is_quickest || it.moves <= 1 => ("exactly", it.moves),
        Some(it) => ("at_most", it.moves),
        None => ("unknown", 0),
    };
    let means = match (win.by_fours, win.by_foul) {
        (true, true) => "fours_and_foul",
        (true, false) => "fours",
        (false, true) => "foul",
        (false, false) => "other",
    };
    let how = [("bound", bound.into()), ("moves", moves.into()), ("means", means.into())];
    Phrase::message(key, [subject].into_iter().chain(how).collect())
}
