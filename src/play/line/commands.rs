//! The commands that work at any of the line face's questions.

use std::path::Path;

use indicatif::ProgressBar;
use noughts_core::{Cell, Game, StopFlag};
use noughts_engine::ReviewedMove;

use super::{Face, Next, TakeAnswer, spoken};
use crate::picture::{Picture, value_letter};
use crate::play::entry::Entry;
use crate::play::{Session, coaching, words};
use crate::text::sentence;
use crate::{exit, progress};

const COMMANDS: [&str; 10] = [
    "undo, redo   take back your last move, or put it back",
    "hint         suggest a move, and say why",
    "values       say which cells win, draw or lose",
    "review       say which moves gave something away",
    "show 4       go over move 4",
    "retry 4      play on from just before move 4",
    "board        show the board again",
    "row 2, column b, around b2   name the marks there",
    "save FILE    write the game to a file",
    "quit         stop playing",
];

const GAME_OVER: &str = "The game is over. Type review to see where it was decided.";
const AFTER_A_REVIEW: &str = "To go over move N, type show N. To try again from it, type retry N.";

impl Face {
    /// Carries out `line` if it is a command, and otherwise hands it to `take_answer`.
    pub(super) fn obey(&mut self, line: &str, take_answer: TakeAnswer) -> Next {
        let position = self.session.position();
        match Entry::parse(line) {
            Entry::Other(answer) => return take_answer(self, answer),
            Entry::Undo => return self.change(Session::undo, words::undone),
            Entry::Redo => return self.change(Session::redo, words::redone),
            Entry::Retry(number) => match coaching::move_index(self.session.game(), number) {
                Ok(index) => return self.change(|session| session.rewind(index), words::undone),
                Err(why) => self.console.say(sentence(why)),
            },
            Entry::Quit => {
                self.say_how_to_resume();
                return Next::Stop;
            }
            Entry::Hint | Entry::Values if self.session.is_over() => self.console.say(GAME_OVER),
            Entry::Hint => self.hint(),
            Entry::Values => self.values(),
            Entry::Review => self.review(),
            Entry::Show(number) => match coaching::move_index(self.session.game(), number) {
                Ok(index) => self.show_move(index),
                Err(why) => self.console.say(sentence(why)),
            },
            Entry::Board if self.in_words => self.say_all(spoken::board(position)),
            Entry::Board => self.draw_board(),
            Entry::Row(number) => {
                self.console.say(spoken::row(position, number).unwrap_or_else(sentence))
            }
            Entry::Column(letter) => {
                self.console.say(spoken::column(position, letter).unwrap_or_else(sentence))
            }
            Entry::Around(cell) => {
                let cell = self.session.notation().parse(cell);
                self.console.say(cell.map_or_else(sentence, |cell| spoken::around(position, cell)));
            }
            Entry::Save(Some(path)) => self.save(&path),
            Entry::Save(None) => self.console.say("Name the file too, like: save game.toml"),
            Entry::Help => self.help(),
        }
        Next::SameQuestion
    }

    /// Takes moves back or puts them back, and starts a new turn if there were any.
    fn change(
        &mut self,
        act: impl FnOnce(&mut Session) -> Vec<Cell>,
        tell: fn(&[Cell]) -> String,
    ) -> Next {
        let cells = act(&mut self.session);
        self.console.say(tell(&cells));
        if cells.is_empty() { Next::SameQuestion } else { Next::Turn }
    }

    fn hint(&mut self) {
        if let Some(hint) = self.computers.hint(self.session.game(), StopFlag::default()) {
            self.console.say(coaching::hint(&self.session, hint));
        }
    }

    fn values(&mut self) {
        let solution = self.computers.rate_moves(self.session.game(), StopFlag::default());
        let mover = self.session.position().to_move();
        if self.in_words {
            self.console.say(format!("For {mover}:"));
            return self.say_all(coaching::values(&solution));
        }
        let letters = solution.moves().iter().map(|&(cell, value)| (cell, value_letter(value)));
        self.say_all(Picture::new(self.session.position(), None).with_notes(letters).lines());
        self.console.say(format!("For {mover}: {}", coaching::VALUES_KEY));
    }

    pub(super) fn review(&mut self) {
        let (game, moves) = self.reviewed_game();
        let mut lines = coaching::report(game, moves);
        if !moves.is_empty() {
            lines.push(AFTER_A_REVIEW.to_owned());
        }
        self.say_all(lines);
    }

    fn show_move(&mut self, index: usize) {
        let (game, moves) = self.reviewed_game();
        let verdict = coaching::verdict(coaching::move_number(game, index), &moves[index]);
        let (then, cell) = (coaching::cut_short(game, index + 1), moves[index].cell);
        let position = then.position();
        self.say_all(if self.in_words {
            spoken::board(position)
        } else {
            Picture::new(position, Some(cell)).lines()
        });
        self.say_all(verdict);
    }

    /// Reviews the game, unless it is unchanged since the last review.
    fn reviewed_game(&mut self) -> &(Game, Vec<ReviewedMove>) {
        let game = self.session.game();
        self.review.take_if(|(reviewed, _)| reviewed != game);
        self.review.get_or_insert_with(|| {
            let bar = if self.in_words {
                ProgressBar::hidden()
            } else {
                progress::bar(game.moves().len())
            };
            (game.clone(), self.computers.review(game, StopFlag::default(), |_, _| bar.inc(1)))
        })
    }

    fn save(&mut self, path: &Path) {
        match self.session.save_as(path) {
            Ok(()) => self.console.say(words::saved(path)),
            Err(why) => exit::warn(why.context("the game is not saved")),
        }
    }

    fn help(&mut self) {
        let example = self.session.notation().example();
        self.console.say(format!("A move is a number, a row and a column, or a name: {example}."));
        self.say_all(COMMANDS.map(|command| format!("  {command}")));
    }
}
