//! The commands that work at any of the line face's questions.

use std::path::Path;

use noughts_session::{BoardView, Command, words};

use super::{Face, Next, TakeAnswer, spoken};
use crate::exit;
use crate::picture::Picture;
use crate::play::entry::{self, Entry, Query};

const COMMANDS: [&str; 17] = [
    "undo, redo   take back your last move, or put it back",
    "hint         suggest a move, and say why",
    "values       say which cells win, draw or lose",
    "threats      say what each side threatens",
    "review       say which moves gave something away",
    "show 4       go over move 4",
    "why 4, better 4   see how a fault is punished, or what was better",
    "next, back   step through that; in a puzzle, next sets another",
    "retry 4      try again from just before move 4",
    "board        show the board again",
    "row 2, column b, diagonal b2, around b2   name the marks there",
    "last, moves, score   say the last move, every move, or the score",
    "list, position       give the moves or the position as text to copy",
    "save FILE    write the game to a file",
    "resign       give up this game",
    "draw         end a game between two people as a draw",
    "quit         stop playing",
];

const ROOM_COMMANDS: [&str; 12] = [
    "undo, draw, rematch   offer that to the other side",
    "accept, decline       answer an offer, or withdraw your own",
    "resign       give up this game",
    "board        show the board again",
    "row 2, column b, diagonal b2, around b2   name the marks there",
    "last, moves, score   say the last move, every move, or the score",
    "threats      say what each side threatens",
    "review, show 4       after a game, go over its moves",
    "why 4, better 4      see a fault's lines; next and back step through them",
    "list, position       give the moves or the position as text to copy",
    "save FILE    write the game to a file",
    "quit         leave, and keep your seat",
];

const GAME_OVER: &str = "The game is over. Type review to see where it was decided.";
const TO_ANALYSE: &str = "The analysis board is on the full screen. For the best moves in words, \
    save the game and run: noughts analyse --game FILE";

impl Face {
    /// Carries out `line` if it is a command, and otherwise hands it to `take_answer`.
    pub(super) fn obey(&mut self, line: &str, take_answer: TakeAnswer) -> anyhow::Result<Next> {
        match Entry::parse(line) {
            Entry::Other(answer) => return take_answer(self, answer),
            Entry::Quit => {
                self.console.say_all(self.host.how_to_resume());
                return Ok(Next::Stop);
            }
            Entry::Command(Command::Hint) | Entry::Values if self.view().is_over() => {
                self.console.say(GAME_OVER);
            }
            Entry::Command(Command::Hint) => self.consult(Command::Hint)?,
            Entry::Command(Command::Review) => self.review()?,
            Entry::Command(Command::Analyse) => self.console.say(TO_ANALYSE),
            Entry::Command(Command::Threats) => self.send(Command::Threats)?,
            Entry::Command(show @ Command::Show(_)) => self.go_over(vec![show])?,
            Entry::Follow(kind, number) => self.follow(kind, number)?,
            Entry::Next if self.view().puzzle.is_some() && self.trail.is_empty() => {
                return Ok(self.send(Command::Rematch).map(|()| Next::Turn)?);
            }
            Entry::Next => self.step(1)?,
            Entry::Back => self.step(-1)?,
            Entry::Command(command) => return Ok(self.send(command).map(|()| Next::Turn)?),
            Entry::List(list) => {
                let news = self.host.play_list(&list)?;
                self.tell(news);
                return Ok(Next::Turn);
            }
            Entry::Values => self.values()?,
            Entry::Query(Query::Board) if !self.in_words => self.draw_board(),
            Entry::Query(query) => self.console.say_all(spoken::answer(self.host.view(), &query)?),
            Entry::Save(Some(path)) => self.save(&path),
            Entry::Save(None) => self.console.say("Name the file too, like: save game.toml"),
            Entry::Help => self.help(),
        }
        Ok(Next::SameQuestion)
    }

    /// Sends a command to the coach, and waits until it has answered.
    fn consult(&mut self, command: Command) -> anyhow::Result<()> {
        self.send(command)?;
        while self.view().is_thinking {
            self.await_answer()?;
        }
        Ok(())
    }

    fn values(&mut self) -> anyhow::Result<()> {
        self.consult(Command::Values(true))?;
        let view = self.host.view();
        if let (Some(values), Some(mover)) = (&view.values, view.turn.mover()) {
            if self.in_words {
                self.console.say(format!("For {mover}:"));
                self.console.say_all(&values.words);
            } else {
                let letters = values.cells.iter().map(|&(cell, worth)| (cell, worth.letter()));
                let picture = Picture::from(BoardView { last: None, ..view.board.clone() });
                self.console.say_all(picture.with_notes(letters).lines());
                self.console.say(format!("For {mover}: {}", words::VALUES_KEY));
            }
        }
        Ok(self.send(Command::Values(false))?)
    }

    fn save(&mut self, path: &Path) {
        match self.host.save_as(path) {
            Ok(news) => self.console.say(news),
            Err(why) => exit::warn(why.context("the game is not saved")),
        }
    }

    fn help(&mut self) {
        let ways = entry::ways_to_type(self.view());
        self.console.say(format!("To play a cell, type {ways}."));
        let commands: &[&str] = if self.host.room().is_some() { &ROOM_COMMANDS } else { &COMMANDS };
        self.console.say_all(commands.iter().map(|command| format!("  {command}")));
    }
}
