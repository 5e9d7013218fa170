//! The first puzzle that the flags ask for. It is found before any face starts, so that having none is an error.

use noughts_core::{Cell, StopFlag};
use noughts_session::{Event, Finding, Giver, Refusal};
use serde::Serialize;

use super::Seated;
use crate::exit::bad_input;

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
                self.first_events = self.session.hear(answer);
            });
        }
        puzzle.ok_or_else(|| {
            let news = self.session.view(Giver::Everyone).news;
            let why = Refusal::because(news.trim_end_matches('.')).clause();
            bad_input(format!("{why}; try a shorter win, another board or a longer --time"))
        })
    }
}
