//! The game line by line, for pipes, scripts and plain terminals.

mod board;
mod commands;
mod console;
mod spoken;

use anyhow::bail;
use noughts_core::{Cell, Game, MoveError, Outcome, StopFlag};
use noughts_engine::ReviewedMove;

use self::console::Console;
use super::session::Turn;
use super::{Computers, Session, words};
use crate::exit;
use crate::text::sentence;

/// What follows an entry or a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    SameQuestion,
    Turn,
    Stop,
}

/// What a question does with an entry that is not a command.
type TakeAnswer = fn(&mut Face, &str) -> Next;

/// With `in_words`, nothing is drawn, for the sake of a screen reader.
pub(crate) fn run(session: Session, computers: Computers, in_words: bool) -> anyhow::Result<()> {
    let console = Console::new();
    let mut face =
        Face { session, computers, console, in_words, told_of_dead_draw: false, review: None };
    let result = face.play_games();
    let flushed = face.console.flush();
    result.and(flushed)
}

struct Face {
    session: Session,
    computers: Computers,
    console: Console,
    in_words: bool,
    told_of_dead_draw: bool,
    /// The game that was last reviewed, and the verdicts on its moves.
    review: Option<(Game, Vec<ReviewedMove>)>,
}

impl Face {
    fn play_games(&mut self) -> anyhow::Result<()> {
        self.welcome();
        self.open_game();
        let mut troubles = Vec::new();
        loop {
            self.notice_dead_draw();
            let next = match self.session.turn() {
                Turn::Person => self.person_turn()?,
                Turn::Computer => self.computer_turn()?,
                Turn::Over(outcome) => self.close_game(outcome)?,
            };
            // Each trouble is told once, and not at every move.
            let told = std::mem::replace(&mut troubles, self.session.troubles().to_vec());
            for trouble in troubles.iter().filter(|trouble| !told.contains(trouble)) {
                self.console.flush()?;
                exit::warn(trouble);
            }
            if next == Next::Stop {
                return Ok(());
            }
        }
    }

    fn welcome(&mut self) {
        let in_a_row = self.session.position().rules().in_a_row();
        self.console.say(format!(
            "Noughts and crosses: {in_a_row} in a row wins, across, down or diagonally."
        ));
        if self.session.people() > 0 {
            let example = self.session.notation().example();
            self.console.say(format!("Type a cell, like {example}. Type help for more."));
        }
        if self.in_words {
            self.console.say(spoken::bounds(self.session.position().size()));
        }
        if self.session.people() == 2 {
            self.console.say("To play the computer, start with --vs easy (or medium, hard, best).");
        }
    }

    fn open_game(&mut self) {
        if self.session.position().mark_count() == 0 {
            self.console.say(format!("{} goes first.", self.session.position().to_move()));
        } else if self.in_words {
            self.say_all(spoken::board(self.session.position()));
        }
    }

    fn notice_dead_draw(&mut self) {
        let position = self.session.position();
        let is_dead = position.outcome().is_none() && position.is_dead_draw();
        if is_dead && !self.told_of_dead_draw {
            self.console.say(words::DEAD_DRAW);
        }
        // An undo or a rematch can bring the game back to life.
        self.told_of_dead_draw = is_dead;
    }

    fn person_turn(&mut self) -> anyhow::Result<Next> {
        self.draw_board();
        let prompt = format!("{}>", words::whose_turn(&self.session));
        let Some(next) = self.converse(&prompt, Self::take_move)? else {
            self.say_how_to_resume();
            bail!("the input ended before the game did");
        };
        Ok(next)
    }

    fn computer_turn(&mut self) -> anyhow::Result<Next> {
        // A person sees the board after the computer's reply, so it is not drawn twice.
        if self.session.people() == 0 {
            self.draw_board();
            self.console.say(format!("{}.", words::whose_turn(&self.session)));
        }
        self.console.flush()?;
        match self.computers.choose(self.session.game(), StopFlag::default()) {
            Ok(cell) => self.play(cell)?,
            Err(why) => {
                self.console.say(words::forfeit(self.session.position().to_move(), &why));
                self.session.forfeit();
            }
        }
        Ok(Next::Turn)
    }

    fn close_game(&mut self, outcome: Outcome) -> anyhow::Result<Next> {
        self.draw_board();
        if let Some(Outcome::Won(winner)) = self.session.position().outcome() {
            self.console.say(words::praise(&self.session, winner));
        }
        self.console.say(words::result(outcome, self.session.position().mark_count()));
        if !self.console.is_typed() {
            return Ok(Next::Stop);
        }
        self.console.say(words::score(&self.session));
        let next =
            self.converse("Play again? [Y/n], or r to review:", Self::take_rematch_answer)?;
        Ok(next.unwrap_or(Next::Stop))
    }

    /// Asks until something moves the game on, or returns `None` at the end of input.
    fn converse(&mut self, prompt: &str, take_answer: TakeAnswer) -> anyhow::Result<Option<Next>> {
        while let Some(line) = self.console.ask(prompt)? {
            let next = self.obey(&line, take_answer);
            if next != Next::SameQuestion {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn take_move(&mut self, text: &str) -> Next {
        match self.session.parse_move(text).and_then(|cell| Ok(self.play(cell)?)) {
            Ok(()) => return Next::Turn,
            Err(why) => self.console.say(sentence(why)),
        }
        Next::SameQuestion
    }

    fn take_rematch_answer(&mut self, answer: &str) -> Next {
        match answer.to_lowercase().as_str() {
            "" | "y" | "yes" => {
                self.session.rematch();
                self.computers.rematch();
                self.open_game();
                return Next::Turn;
            }
            "n" | "no" => return Next::Stop,
            "r" => self.review(),
            _ => self.console.say("Type y, n or r. You can also undo, or save FILE."),
        }
        Next::SameQuestion
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mark = self.session.position().to_move();
        self.session.play(cell)?;
        self.console.say(format!("{mark} plays {cell}"));
        Ok(())
    }

    fn say_how_to_resume(&mut self) {
        if self.session.is_kept() && !self.session.is_over() {
            self.console.say(words::KEPT);
        }
    }

    fn draw_board(&mut self) {
        if !self.in_words {
            self.say_all(board::draw(self.session.game(), self.session.notation()));
        }
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.console.say(line));
    }
}
