//! The questions that a session asks, and what it does with their answers.

use super::Session;
use crate::{Answer, Event, Finding, Question, Seat, Task, Turn};

/// An analysis shows what it has found as it goes, so it keeps nobody waiting with so many times the
/// coach's limit.
const LIMITS_FOR_AN_ANALYSIS: u32 = 10;

impl Session {
    /// Takes in an answer, unless its question has been overtaken.
    pub fn hear(&mut self, Answer { number, finding }: Answer) -> Vec<Event> {
        let awaited = self.awaited.as_ref().filter(|_| number == self.latest_question);
        match (awaited, finding) {
            (Some(Task::Review), Finding::Verdict(index, verdict)) => {
                self.coaching.in_review(|review| review.learn(index, verdict));
                return Vec::new();
            }
            (Some(Task::Review), Finding::Review(review)) => {
                self.coaching.in_review(|open| open.finish(review))
            }
            (Some(Task::Analysis), Finding::Outlook(so_far)) => {
                self.analysis.iter_mut().for_each(|board| board.learn(so_far.clone(), false));
                return Vec::new();
            }
            (Some(Task::Analysis), Finding::Appraisal(appraisal)) => {
                self.analysis.iter_mut().for_each(|board| board.learn(appraisal.clone(), true));
            }
            (Some(Task::Move(_) | Task::Defend(_)), Finding::Move(cell)) => {
                self.awaited = None;
                self.play(cell).unwrap_or_else(|why| self.forfeit(why));
            }
            (Some(Task::Move(_)), Finding::Forfeit(why)) => {
                self.awaited = None;
                self.forfeit(why);
            }
            (Some(Task::Defend(_)), Finding::Slip(escape)) => self.take_back_slip(escape),
            (Some(Task::Puzzle(_)), Finding::Puzzle { game, win_in, .. }) => {
                self.set_puzzle(game, win_in)
            }
            (Some(Task::Puzzle(_)), Finding::NoPuzzle) => self.do_without_puzzle(),
            (Some(Task::Hint), Finding::Hint { cell, reason, marks }) => {
                self.give_hint(cell, &reason, marks)
            }
            (Some(Task::Values), Finding::Values(worths)) => self.coaching.values = Some(worths),
            _ => return Vec::new(),
        }
        self.awaited = None;
        self.conclude()
    }

    /// Only one question is open at a time, so an open review or analysis holds up a computer's move.
    pub(super) fn ask_what_is_needed(&mut self) {
        let needed = match (&self.analysis, self.coaching.review(), self.turn()) {
            (Some(board), ..) => board
                .needs_thought()
                .then(|| (Task::Analysis, self.coach_limit.times(LIMITS_FOR_AN_ANALYSIS))),
            (_, Some(review), _) => (!review.is_done()).then_some((Task::Review, self.coach_limit)),
            (.., Turn::Over(_)) => None,
            (.., Turn::Person(mover) | Turn::Computer(mover)) => match &self.seats[mover] {
                Seat::Computer { name, limit } => {
                    self.puzzle_task().or_else(|| Some((Task::Move(name.clone()), *limit)))
                }
                Seat::Person => self.coaching.task().map(|task| (task, self.coach_limit)),
            },
        };
        let Some((task, limit)) = needed else { return self.stop_thinking() };
        if self.awaited.as_ref() != Some(&task) {
            self.awaited = Some(task.clone());
            self.latest_question += 1;
            let (number, round, game) =
                (self.latest_question, self.round, self.game_on_show().clone());
            let question =
                Question { number, round, task, game, limit, rows_from: self.rows_from() };
            self.events.push(Event::Think(Box::new(question)));
        }
    }

    pub(super) fn stop_thinking(&mut self) {
        if self.awaited.take().is_some() {
            self.events.push(Event::StopThinking);
        }
    }
}
