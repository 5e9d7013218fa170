//! One player for all the levels. They differ only in how much they notice.

use noughts_core::bitboard::Bitboard;
use noughts_core::{Cell, Game, Limits, Mark, Player, PlayerError, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::glance;
use crate::analysis::{Analyst, Caution, Traps, misere, opening};
use crate::budget::Budget;
use crate::search::Opinion;
use crate::{Analysis, threats};

/// How much a player notices on one move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Sight {
    Nothing,
    /// Where the marks are.
    Marks,
    /// Its own lines, and so a win.
    OwnLines,
    /// Also a line that the other side is about to finish.
    Threats,
    /// Both sides' lines, but one at a time, and so no fork.
    AllLines,
    /// The next few moves.
    NextMoves,
    /// All that it can in the time.
    Everything,
}

pub(crate) struct Computer {
    habits: &'static [(Sight, u32)],
    pub(crate) rng: Xoshiro256PlusPlus,
    pub(crate) analyst: Analyst,
    /// The candidates in each position of the smallest boards, which a learner's batch meets again
    /// and again.
    familiar: FxHashMap<(Rules, Bitboard, Sight), Vec<Cell>>,
}

impl Computer {
    pub(crate) fn new(habits: &'static [(Sight, u32)], seed: u64, memory: usize) -> Self {
        let (rng, analyst) = (Xoshiro256PlusPlus::seed_from_u64(seed), Analyst::new(memory));
        Self { habits, rng, analyst, familiar: FxHashMap::default() }
    }

    /// `on_round` hears the search's opinions and any proof, unless the move needs no thought.
    pub(crate) fn choose_aloud(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_round: &mut dyn FnMut(&Analysis),
    ) -> Result<Cell, PlayerError> {
        let habit = self.habits.choose_weighted(&mut self.rng, |&(_, odds)| odds);
        let &(sight, _) = habit.expect("every level has a habit");
        let position = game.position();
        let is_small = Traps::cover(position);
        let key = is_small.then(|| (position.rules(), Bitboard::from(position), sight));
        if let Some(cells) = key.and_then(|key| self.familiar.get(&key)) {
            return cells.choose(&mut self.rng).copied().ok_or(PlayerError::GameOver);
        }
        if let Some(cells) = self.candidates(position, sight, limits) {
            let choice = cells.choose(&mut self.rng).copied();
            self.familiar.extend(key.map(|key| (key, cells)));
            return choice.ok_or(PlayerError::GameOver);
        }
        self.analyst.age_proofs();
        let budget = Budget::for_a_move(limits);
        let mut depth = 0;
        let mut report = |opinion: &Opinion| {
            depth = opinion.depth;
            on_round(&Analysis::of(opinion, budget.nodes()));
        };
        let (cell, value) = self.analyst.think_deeply(
            game,
            &budget,
            Caution::OfAPlayer,
            &mut self.rng,
            &mut report,
        );
        if let Some(value) = value {
            on_round(&Analysis::of_proof(cell, value, depth, budget.nodes()));
        }
        Ok(cell)
    }

    /// The moves that look equally good with this much sight, or `None` if that takes deep thought.
    fn candidates(
        &mut self,
        position: &Position,
        sight: Sight,
        limits: &Limits,
    ) -> Option<Vec<Cell>> {
        let rules = position.rules();
        if sight == Sight::Everything && Traps::cover(position) {
            return Some(Traps::perfect_moves(position));
        }
        let mover = position.to_move();
        if sight == Sight::Nothing || position.legal_moves().nth(1).is_none() {
            return Some(position.legal_moves().collect());
        }
        if rules.lines_lose() {
            return where_lines_lose(position, sight);
        }
        if sight >= Sight::OwnLines
            && let Some(wins) = any(threats::finishing_cells(position, mover))
        {
            return Some(wins);
        }
        let blocks = if sight >= Sight::Threats { any(threats::blocks(position)) } else { None };
        if Traps::cover(position) {
            return Some(on_small_board(position, sight, blocks));
        }
        if let Some(blocks) = blocks {
            // Where a line can be stopped in several ways, they need not be equally good.
            let takes_thought =
                sight == Sight::Everything && blocks.len() > 1 && !rules.every_line_wins();
            return Some(blocks).filter(|_| !takes_thought);
        }
        if position.mark_count() == 0 && sight < Sight::Everything {
            return Some(opening::middle(position.size()));
        }
        let mut longest_lines = |sides: &[Mark]| {
            glance::longest_lines(position, self.analyst.patterns(position), sides)
        };
        match sight {
            Sight::Nothing | Sight::Marks => Some(glance::beside_marks(position)),
            Sight::OwnLines | Sight::Threats => Some(longest_lines(&[mover])),
            Sight::AllLines => Some(longest_lines(&[mover, mover.other()])),
            Sight::NextMoves => Some(vec![self.analyst.think_briefly(position, limits)]),
            Sight::Everything => None,
        }
    }
}

fn where_lines_lose(position: &Position, sight: Sight) -> Option<Vec<Cell>> {
    let is_small = Traps::cover(position);
    Some(match sight {
        Sight::Nothing | Sight::Marks => position.legal_moves().collect(),
        Sight::OwnLines | Sight::Threats => misere::safe_moves(position),
        Sight::AllLines if is_small => misere::safe_moves(position),
        Sight::AllLines => misere::least_harmful(position, &[position.to_move()]),
        Sight::NextMoves if is_small => Traps::best_moves(position),
        Sight::NextMoves => misere::least_harmful(position, &Mark::BOTH),
        Sight::Everything => return None,
    })
}

/// On the smallest boards every cell is in sight, and the next few moves are the whole game.
fn on_small_board(position: &Position, sight: Sight, blocks: Option<Vec<Cell>>) -> Vec<Cell> {
    if sight < Sight::NextMoves {
        return blocks.unwrap_or_else(|| position.legal_moves().collect());
    }
    let traps = Traps::best_moves(position);
    let Some(blocks) = blocks else { return traps };
    let both: Vec<Cell> = traps.iter().copied().filter(|cell| blocks.contains(cell)).collect();
    // Only in a lost game can a block be a poor trap.
    if both.is_empty() { blocks } else { both }
}

fn any(cells: Vec<Cell>) -> Option<Vec<Cell>> {
    (!cells.is_empty()).then_some(cells)
}

impl Player for Computer {
    fn reset(&mut self, seed: u64) {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.analyst.forget();
    }

    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Cell, PlayerError> {
        self.choose_aloud(game, limits, &mut |_| {})
    }

    fn choices(&mut self, position: &Position, limits: &Limits) -> Result<Vec<Cell>, PlayerError> {
        let mut cells = Vec::new();
        for &(sight, _) in self.habits {
            let candidates = self.candidates(position, sight, limits);
            let candidates = candidates.or_else(|| self.analyst.proved_moves(position, limits));
            cells.extend(candidates.ok_or(PlayerError::Unpredictable)?);
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }
}
