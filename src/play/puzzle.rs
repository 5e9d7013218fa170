//! The first puzzle that the flags ask for. It is found before any face starts, so that having none is an error.

use noughts_core::{Cell, StopFlag};
use noughts_engine::Puzzle;
use noughts_session::{Event, Finding, Puzzles, Role};
use noughts_words::Narrator;
use serde::Serialize;

use super::Seated;
use crate::exit::bad_input;
use crate::words::{clause, say};

/// A run of puzzles that are won in so many moves, or in any few.
pub(crate) fn puzzles(wish: Option<usize>) -> anyhow::Result<Puzzles> {
    let out_of_range = || bad_input(say!("problem-puzzle-length", longest = Puzzle::LONGEST));
    Puzzles::new(wish).ok_or_else(out_of_range)
}

#[derive(Serialize)]
pub(crate) struct FirstPuzzle {
    position: String,
    win_in: usize,
    solutions: Vec<Cell>,
}

impl Seated {
    /// For a plan that asks for puzzles.
    pub(crate) fn set_first_puzzle(&mut self) -> anyhow::Result<FirstPuzzle> {
        let mut puzzle = None;
        for event in std::mem::take(&mut self.first_events) {
            let Event::Think(question) = event else { continue };
            self.thinker.answer(&question, StopFlag::default(), |answer| {
                if let Finding::Puzzle { game, win_in, solutions } = answer.finding.clone() {
                    puzzle = Some(FirstPuzzle {
                        position: game.position().to_string(),
                        win_in,
                        solutions,
                    });
                }
                self.first_events = self.session.receive(answer);
            });
        }
        puzzle.ok_or_else(|| {
            let view = self.session.view(Role::Everyone);
            let why = clause(Narrator::of(&view).latest(&view));
            bad_input(say!("terminal-no-puzzle", why))
        })
    }
}
