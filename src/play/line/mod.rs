//! The game line by line, for pipes, scripts and plain terminals.

mod board;
mod commands;
mod console;
mod review;
mod room;
mod spoken;

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::bail;
use noughts_session::{Command, Event, Refusal, Turn, View};

use self::console::Console;
use self::room::Keyboard;
use super::entry::{self, PAUSE_AT_THE_END};
use super::host::{Delivery, Host};
use super::plan::Seated;
use crate::exit;

const AFTER_A_GAME: &str = "Play again? [Y/n], or r to review:";
const AFTER_A_PUZZLE: &str = "Another puzzle? [Y/n], or r to review:";

/// What comes from other threads.
enum Message {
    Delivery(Delivery),
    /// Only in a room, and only when it has been asked for.
    Line(anyhow::Result<Option<String>>),
}

/// What follows an entry or a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    SameQuestion,
    Turn,
    Stop,
}

/// What a question does with an entry that is not a command.
type TakeAnswer = fn(&mut Face, &str) -> anyhow::Result<Next>;

/// With `in_words`, nothing is drawn, for the sake of a screen reader.
pub(crate) fn run(seated: Seated, in_words: bool) -> anyhow::Result<()> {
    let (sender, messages) = mpsc::channel();
    let keyboard = seated.arrival.is_some().then(|| Keyboard::start(sender.clone())).transpose()?;
    let mut face = Face {
        host: Host::start(seated, move |it| drop(sender.send(Message::Delivery(it))))?,
        messages,
        console: Console::new(),
        in_words,
        told_remark: None,
        told_troubles: Vec::new(),
        just_ended: None,
        trail: Vec::new(),
    };
    let result = match keyboard {
        Some(keyboard) => face.play_in_room(keyboard),
        None => face.play_games(),
    };
    let flushed = face.console.flush();
    result.and(flushed)
}

struct Face {
    host: Host,
    messages: Receiver<Message>,
    console: Console,
    in_words: bool,
    told_remark: Option<String>,
    told_troubles: Vec<String>,
    /// When the game ended, until something is typed.
    just_ended: Option<Instant>,
    /// The commands that lead to what was last gone over in the review, until the game moves on.
    trail: Vec<Command>,
}

impl Face {
    const fn view(&self) -> &View {
        self.host.view()
    }

    fn play_games(&mut self) -> anyhow::Result<()> {
        self.welcome();
        self.open_game();
        loop {
            self.tell_new_troubles()?;
            let next = match self.view().turn {
                Turn::Person(_) => self.person_turn()?,
                Turn::Computer(_) => self.computer_turn()?,
                Turn::Over(_) => self.close_game()?,
            };
            if next == Next::Stop {
                return Ok(());
            }
        }
    }

    /// Each trouble is told once, and not at every move.
    fn tell_new_troubles(&mut self) -> anyhow::Result<()> {
        let told = std::mem::replace(&mut self.told_troubles, self.host.troubles());
        for trouble in self.told_troubles.iter().filter(|trouble| !told.contains(trouble)) {
            self.console.end_prompt();
            self.console.flush()?;
            exit::warn(trouble);
        }
        Ok(())
    }

    fn welcome(&mut self) {
        let view = self.host.view();
        self.console
            .say(format!("Noughts and crosses: {}, across, down or diagonally.", view.goal));
        self.console.say_all(&view.proviso);
        if view.people() > 0 && self.host.room().is_none_or(|room| room.seat().is_some()) {
            let easiest = entry::easiest_move(view, !self.in_words);
            self.console.say(format!("Type {easiest}. Type help for more."));
        }
        if self.in_words {
            self.console.say(spoken::bounds(&view.board));
        }
        if view.puzzle.is_some() {
            self.console.say("For another puzzle, type next.");
        }
        if view.people() == 2 && self.host.room().is_none() {
            self.console.say("To play the computer, start with --vs easy (or medium, hard, best).");
        }
    }

    fn open_game(&mut self) {
        let view = self.host.view();
        match view.turn.mover() {
            Some(first) if view.board.is_empty() => {
                self.console.say(format!("{first} goes first."))
            }
            // Each turn names the forbidden cells itself.
            _ if self.in_words => {
                self.console.say_all(spoken::board(&view.board).into_iter().take(2))
            }
            _ => {}
        }
    }

    /// A remark on a game in progress holds for several turns, and is told at the first.
    fn tell_new_remark(&mut self) {
        let remark = self.view().remark.clone();
        if remark != self.told_remark {
            self.console.say_all(remark.clone());
        }
        self.told_remark = remark;
    }

    fn person_turn(&mut self) -> anyhow::Result<Next> {
        self.tell_new_remark();
        self.draw_board();
        let prompt = format!("{}>", self.view().status);
        let Some(next) = self.converse(&prompt, Self::take_move)? else {
            self.console.say_all(self.host.how_to_resume());
            bail!("the input ended before the game did");
        };
        Ok(next)
    }

    fn computer_turn(&mut self) -> anyhow::Result<Next> {
        self.tell_new_remark();
        // A person sees the board after the computer's reply, so it is not drawn twice.
        if self.view().people() == 0 {
            self.draw_board();
            self.console.say(format!("{}.", self.view().status));
        }
        self.console.flush()?;
        self.host.think_here();
        self.await_answer()?;
        Ok(Next::Turn)
    }

    fn close_game(&mut self) -> anyhow::Result<Next> {
        self.tell_result();
        if !self.console.is_typed() {
            return Ok(Next::Stop);
        }
        let prompt = if self.view().puzzle.is_some() { AFTER_A_PUZZLE } else { AFTER_A_GAME };
        Ok(self.converse(prompt, Self::take_rematch_answer)?.unwrap_or(Next::Stop))
    }

    fn tell_result(&mut self) {
        self.draw_board();
        self.told_remark = None;
        let view = self.host.view();
        self.console.say_all(view.remark.iter().chain([&view.status]));
        if self.console.is_typed() {
            self.console.say(&view.score);
            self.just_ended = Some(Instant::now());
        }
    }

    /// Asks until something moves the game on, or returns `None` at the end of input.
    fn converse(&mut self, prompt: &str, take_answer: TakeAnswer) -> anyhow::Result<Option<Next>> {
        while let Some(line) = self.console.ask(prompt)? {
            let next = self.take_entry(&line, take_answer)?;
            if next != Next::SameQuestion {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn take_entry(&mut self, line: &str, take_answer: TakeAnswer) -> anyhow::Result<Next> {
        if line.trim().is_empty() && self.just_ended.is_some_and(is_within_the_pause) {
            return Ok(Next::SameQuestion);
        }
        self.just_ended = None;
        let next = self.obey(line, take_answer);
        if matches!(next, Ok(Next::Turn)) {
            self.trail.clear();
        }
        next.or_else(|error| {
            self.console.say(error.downcast::<Refusal>()?);
            Ok(Next::SameQuestion)
        })
    }

    fn take_move(&mut self, text: &str) -> anyhow::Result<Next> {
        self.send(Command::Play(entry::typed_cell(self.view(), text)?))?;
        Ok(Next::Turn)
    }

    fn take_rematch_answer(&mut self, answer: &str) -> anyhow::Result<Next> {
        match answer.to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(self.send(Command::Rematch).map(|()| Next::Turn)?),
            "n" | "no" => return Ok(Next::Stop),
            "r" => self.review()?,
            _ => self.console.say("Type y, n or r. You can also undo, or save FILE."),
        }
        Ok(Next::SameQuestion)
    }

    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let news = self.host.send(command)?;
        self.tell(news);
        Ok(())
    }

    fn await_answer(&mut self) -> anyhow::Result<()> {
        self.console.flush()?;
        self.host.think_aside()?;
        match self.messages.recv()? {
            Message::Delivery(delivery) => self.hear(delivery),
            Message::Line(_) => unreachable!("no line is asked for while one is being dealt with"),
        }
    }

    fn hear(&mut self, delivery: Delivery) -> anyhow::Result<()> {
        let news = self.host.hear(delivery)?;
        self.tell(news);
        Ok(())
    }

    fn tell(&mut self, news: Vec<Event>) {
        for event in news {
            match event {
                Event::Played { mark, cell } => {
                    self.console.say(format!("{mark} plays {}", self.view().board.name(cell)))
                }
                Event::Told { words, .. } => self.console.say(words),
                Event::Rematched => self.open_game(),
                _ => {}
            }
        }
    }

    fn draw_board(&mut self) {
        if !self.in_words {
            self.console.say_all(board::draw(self.host.view()));
        }
        self.console.say_all(spoken::forbidden(&self.host.view().board));
    }
}

fn is_within_the_pause(ended: Instant) -> bool {
    ended.elapsed() < PAUSE_AT_THE_END
}
