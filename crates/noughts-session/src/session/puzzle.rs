//! A run of puzzles. The person is O, and a move that lets the win slip is taken back at once.

use noughts_core::{ByMark, Cell, Game, Mark, Outcome};
use noughts_engine::{Level, Puzzle};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::{Limit, Refusal, Seat, Task};

/// How many times the coach's limit the search for a puzzle may take. With no length given, it
/// tries a few short ones, with one limit each.
const PATIENCE: u32 = 5;

/// Far more than setting a puzzle took, so that no limit or slow device makes a right move wrong.
const LIMIT_FOR_A_DEFENCE: Limit = Limit::Nodes(5_000_000);

/// How a run of puzzles stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzling {
    /// How many moves each is to take, unless any few will do.
    wish: Option<usize>,
    /// How many the game's own start takes, once that is a puzzle.
    win_in: Option<usize>,
    is_sought: bool,
}

impl Puzzling {
    /// Before the first puzzle, of a win in so many moves or in any few.
    pub fn new(wish: Option<usize>) -> Result<Self, Refusal> {
        match wish {
            None | Some(1..=Puzzle::LONGEST) => Ok(Self { wish, win_in: None, is_sought: true }),
            _ => Err(Refusal::because(format!(
                "a puzzle is a win in 1 to {} moves",
                Puzzle::LONGEST
            ))),
        }
    }

    /// What a page has stored may be anything.
    pub(super) fn suits(self, game: &Game) -> bool {
        self.win_in.is_none() || game.start().to_move() == Mark::O
    }

    /// A saved puzzle goes on as a game against `best`.
    pub(super) fn seats(limit: Limit) -> ByMark<Seat> {
        ByMark { o: Seat::Person, x: Seat::Computer { name: Level::Best.to_string(), limit } }
    }
}

impl Session {
    pub(super) fn is_seeking_a_puzzle(&self) -> bool {
        self.puzzling.is_some_and(|it| it.is_sought)
    }

    /// How the run of puzzles stands, if this is one.
    pub const fn puzzling(&self) -> Option<Puzzling> {
        self.puzzling
    }

    /// How many moves O has left to win in.
    fn moves_left(&self) -> Option<usize> {
        Some(self.puzzling?.win_in?.saturating_sub(self.game.moves().len().div_ceil(2)))
    }

    /// `Win in 3`.
    pub(super) fn puzzle_title(&self) -> Option<String> {
        Some(match self.puzzling? {
            Puzzling { win_in: Some(moves), is_sought: false, .. } => {
                format!("Puzzle: win in {moves}")
            }
            _ => "Looking for a puzzle".to_owned(),
        })
    }

    /// What the person is to do, or that it is done.
    pub(super) fn puzzle_remark(&self) -> Option<String> {
        let left = self.moves_left().filter(|_| !self.is_seeking_a_puzzle())?;
        match (self.game.outcome(), self.game.position().to_move(), self.game.moves()) {
            (Some(Outcome::Won(Mark::O)), ..) => Some("Solved!".to_owned()),
            (None, Mark::O, []) => Some(format!("O to play and win in {left}.")),
            (None, Mark::O, _) => Some(format!("Right so far. Now win in {left}.")),
            _ => None,
        }
    }

    /// What the computer's side needs thought about.
    pub(super) fn puzzle_task(&self) -> Option<(Task, Limit)> {
        match self.puzzling? {
            Puzzling { is_sought: true, wish, .. } => Some((
                Task::Puzzle(wish),
                self.coach_limit.times(if wish.is_some() { PATIENCE } else { 1 }),
            )),
            _ => Some((Task::Defend(self.moves_left()?), LIMIT_FOR_A_DEFENCE)),
        }
    }

    pub(super) fn seek_puzzle(&mut self) {
        self.puzzling.iter_mut().for_each(|it| it.is_sought = true);
        self.begin_turn(String::new());
    }

    pub(super) fn set_puzzle(&mut self, game: Game, win_in: usize) {
        let Some(before) = self.puzzling else { return };
        self.puzzling = Some(Puzzling { win_in: Some(win_in), is_sought: false, ..before });
        if before.win_in.is_some() {
            self.start_round(game, self.earlier_games.with(self.game.outcome()));
        } else {
            self.game = game;
            self.begin_turn(self.opening_words());
        }
    }

    /// The last puzzle stays, or if there was none, the board is left for a game.
    pub(super) fn do_without_puzzle(&mut self) {
        let Some(Puzzling { wish, win_in, .. }) = self.puzzling else { return };
        self.puzzling = win_in.map(|_| Puzzling { wish, win_in, is_sought: false });
        let which = if win_in.is_some() { "other puzzle" } else { "puzzle" };
        let length = wish.map(|moves| format!(" with a win in {moves}")).unwrap_or_default();
        let rules = self.game.start().rules();
        self.tell(format!("No {which}{length} was found on {rules}."), None);
    }

    /// Refuses a move that would end a puzzle without winning it, since no reply could say so.
    pub(super) fn check_puzzle_move(&self, cell: Cell) -> Result<(), Refusal> {
        let mut next = self.game.position().clone();
        let ends_badly =
            next.play(cell).is_ok() && next.outcome().is_some_and(|it| it != Outcome::Won(Mark::O));
        match self.puzzling.is_some() && ends_badly {
            true => Err(Refusal::because(format!(
                "{} ends the game without a win; try again",
                self.notation.name(cell)
            ))),
            false => Ok(()),
        }
    }

    pub(super) fn take_back_slip(&mut self, escape: Option<Cell>) {
        let (Some(cell), Some(left)) = (self.game.undo(), self.moves_left()) else { return };
        let name = self.notation.name(cell);
        let why = match escape.map(|cell| self.notation.name(cell)) {
            Some(reply) => format!("{name} lets the win in {left} slip: X would answer {reply}."),
            None => format!("{name} is not proved to win in {left}."),
        };
        self.save();
        self.begin_turn(String::new());
        self.tell(format!("{why} It is taken back, so try again."), Some(cell));
    }
}
