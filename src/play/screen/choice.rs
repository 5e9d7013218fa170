//! What is picked from the menu, and the plan that it comes to.

use std::path::{Path, PathBuf};

use noughts_core::{ByMark, Game, Mark, RowsFrom, Rules};
use noughts_formats::Reader;
use noughts_session::GameSetup;

use crate::exit::bad_input;
use crate::flags;
use crate::play::plan::Seated;
use crate::play::{First, Plan, PlayerChoice, Saves, puzzles};

pub(super) enum Choice {
    /// An agent brings its own rules, in place of these.
    New {
        opponent: PlayerChoice,
        rules: Rules,
        first: First,
        names: Option<ByMark<String>>,
    },
    Puzzle {
        rules: Rules,
        win_in: usize,
    },
    Reopen(PathBuf),
    Review(PathBuf),
}

impl Choice {
    pub(super) fn seat(self, rows_from: RowsFrom) -> anyhow::Result<Seated> {
        let (mut saves, mut rng) = (Saves::new(false), flags::rng(None)?);
        let mut resume = |path: &Path, players| {
            let (saved, score) = saves.resume(path, &Reader::default(), true)?;
            Plan::resuming(saved, score, &players)
        };
        let mut plan = match self {
            Self::New { opponent, rules, first, names } => {
                let own = opponent.computer().map_or(Ok(None), |who| who.own_rules());
                let game =
                    Game::new(own.map_err(bad_input)?.unwrap_or(rules), first.mark(&mut rng));
                let players = ByMark { o: PlayerChoice::Person, x: opponent };
                Plan::new(GameSetup { names, ..GameSetup::for_two(game) }, players)
            }
            Self::Puzzle { rules, win_in } => {
                let puzzle = Some(puzzles(Some(win_in))?);
                let players = ByMark::from_fn(|_| PlayerChoice::Person);
                Plan::new(
                    GameSetup { puzzle, ..GameSetup::for_two(Game::new(rules, Mark::O)) },
                    players,
                )
            }
            Self::Reopen(path) => resume(&path, ByMark::default())?,
            // Any game can be looked at, even if its engine can't be started.
            Self::Review(path) => resume(&path, ByMark::default())
                .or_else(|_| resume(&path, ByMark::from_fn(|_| Some(PlayerChoice::Person))))?,
        };
        plan.setup.rows_from = rows_from;
        plan.seat(saves, rng)
    }
}
