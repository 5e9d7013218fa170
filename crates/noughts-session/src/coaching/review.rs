//! What the coach says of a whole game.

use noughts_core::{Game, RowsFrom};
use noughts_engine::{Fault as Flaw, ReviewedMove};
use serde::{Deserialize, Serialize};

use super::{GraphPoint, Verdict, move_number};
use crate::text::{counted, listed};

/// What the coach makes of a whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move, in playing order.
    pub verdicts: Vec<Verdict>,
    /// The index of the move that the summary is about.
    pub turning_point: Option<usize>,
    /// What they come to.
    pub summary: String,
}

impl Review {
    /// Puts the coach's findings on each move of `game` into words.
    pub fn of(game: &Game, moves: &[ReviewedMove], rows_from: RowsFrom) -> Self {
        let verdicts = moves.iter().enumerate();
        Self {
            verdicts: verdicts.map(|(at, each)| Verdict::on(game, at, each, rows_from)).collect(),
            turning_point: turning_point(moves),
            summary: summary(game, moves),
        }
    }

    /// The faults, each with its details indented, and then the summary.
    pub fn report(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for verdict in self.verdicts.iter().filter(|verdict| verdict.point.fault.is_some()) {
            let mut sentences = verdict.sentences.iter();
            lines.extend(sentences.next().cloned());
            lines.extend(sentences.map(|sentence| format!("  {sentence}")));
        }
        lines.push(self.summary.clone());
        lines
    }

    /// Where the game stands after each move.
    pub fn graph(&self) -> Vec<GraphPoint> {
        self.verdicts.iter().map(|verdict| verdict.point).collect()
    }
}

fn is_losing(reviewed: &ReviewedMove) -> bool {
    reviewed.lesson.fault == Some(Flaw::LosingMove)
}

/// Where the last proved result begins. A side stays lost until it is proved not to be, whatever
/// the engine thinks of the moves in between.
fn turning_point(moves: &[ReviewedMove]) -> Option<usize> {
    let mut turns =
        moves.iter().enumerate().rev().filter(|(_, it)| it.is_mistake() || is_losing(it));
    let mut first = turns.next()?;
    for earlier in turns {
        if first.1.is_mistake() || earlier.1.mark != first.1.mark || !is_losing(earlier.1) {
            break;
        }
        first = earlier;
    }
    Some(first.0)
}

fn summary(game: &Game, moves: &[ReviewedMove]) -> String {
    let turn = turning_point(moves);
    let numbers = |is_meant: &dyn Fn(usize, &ReviewedMove) -> bool| {
        let meant = moves.iter().enumerate().filter(|(at, it)| is_meant(*at, it));
        match Vec::from_iter(meant.map(|(at, _)| move_number(game, at)))[..] {
            [] => None,
            [number] => Some(format!("move {number}")),
            ref several => Some(format!("moves {}", listed(several, "and"))),
        }
    };
    let again = numbers(&|at, it| Some(at) > turn && is_losing(it));
    let doubts = numbers(&|_, it| it.lesson.fault.is_some() && !it.is_mistake() && !is_losing(it));
    // "Perhaps sooner" says as much of the moves up to there.
    let first = turn.filter(|&at| !moves[at].is_mistake()).map_or(0, |at| at + 1);
    let open = moves[first..].iter().filter(|each| !is_settled(each)).count();
    let sentences = [
        Some(finding(game, moves, turn)),
        again.map(|moves| {
            format!("The win may have slipped, but it is proved again after {moves}.")
        }),
        doubts.map(|moves| format!("The engine doubts {moves}.")),
        (open > 0).then(|| format!("{} could not be settled in the time.", counted(open, "move"))),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Where the game turned. A move that is not settled may hide another turn, so none is ruled out.
fn finding(game: &Game, moves: &[ReviewedMove], turn: Option<usize>) -> String {
    let Some(index) = turn else {
        return match moves {
            [] => "There is no move to review yet.",
            _ if moves.iter().all(is_settled) => "No move gave anything away.",
            _ => "No move was proved to give anything away.",
        }
        .to_owned();
    };
    let (number, turn) = (move_number(game, index), &moves[index]);
    if !turn.is_mistake() {
        format!("{} was lost after move {number}, and perhaps sooner.", turn.mark)
    } else if moves[index..].iter().all(is_settled) {
        format!("The result last changed at move {number}.")
    } else {
        format!("The last proved change in the result was at move {number}.")
    }
}

const fn is_settled(reviewed: &ReviewedMove) -> bool {
    reviewed.before.is_some() && reviewed.after.is_some()
}

#[cfg(test)]
mod tests {
    use noughts_core::{Limits, Mark, Rule, Rules, Size};
    use noughts_engine::Coach;

    use super::*;

    /// The summary of a game that X loses at move 2, once `forget` has taken some proofs away.
    fn summary_with(forget: impl FnOnce(&mut [ReviewedMove])) -> String {
        let mut game =
            Game::new(Rules::new(Size::default(), None, Rule::Freestyle).unwrap(), Mark::O);
        for cell in ["b2", "b1", "a1", "a2"] {
            game.play(cell.parse().unwrap()).unwrap();
        }
        let mut moves = Coach::new(0).review(&game, &Limits::default(), |_, _| {});
        forget(&mut moves);
        summary(&game, &moves)
    }

    #[test]
    fn a_change_is_called_the_last_only_if_every_later_move_is_settled() {
        assert!(summary_with(|moves| moves[0].before = None).contains("last changed at move 2"));
        assert_eq!(
            summary_with(|moves| (moves[3].before, moves[3].after) = (None, None)),
            "The last proved change in the result was at move 2. \
             1 move could not be settled in the time."
        );
    }

    #[test]
    fn a_move_is_not_blamed_if_the_game_may_have_been_lost_before_it() {
        let summary = summary_with(|moves| moves[1].before = None);
        assert!(summary.starts_with("X was lost after move 2, and perhaps sooner."), "{summary}");
    }

    #[test]
    fn a_gap_in_the_proofs_does_not_put_the_loss_later() {
        let summary = summary_with(|moves| {
            (moves[1].before, moves[2].after, moves[3].before) = (None, None, None);
            moves[3].lesson.fault = Some(Flaw::LosingMove);
        });
        assert!(summary.starts_with("X was lost after move 2,"), "{summary}");
        assert!(summary.contains("proved again after move 4"), "{summary}");
    }
}
