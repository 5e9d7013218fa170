//! A game in progress, and the rematches after it. It waits for nothing: a face asks whose move
//! it is, and hands that move in.

use std::path::Path;

use noughts_core::{Cell, Game, Mark, MoveError, Notation, Outcome, Position, SavedGame};

use super::{Names, Saves, Seat};
use crate::text::printable;

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Person,
    Computer,
    Over(Outcome),
}

pub(crate) struct Session {
    game: Game,
    seats: [Seat; 2],
    names: Option<Names>,
    notation: Notation,
    saves: Saves,
    /// Whether the side to move has lost by failing to.
    is_forfeited: bool,
    /// What each undo took back, latest move first, until another move is played.
    undone: Vec<Vec<Cell>>,
    earlier_outcomes: Vec<Outcome>,
}

impl Session {
    pub(crate) fn new(
        game: Game,
        seats: [Seat; 2],
        names: Option<Names>,
        notation: Notation,
        saves: Saves,
    ) -> Self {
        Self {
            game,
            seats,
            names,
            notation,
            saves,
            is_forfeited: false,
            undone: Vec::new(),
            earlier_outcomes: Vec::new(),
        }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) const fn notation(&self) -> Notation {
        self.notation
    }

    pub(crate) const fn seat(&self, mark: Mark) -> &Seat {
        &self.seats[mark.index()]
    }

    /// How many of the two seats have a person in them.
    pub(crate) fn people(&self) -> usize {
        self.seats.iter().filter(|&seat| *seat == Seat::Person).count()
    }

    /// What to call a side, safe to show: `Ann (O)`, `best (X)` or just `O`.
    pub(crate) fn label(&self, mark: Mark) -> String {
        match (self.names.as_ref().and_then(|names| names.of(mark)), self.seat(mark)) {
            (Some(name), _) => format!("{} ({mark})", printable(name)),
            (None, Seat::Computer(who)) => format!("{} ({mark})", printable(who)),
            (None, Seat::Person) => mark.to_string(),
        }
    }

    pub(crate) fn turn(&self) -> Turn {
        match (self.outcome(), self.seat(self.position().to_move())) {
            (Some(outcome), _) => Turn::Over(outcome),
            (None, Seat::Person) => Turn::Person,
            (None, Seat::Computer(_)) => Turn::Computer,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// How many games have ended this way, the present one included.
    pub(crate) fn score(&self, outcome: Outcome) -> usize {
        let all = self.earlier_outcomes.iter().copied().chain(self.outcome());
        all.filter(|&ended| ended == outcome).count()
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.game.play(cell)?;
        self.undone.clear();
        self.save_change();
        Ok(())
    }

    /// Reads a move as a person types it.
    pub(crate) fn parse_move(&self, text: &str) -> anyhow::Result<Cell> {
        if text.is_empty() {
            let example = self.notation.example();
            anyhow::bail!("an empty line is not understood as a move; type a cell, like {example}");
        }
        Ok(self.notation.parse(text)?)
    }

    /// Gives the game to the side that is not to move.
    pub(crate) const fn forfeit(&mut self) {
        self.is_forfeited = true;
    }

    /// Takes back the last move that a person made, and any computer move since. Returns them,
    /// latest first, or nothing if no person has moved.
    pub(crate) fn undo(&mut self) -> Vec<Cell> {
        let is_by_person = |&cell: &Cell| {
            self.position().mark_at(cell).is_some_and(|mark| *self.seat(mark) == Seat::Person)
        };
        let last = self.game.moves().iter().rposition(is_by_person);
        last.map(|index| self.rewind(index)).unwrap_or_default()
    }

    /// Goes back to just before the move at `index`. Returns what that took back, latest first.
    pub(crate) fn rewind(&mut self, index: usize) -> Vec<Cell> {
        let undone: Vec<Cell> =
            (index..self.game.moves().len()).filter_map(|_| self.game.undo()).collect();
        self.undone.push(undone.clone());
        self.is_forfeited = false;
        self.save_change();
        undone
    }

    /// Plays again what the last undo took back, and returns it in order.
    pub(crate) fn redo(&mut self) -> Vec<Cell> {
        let Some(mut cells) = self.undone.pop() else { return Vec::new() };
        cells.reverse();
        for &cell in &cells {
            self.game.play(cell).expect("these moves were legal from here before");
        }
        self.is_forfeited = false;
        self.save_change();
        cells
    }

    /// Starts again on the empty board, with the other side first.
    pub(crate) fn rematch(&mut self) {
        self.earlier_outcomes.extend(self.outcome());
        self.is_forfeited = false;
        self.game = Game::new(self.position().rules(), self.position().first_mover().other());
        self.undone.clear();
        self.saves.start_rematch();
    }

    pub(crate) fn save_as(&mut self, path: &Path) -> anyhow::Result<()> {
        let record = record(&self.game, &self.seats, self.names.as_ref(), self.notation);
        self.saves.write(path, &record)
    }

    /// Whether a bare `--resume` would go on from here.
    pub(crate) const fn is_kept(&self) -> bool {
        self.saves.is_kept()
    }

    /// What went wrong when the game was last saved. None of it stops the game.
    pub(crate) fn troubles(&self) -> &[String] {
        self.saves.troubles()
    }

    fn outcome(&self) -> Option<Outcome> {
        let by_forfeit = Outcome::Won(self.position().to_move().other());
        self.position().outcome().or(self.is_forfeited.then_some(by_forfeit))
    }

    fn save_change(&mut self) {
        let record = || record(&self.game, &self.seats, self.names.as_ref(), self.notation);
        self.saves.update(record);
    }
}

fn record(game: &Game, seats: &[Seat; 2], names: Option<&Names>, notation: Notation) -> SavedGame {
    let mut saved = SavedGame::new(game.clone());
    saved.numbering = Some(notation.numbering());
    saved.names = names.cloned().map(Into::into);
    saved.players = seats.each_ref().map(|seat| Some(seat.to_string()));
    saved
}
