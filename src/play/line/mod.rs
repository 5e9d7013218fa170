//! The game line by line, for pipes, scripts and plain terminals.

mod board;
mod console;
mod entry;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use anyhow::bail;
use noughts_core::{Cell, MoveError, Outcome};

use self::console::Console;
use self::entry::Entry;
use super::session::Turn;
use super::{Computers, Session, words};
use crate::exit;
use crate::picture::is_small;
use crate::text::{listed, printable, sentence};

const COMMANDS: &str = "\
  undo        take back your last move
  hint        suggest a move
  board       show the board again
  save FILE   write the game to a file
  quit        stop playing";

/// Whether to go on playing.
type Next = anyhow::Result<ControlFlow<()>>;

pub(crate) fn run(session: Session, computers: Computers) -> anyhow::Result<()> {
    let mut face = Face { session, computers, console: Console::new(), told_of_dead_draw: false };
    let result = face.play_games();
    let flushed = face.console.flush();
    result.and(flushed)
}

struct Face {
    session: Session,
    computers: Computers,
    console: Console,
    told_of_dead_draw: bool,
}

impl Face {
    fn play_games(&mut self) -> anyhow::Result<()> {
        self.welcome();
        self.open_game();
        loop {
            self.notice_dead_draw();
            let next = match self.session.turn() {
                Turn::Person => self.person_turn()?,
                Turn::Computer => self.computer_turn()?,
                Turn::Over(outcome) => self.close_game(outcome)?,
            };
            for warning in self.session.take_warnings() {
                self.console.flush()?;
                exit::warn(warning);
            }
            if next.is_break() {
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
        if self.session.people() == 2 {
            self.console.say("To play the computer, start with --vs easy (or medium, hard, best).");
        }
    }

    fn open_game(&mut self) {
        self.told_of_dead_draw = false;
        if self.session.position().mark_count() == 0 {
            self.console.say(format!("{} goes first.", self.session.position().to_move()));
        }
    }

    fn notice_dead_draw(&mut self) {
        let position = self.session.position();
        let is_dead = position.outcome().is_none() && position.is_dead_draw();
        if is_dead && !self.told_of_dead_draw {
            self.console.say(words::DEAD_DRAW);
            self.told_of_dead_draw = true;
        }
    }

    fn person_turn(&mut self) -> Next {
        self.show_board();
        loop {
            let prompt = format!("{}>", self.whose_turn());
            let Some(line) = self.console.ask(&prompt)? else {
                self.say_how_to_resume();
                bail!("the input ended before the game did");
            };
            match Entry::parse(&line) {
                Entry::Other(text) => match self.play_typed(text) {
                    Ok(()) => return Ok(Continue(())),
                    Err(why) => self.console.say(sentence(why)),
                },
                command => {
                    if let Some(next) = self.obey(command) {
                        return Ok(next);
                    }
                }
            }
        }
    }

    fn computer_turn(&mut self) -> Next {
        // A person sees the board after the computer's reply, so it is not drawn twice.
        if self.session.people() == 0 {
            self.show_board();
            self.console.say(format!("{}.", self.whose_turn()));
        }
        self.console.flush()?;
        match self.computers.choose(self.session.game()) {
            Ok(cell) => self.play(cell)?,
            Err(why) => {
                self.console.say(words::forfeit(self.session.position().to_move(), &why));
                self.session.forfeit();
            }
        }
        Ok(Continue(()))
    }

    fn close_game(&mut self, outcome: Outcome) -> Next {
        self.show_board();
        if let Some(Outcome::Won(winner)) = self.session.position().outcome() {
            self.console.say(words::praise(&self.session, winner));
        }
        self.console.say(words::result(outcome, self.session.position().mark_count()));
        if !self.console.is_typed() {
            return Ok(Break(()));
        }
        self.console.say(words::score(&self.session));
        self.offer_rematch()
    }

    fn offer_rematch(&mut self) -> Next {
        while let Some(line) = self.console.ask("Play again? [Y/n]")? {
            match Entry::parse(&line) {
                Entry::Other(answer) => match answer.to_lowercase().as_str() {
                    "" | "y" | "yes" => {
                        self.session.rematch();
                        self.computers.rematch();
                        self.open_game();
                        return Ok(Continue(()));
                    }
                    "n" | "no" => break,
                    _ => self.console.say("Type y or n. You can also undo, or save FILE."),
                },
                command => {
                    if let Some(next) = self.obey(command) {
                        return Ok(next);
                    }
                }
            }
        }
        Ok(Break(()))
    }

    /// Carries out a command. Returns `None` if the same question is to be asked again.
    fn obey(&mut self, command: Entry) -> Option<ControlFlow<()>> {
        match command {
            Entry::Undo => return self.undo().then_some(Continue(())),
            Entry::Quit => {
                self.say_how_to_resume();
                return Some(Break(()));
            }
            Entry::Hint => self.hint(),
            Entry::Board => self.show_board(),
            Entry::Save(Some(path)) => self.save(&path),
            Entry::Save(None) => self.console.say("Name the file too, like: save game.toml"),
            Entry::Help | Entry::Other(_) => self.help(),
        }
        None
    }

    fn play_typed(&mut self, text: &str) -> anyhow::Result<()> {
        let notation = self.session.notation();
        if text.is_empty() {
            bail!(
                "an empty line is not understood as a move; type a cell, like {}",
                notation.example()
            );
        }
        Ok(self.play(notation.parse(text)?)?)
    }

    fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let mark = self.session.position().to_move();
        self.session.play(cell)?;
        self.console.say(format!("{mark} plays {cell}"));
        Ok(())
    }

    /// Returns whether there was anything to take back.
    fn undo(&mut self) -> bool {
        let undone = self.session.undo();
        if undone.is_empty() {
            self.console.say("There is no move of yours to take back.");
        } else {
            self.console.say(format!("Took back {}.", listed(&undone, "and")));
        }
        !undone.is_empty()
    }

    fn hint(&mut self) {
        match self.computers.hint(self.session.game()) {
            Ok(cell) => self.console.say(format!("Hint: try {}.", self.name_and_number(cell))),
            Err(why) => self.console.say(sentence(why)),
        }
    }

    fn name_and_number(&self, cell: Cell) -> String {
        match self.session.notation().number(cell) {
            Some(number) if is_small(self.session.position().size()) => {
                format!("{cell} ({number})")
            }
            _ => cell.to_string(),
        }
    }

    fn save(&mut self, path: &Path) {
        match self.session.save_as(path) {
            Ok(()) => self.console.say(format!("Saved to {}.", printable(path.display()))),
            Err(why) => exit::warn(why.context("the game is not saved")),
        }
    }

    fn help(&mut self) {
        let example = self.session.notation().example();
        self.console.say(format!("A move is a number, a row and a column, or a name: {example}."));
        self.console.say(format!("  {COMMANDS}"));
    }

    fn say_how_to_resume(&mut self) {
        if self.session.is_kept() && self.session.position().outcome().is_none() {
            self.console.say("Your game is kept. To go on with it: noughts --resume");
        }
    }

    fn show_board(&mut self) {
        for line in board::draw(self.session.game(), self.session.notation()) {
            self.console.say(line);
        }
    }

    fn whose_turn(&self) -> String {
        let position = self.session.position();
        let player = self.session.label(position.to_move());
        format!("Move {}, {player} to play", position.mark_count() + 1)
    }
}
