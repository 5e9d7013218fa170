//! A review, line by line. The session's is open only for as long as each entry takes.

use noughts_session::{BoardView, Command, Refusal, ReviewView, SidelineKind};

use super::{Face, spoken};
use crate::picture::Picture;
use crate::{graph, progress};

const NOTHING_ON_SHOW: &str = "name a move first, like: show 4";

impl Face {
    pub(super) fn review(&mut self) -> anyhow::Result<()> {
        let (_, review) = self.look_at_review(&[Command::Review])?;
        if !self.in_words {
            self.console.say_all(graph::lines(&review.graph));
        }
        self.console.say_all(review.report.into_iter().flatten());
        let to_retry = self.host.room().is_none().then_some(" To try again from it, type retry N.");
        self.console
            .say(format!("To go over move N, type show N.{}", to_retry.unwrap_or_default()));
        if review.graph.iter().any(|point| point.fault.is_some()) {
            self.console.say("To step through a fault's lines, type why N or better N.");
        }
        Ok(())
    }

    pub(super) fn follow(
        &mut self,
        kind: SidelineKind,
        number: Option<usize>,
    ) -> anyhow::Result<()> {
        let trail = number.map_or_else(|| self.trail.clone(), |it| vec![Command::Show(it)]);
        self.go_on(trail, Command::Follow(kind))
    }

    pub(super) fn step(&mut self, moves: isize) -> anyhow::Result<()> {
        self.go_on(self.trail.clone(), Command::Step(moves))
    }

    fn go_on(&mut self, trail: Vec<Command>, command: Command) -> anyhow::Result<()> {
        if trail.is_empty() {
            return Err(Refusal::because(NOTHING_ON_SHOW).into());
        }
        self.go_over([trail, vec![command]].concat())
    }

    /// Shows where `trail` leads in the review, and remembers that for the next step.
    pub(super) fn go_over(&mut self, trail: Vec<Command>) -> anyhow::Result<()> {
        let (board, review) = self.look_at_review(&trail)?;
        self.trail = trail;
        let board =
            if self.in_words { spoken::board(&board) } else { Picture::from(board).lines() };
        // In words, each step of a line would repeat the whole board for the sake of one mark.
        if !self.in_words || review.following.is_none() {
            self.console.say_all(board);
        }
        self.console.say_all(review.comment);
        if review.following.is_some() {
            let to_step = if review.has_later { " Type next or back." } else { "" };
            self.console.say(format!("{}{to_step}", review.status));
        }
        Ok(())
    }

    /// Opens the review by the first of `commands`, gives the rest once it is done, and closes it.
    fn look_at_review(&mut self, commands: &[Command]) -> anyhow::Result<(BoardView, ReviewView)> {
        self.send(commands[0])?;
        self.await_review()?;
        let steered = commands[1..].iter().try_for_each(|&command| self.send(command));
        let (board, review) = (self.view().board.clone(), self.view().review.clone());
        self.send(Command::LeaveReview)?;
        steered?;
        Ok((board, review.ok_or_else(|| Refusal::because("no review is open"))?))
    }

    fn await_review(&mut self) -> anyhow::Result<()> {
        if !self.view().is_thinking {
            return Ok(());
        }
        // A large board takes some seconds, which should not start in silence.
        if self.view().numbers.is_none() {
            self.console.say("Working back from the last move, to where the game turned.");
            self.console.flush()?;
        }
        let status = progress::live_text();
        while let Some(review) = self.view().review.as_ref().filter(|_| self.view().is_thinking) {
            status.set_message(review.comment[0].clone());
            self.await_answer()?;
        }
        Ok(())
    }
}
