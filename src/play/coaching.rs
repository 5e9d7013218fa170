//! The coach's words. Whatever is not proved is called an opinion.

use anyhow::Context;
use noughts_core::{Game, Mark};
use noughts_engine::{Hint, Reason, ReviewedMove, Solution, Value};

use super::{Session, words};
use crate::text::{counted, joined, listed};

pub(super) const VALUES_KEY: &str = "w is a win, d a draw, l a loss, and ? is not proved.";

/// More cells than this are no help to read.
const LONGEST_LIST: usize = 8;

pub(super) fn hint(session: &Session, hint: Hint) -> String {
    let opponent = session.position().to_move().other();
    format!(
        "Hint: try {}. {}.",
        words::name_and_number(session, hint.cell),
        reason(hint.reason, opponent)
    )
}

fn reason(reason: Reason, opponent: Mark) -> String {
    match reason {
        Reason::Wins => "It wins".to_owned(),
        Reason::Blocks => format!("It blocks {opponent}'s line"),
        Reason::MakesTwoThreats => "It makes two threats at once".to_owned(),
        Reason::WinsByForce => "It wins by force".to_owned(),
        Reason::StopsFork => format!("It stops a fork by {opponent}"),
        Reason::HoldsDraw => "It keeps the draw, and no move does better".to_owned(),
        Reason::Resists => format!("{opponent} can win by force against any move"),
        _ => "That is the engine's opinion, not a proof".to_owned(),
    }
}

/// Each value and the moves that have it, for those who can't see the board.
pub(super) fn values(solution: &Solution) -> Vec<String> {
    let with =
        |value| solution.moves().iter().filter(move |each| each.1 == value).map(|each| each.0);
    let mut lines = Vec::new();
    for (value, heading) in [(Value::Win, "Win"), (Value::Draw, "Draw"), (Value::Loss, "Loss")] {
        if with(Some(value)).next().is_some() {
            lines.push(format!("{heading}: {}.", listed(with(Some(value)), "and")));
        }
    }
    if with(None).next().is_some() {
        lines.push(format!("Not proved: {}.", counted(with(None).count(), "cell")));
    }
    lines
}

pub(crate) fn result(game: &Game) -> String {
    let position = game.position();
    match position.outcome() {
        Some(outcome) => words::result(outcome, position.mark_count()),
        None => format!("The game is not over: {} is to play.", position.to_move()),
    }
}

/// Whether there is more to say of a move than what it left.
pub(super) fn is_notable(reviewed: &ReviewedMove) -> bool {
    is_turning_point(reviewed) || reviewed.preferred.is_some()
}

/// Whether a move lost value, or is where a proved loss begins. Only the first is a proved fault,
/// since the position before the second may have been lost already.
pub(super) fn is_turning_point(reviewed: &ReviewedMove) -> bool {
    reviewed.is_mistake() || reviewed.walks_into_loss()
}

/// The number of the move at `index`. It counts the marks that the game started with.
pub(super) fn move_number(game: &Game, index: usize) -> usize {
    game.start().mark_count() + index + 1
}

/// The index of the move whose number was typed.
pub(super) fn move_index(game: &Game, typed: &str) -> anyhow::Result<usize> {
    let last = game.moves().len().checked_sub(1).context("no move has been played yet")?;
    let (first, last) = (move_number(game, 0), move_number(game, last));
    let number = typed.parse().ok().filter(|number| (first..=last).contains(number));
    let index = number.map(|number| number - first);
    index.with_context(|| format!("give the number of a move, from {first} to {last}"))
}

/// The notable moves of a whole game, and then what it comes to.
pub(crate) fn report(game: &Game, moves: &[ReviewedMove]) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, reviewed) in moves.iter().enumerate().filter(|(_, reviewed)| is_notable(reviewed)) {
        let mut sentences = verdict(move_number(game, index), reviewed).into_iter();
        lines.extend(sentences.next());
        lines.extend(sentences.map(|sentence| format!("  {sentence}")));
    }
    lines.push(summary(game, moves));
    lines
}

pub(super) fn summary(game: &Game, moves: &[ReviewedMove]) -> String {
    let finding = finding(game, moves);
    match moves.iter().filter(|each| !is_settled(each)).count() {
        0 => finding,
        open => format!("{finding} {} could not be settled in the time.", counted(open, "move")),
    }
}

/// Where the game turned. A move that is not settled may hide another turn, so none is ruled out.
fn finding(game: &Game, moves: &[ReviewedMove]) -> String {
    let Some(index) = moves.iter().rposition(is_turning_point) else {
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

/// What one move did, in a sentence, and then what would have held and how it could be punished.
pub(super) fn verdict(number: usize, reviewed: &ReviewedMove) -> Vec<String> {
    let ReviewedMove { mark, cell, preferred, .. } = reviewed;
    let mut sentences = vec![format!("Move {number}, {mark} at {cell}: {}.", effect(reviewed))];
    if let (Some(before), [_, ..]) = (reviewed.before, &reviewed.better[..]) {
        let better = listed(reviewed.better.iter().take(LONGEST_LIST), "or");
        sentences.push(format!("{better} would have kept the {before}."));
    }
    sentences.extend(punishment(*mark, &reviewed.punishment));
    if let Some(cell) = preferred {
        sentences.push(format!("The engine's opinion, not a proof, is that {cell} was better."));
    }
    sentences
}

fn effect(reviewed: &ReviewedMove) -> String {
    let (mover, opponent) = (reviewed.mark, reviewed.mark.other());
    match (reviewed.before, reviewed.after) {
        (Some(before), Some(after)) if after < before => {
            format!("this turned a {before} into a {after}")
        }
        (_, Some(Value::Win)) => "this keeps a win".to_owned(),
        (Some(Value::Draw), Some(_)) => "this keeps the draw".to_owned(),
        (Some(Value::Loss), _) => format!("{mover} was already lost"),
        (_, Some(Value::Loss)) => format!("after this, {opponent} wins by force"),
        (_, Some(Value::Draw)) => "after this, it is a draw with perfect play".to_owned(),
        (Some(before), None) => {
            format!("{mover} had a {before}, and what this leaves is not proved")
        }
        (None, None) => "nothing is proved here".to_owned(),
    }
}

/// Tells `line`, which starts with the reply to `mover`'s fault.
fn punishment(mover: Mark, line: &[Hint]) -> Option<String> {
    let (reply, rest) = line.split_first()?;
    let opponent = mover.other();
    let answer =
        format!("{opponent} could answer {}. {}.", reply.cell, reason(reply.reason, mover));
    let Some(last) = rest.last() else { return Some(answer) };
    let marks = [mover, opponent].into_iter().cycle();
    let moves = marks.zip(rest).map(|(mark, hint)| format!("{mark} {}", hint.cell));
    let is_whole = rest.len() <= LONGEST_LIST && last.reason == Reason::Wins;
    let ending = if is_whole { " wins" } else { ", and so on" };
    Some(format!("{answer} Then {}{ending}.", joined(moves.take(LONGEST_LIST), ", ")))
}

/// The game as it stood after its first `moves` moves.
pub(super) fn cut_short(game: &Game, moves: usize) -> Game {
    let mut game = game.clone();
    while game.moves().len() > moves {
        game.undo();
    }
    game
}

#[cfg(test)]
mod tests {
    use noughts_core::{Limits, Rules, Size};
    use noughts_engine::Coach;

    use super::*;

    /// The summary of a game that X loses at move 2, once `forget` has taken some proofs away.
    fn summary_with(forget: impl FnOnce(&mut [ReviewedMove])) -> String {
        let mut game = Game::new(Rules::new(Size::default(), None).unwrap(), Mark::O);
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
}
