//! Who may give which command, and when. A view's open commands come from the same check.

use super::Session;
use crate::coaching::move_number;
use crate::{Command, Giver, Refusal, Seat, Turn};

impl Session {
    pub(super) fn check(&self, giver: Giver, command: Command) -> Result<(), Refusal> {
        // In a room, an analysis board is its viewer's own.
        if let Some(verdict) = self.analysis.as_ref().and_then(|board| board.check(command)) {
            return verdict;
        }
        Self::check_standing(giver, command)?;
        let is_over = self.game.outcome().is_some();
        let has_person = self.seats.iter().any(|seat| *seat == Seat::Person);
        match command {
            _ if self.is_seeking_a_puzzle() => refuse("a puzzle is on its way"),
            Command::Play(_) | Command::Hint => self.check_turn(giver),
            Command::Undo if self.moves_left_by_undo(giver).is_none() => {
                refuse("there is no move of yours to take back")
            }
            Command::Redo if self.undone.is_empty() => refuse("there is no move to put back"),
            Command::Resign | Command::Draw | Command::Values(true) | Command::Threats
                if is_over =>
            {
                refuse(GAME_OVER)
            }
            Command::Resign | Command::Draw if !has_person => refuse("no person is playing"),
            Command::Draw if self.seats.iter().any(|seat| *seat != Seat::Person) => {
                refuse("the computer plays every game to its end")
            }
            Command::Rematch if !is_over && self.puzzling.is_none() => {
                refuse("the game is not over yet")
            }
            Command::Accept if self.offer.is_none_or(|(by, _)| giver == Giver::Side(by)) => {
                refuse("there is no offer to accept")
            }
            Command::Decline if self.offer.is_none() => refuse("there is no offer to decline"),
            Command::Review if self.game.moves().is_empty() => {
                refuse("there is no move to review yet")
            }
            Command::Step(_) | Command::NextFault | Command::PreviousFault | Command::Follow(_)
                if self.coaching.review().is_none() =>
            {
                refuse("no review is open")
            }
            Command::Follow(kind)
                if self.coaching.review().and_then(|it| it.sideline(kind)).is_none() =>
            {
                refuse("the coach has no such line for this move; only a fault has one")
            }
            Command::Show(number) | Command::Retry(number) => self.index_of_move(number).map(drop),
            _ => Ok(()),
        }
    }

    /// People who are apart share the game, but not the coach or the board that they look at.
    fn check_standing(giver: Giver, command: Command) -> Result<(), Refusal> {
        use Command::{Accept, Decline, Draw, Play, Redo, Rematch, Resign, Retry, Undo};
        match (giver, command) {
            (Giver::Everyone, _) => Ok(()),
            (Giver::Watcher, _) => refuse("you are watching this game"),
            (_, Play(_) | Undo | Resign | Draw | Rematch | Accept | Decline) => Ok(()),
            (_, Redo | Retry(_)) => refuse("that is only for a game on one device"),
            _ => refuse("the coach is off in a shared game; review it once it is over"),
        }
    }

    fn check_turn(&self, giver: Giver) -> Result<(), Refusal> {
        match self.turn() {
            Turn::Over(_) => refuse(GAME_OVER),
            Turn::Person(mover) if giver != Giver::Side(mover.other()) => Ok(()),
            Turn::Person(mover) | Turn::Computer(mover) => {
                refuse(format!("it is {}'s turn", self.label(mover)))
            }
        }
    }

    pub(super) fn index_of_move(&self, number: usize) -> Result<usize, Refusal> {
        let (first, count) = (move_number(&self.game, 0), self.game.moves().len());
        match number.checked_sub(first) {
            _ if count == 0 => refuse("no move has been played yet"),
            Some(index) if index < count => Ok(index),
            _ => {
                refuse(format!("give the number of a move, from {first} to {}", first + count - 1))
            }
        }
    }
}

const GAME_OVER: &str = "the game is over";

fn refuse<T>(clause: impl std::fmt::Display) -> Result<T, Refusal> {
    Err(Refusal::because(clause))
}
