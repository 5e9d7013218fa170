//! The thread that thinks, so that the screen never has to.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use noughts_core::{Cell, Game, StopFlag};
use noughts_engine::{Hint, ReviewedMove, Solution};

use super::Message;
use crate::play::Computers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Move,
    Hint,
    Values,
    Review,
}

pub(super) enum Answer {
    /// A move, or why the computer forfeits.
    Move(anyhow::Result<Cell>),
    Hint(Option<Hint>),
    Values(Solution),
    /// The verdict on the move at this index, with more to come.
    Verdict(usize, ReviewedMove),
    Review(Vec<ReviewedMove>),
}

pub(super) struct Reply {
    answer: Answer,
    /// The flag of its question, which is raised once the answer is no longer wanted.
    stop: StopFlag,
}

impl Reply {
    pub(super) fn if_still_wanted(self) -> Option<Answer> {
        (!self.stop.is_raised()).then_some(self.answer)
    }
}

enum Job {
    Ask(Question, Box<Game>, StopFlag),
    Rematch,
    End,
}

/// Thinks about one question at a time. A new question cancels the one before.
pub(super) struct Worker {
    jobs: Sender<Job>,
    stop: StopFlag,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub(super) fn start(mut computers: Computers, screen: Sender<Message>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let work = move || {
            let serve = AssertUnwindSafe(|| {
                for job in queue {
                    match job {
                        Job::Ask(_, _, stop) if stop.is_raised() => {}
                        Job::Ask(question, game, stop) => {
                            answer(&mut computers, question, &game, &stop, &screen)
                        }
                        Job::Rematch => computers.rematch(),
                        Job::End => return,
                    }
                }
            });
            if panic::catch_unwind(serve).is_err() {
                let _ = screen.send(Message::Failure(anyhow::anyhow!("the computer broke down")));
            }
        };
        Ok(Self {
            jobs,
            stop: StopFlag::default(),
            thread: Some(thread::Builder::new().spawn(work)?),
        })
    }

    pub(super) fn ask(&mut self, question: Question, game: &Game) {
        self.cancel();
        self.stop = StopFlag::default();
        self.send(Job::Ask(question, Box::new(game.clone()), self.stop.clone()));
    }

    pub(super) fn cancel(&self) {
        self.stop.raise();
    }

    pub(super) fn rematch(&self) {
        self.send(Job::Rematch);
    }

    fn send(&self, job: Job) {
        // If the thread has died, the screen has been told already.
        let _ = self.jobs.send(job);
    }
}

impl Drop for Worker {
    /// Waits for the thread, so that any engine it runs has ended too.
    fn drop(&mut self) {
        self.cancel();
        self.send(Job::End);
        self.thread.take().map(JoinHandle::join);
    }
}

fn answer(
    computers: &mut Computers,
    question: Question,
    game: &Game,
    stop: &StopFlag,
    screen: &Sender<Message>,
) {
    let reply = |answer| drop(screen.send(Message::Reply(Reply { answer, stop: stop.clone() })));
    reply(match question {
        Question::Move => Answer::Move(computers.choose(game, stop.clone())),
        Question::Hint => Answer::Hint(computers.hint(game, stop.clone())),
        Question::Values => Answer::Values(computers.rate_moves(game, stop.clone())),
        Question::Review => {
            let on_move =
                |index, verdict: &ReviewedMove| reply(Answer::Verdict(index, verdict.clone()));
            Answer::Review(computers.review(game, stop.clone(), on_move))
        }
    });
}
