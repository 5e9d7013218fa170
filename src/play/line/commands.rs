//! What the line face does with an entry that is not a move.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use anyhow::Context;
use indicatif::ProgressBar;
use noughts_core::{Cell, Game, StopFlag};
use noughts_engine::ReviewedMove;

use super::{Face, spoken};
use crate::picture::{Picture, value_letter};
use crate::play::entry::Entry;
use crate::play::{coaching, words};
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

impl Face {
    /// Carries out a command. Returns `None` if the same question is to be asked again.
    pub(super) fn obey(&mut self, command: Entry) -> anyhow::Result<Option<ControlFlow<()>>> {
        let position = self.session.position();
        match command {
            Entry::Undo => return Ok(self.change(|face| face.session.undo(), words::undone)),
            Entry::Redo => return Ok(self.change(|face| face.session.redo(), words::redone)),
            Entry::Retry(number) => match self.move_index(number) {
                Ok(index) => {
                    return Ok(self.change(|face| face.session.rewind(index), words::undone));
                }
                Err(why) => self.console.say(sentence(why)),
            },
            Entry::Quit => {
                self.say_how_to_resume();
                return Ok(Some(Break(())));
            }
            Entry::Hint => self.hint(),
            Entry::Values => self.values(),
            Entry::Review => self.review()?,
            Entry::Show(number) => match self.move_index(number) {
                Ok(index) => self.show_move(index)?,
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
            Entry::Help | Entry::Other(_) => self.help(),
        }
        Ok(None)
    }

    /// Takes moves back or puts them back, and starts a new turn if there were any.
    fn change(
        &mut self,
        act: impl FnOnce(&mut Self) -> Vec<Cell>,
        tell: fn(&[Cell]) -> String,
    ) -> Option<ControlFlow<()>> {
        let cells = act(self);
        self.console.say(tell(&cells));
        (!cells.is_empty()).then_some(Continue(()))
    }

    fn move_index(&self, number: &str) -> anyhow::Result<usize> {
        let game = self.session.game();
        let last = game.moves().len().checked_sub(1).context("no move has been played yet")?;
        let (first, last) = (coaching::move_number(game, 0), coaching::move_number(game, last));
        let number = number.parse().ok().filter(|number| (first..=last).contains(number));
        Ok(number.with_context(|| format!("add the number of a move, from {first} to {last}"))?
            - first)
    }

    fn hint(&mut self) {
        match self.computers.hint(self.session.game(), StopFlag::default()) {
            Some(hint) => self.console.say(coaching::hint(&self.session, hint)),
            None => self.console.say(GAME_OVER),
        }
    }

    fn values(&mut self) {
        let solution = self.computers.rate_moves(self.session.game(), StopFlag::default());
        if solution.moves().is_empty() {
            return self.console.say(GAME_OVER);
        }
        if self.in_words {
            return self.say_all(coaching::values(&solution));
        }
        let letters = solution.moves().iter().map(|&(cell, value)| (cell, value_letter(value)));
        self.say_all(Picture::new(self.session.position(), None).with_notes(letters).lines());
        self.console.say(format!(
            "For {}: {}",
            self.session.position().to_move(),
            coaching::VALUES_KEY
        ));
    }

    pub(super) fn review(&mut self) -> anyhow::Result<()> {
        let (game, moves) = self.reviewed_game()?;
        let report = coaching::report(game, moves);
        self.say_all(report);
        self.console.say("To go over move N, type show N. To try again from it, type retry N.");
        Ok(())
    }

    fn show_move(&mut self, index: usize) -> anyhow::Result<()> {
        let (game, moves) = self.reviewed_game()?;
        let verdict = coaching::verdict(coaching::move_number(game, index), &moves[index]);
        let (then, cell) = (coaching::cut_short(game, index + 1), moves[index].cell);
        let position = then.position();
        self.say_all(if self.in_words {
            spoken::board(position)
        } else {
            Picture::new(position, Some(cell)).lines()
        });
        self.say_all(verdict);
        Ok(())
    }

    /// Reviews the game, unless it is unchanged since the last review.
    fn reviewed_game(&mut self) -> anyhow::Result<&(Game, Vec<ReviewedMove>)> {
        self.console.flush()?;
        let game = self.session.game();
        self.review.take_if(|(reviewed, _)| reviewed != game);
        Ok(self.review.get_or_insert_with(|| {
            let bar = if self.in_words {
                ProgressBar::hidden()
            } else {
                progress::bar(game.moves().len())
            };
            (game.clone(), self.computers.review(game, StopFlag::default(), |_, _| bar.inc(1)))
        }))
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
