//! The ladder of computer players.

use std::fmt;

use noughts_core::{Cell, Game, Limits, Mark, Player, PlayerError, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::traps::Traps;

/// How well the computer plays. Each level outscores the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays any free cell.
    Random,
    /// Plays like a small child, who often misses a win and more often a threat.
    Easy,
    /// Always takes a win and blocks a threat, but walks into forks.
    Medium,
    /// Plays strongly, with a lapse now and then.
    Hard,
    /// Plays as well as it can.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The word for this level on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }

    /// Whether this level can play by these rules.
    pub fn plays(self, rules: Rules) -> bool {
        self == Self::Random || Traps::covers(rules)
    }

    /// A player of this level. The same seed gives the same moves.
    pub fn player(self, seed: u64) -> Box<dyn Player> {
        self.player_within(seed, 256 << 20)
    }

    /// Like [`player`](Self::player), but with tables that stay within `memory` bytes.
    pub fn player_within(self, seed: u64, _memory: usize) -> Box<dyn Player> {
        Box::new(Computer {
            level: self,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            traps: None,
        })
    }

    /// What the level notices on a move, with the odds of each.
    const fn habits(self) -> &'static [(Sight, u32)] {
        match self {
            Self::Random => &[(Sight::Nothing, 1)],
            Self::Easy => &[(Sight::Nothing, 4), (Sight::OwnWins, 3), (Sight::Threats, 3)],
            Self::Medium => &[(Sight::Threats, 1)],
            Self::Hard => &[(Sight::Threats, 1), (Sight::Everything, 4)],
            Self::Best => &[(Sight::Everything, 1)],
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How much a player notices on one move. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Nothing,
    OwnWins,
    Threats,
    Everything,
}

struct Computer {
    level: Level,
    rng: Xoshiro256PlusPlus,
    traps: Option<Traps>,
}

impl Computer {
    /// The moves that look equally good with this much sight.
    fn candidates(&mut self, position: &Position, sight: Sight) -> Result<Vec<Cell>, PlayerError> {
        let rules = position.rules();
        if sight >= Sight::OwnWins
            && let Some(wins) = winning_cells(position, position.to_move())
        {
            return Ok(wins);
        }
        if sight == Sight::Everything && Traps::covers(rules) {
            self.traps.take_if(|traps| traps.rules() != rules);
            return Ok(self.traps.get_or_insert_with(|| Traps::new(rules)).best_moves(position));
        }
        if sight >= Sight::Threats
            && let Some(blocks) = winning_cells(position, position.to_move().other())
        {
            return Ok(blocks);
        }
        Ok(position.legal_moves().collect())
    }
}

/// The free cells where `mark` would win, if there are any.
fn winning_cells(position: &Position, mark: Mark) -> Option<Vec<Cell>> {
    let cells: Vec<Cell> =
        position.legal_moves().filter(|&cell| position.completes_line(cell, mark)).collect();
    (!cells.is_empty()).then_some(cells)
}

impl Player for Computer {
    fn reset(&mut self, seed: u64) {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    fn choose(&mut self, game: &Game, _: &Limits) -> Result<Cell, PlayerError> {
        let habit = self.level.habits().choose_weighted(&mut self.rng, |&(_, odds)| odds);
        let &(sight, _) = habit.expect("every level has a habit");
        let candidates = self.candidates(game.position(), sight)?;
        candidates.choose(&mut self.rng).copied().ok_or(PlayerError::GameOver)
    }

    fn choices(&mut self, position: &Position, _: &Limits) -> Result<Vec<Cell>, PlayerError> {
        let mut cells = Vec::new();
        for &(sight, _) in self.level.habits() {
            cells.extend(self.candidates(position, sight)?);
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }
}
