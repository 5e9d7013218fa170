//! Whether a move ends a game. Only one that fills a line can, and those are found with few
//! branches, since across thousands of games none can be predicted. [`Rules`] says what they do.

use std::array;

use noughts_core::bitboard::BitboardRules;
use noughts_core::{Cell, Direction, Foul, Mark, Rules};

use super::{FREE, TOKENS};

/// Past this, a table of every set of cells takes too long to make.
const MOST_CELLS_TO_LOOK_UP: usize = 12;

/// A 1 in each of eight bytes.
pub(super) const ONES: u64 = u64::from_le_bytes([1; 8]);

#[derive(Clone, Debug)]
pub(super) struct Referee {
    rules: Rules,
    finder: LineFinder,
}

impl Referee {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, finder: LineFinder::new(rules) }
    }

    /// A table of the sets of cells that win, if there is one.
    pub(super) const fn winning_sets(&self) -> Option<&BitboardRules> {
        match &self.finder {
            LineFinder::LookUp(tables) if self.rules.every_line_wins() => Some(tables),
            _ => None,
        }
    }

    /// The token that has won, if any, once `token` takes the free cell `action`.
    #[inline]
    pub(super) fn winner_after(&self, cells: &[u8], token: u8, action: usize) -> Option<u8> {
        match self.finder.fills_line(cells, token, action) {
            false => None,
            true if self.rules.every_line_wins() => Some(token),
            true => self.ask_rules(cells, token, action),
        }
    }

    /// [`winner_after`](Self::winner_after), with no short cut.
    fn ask_rules(&self, cells: &[u8], token: u8, action: usize) -> Option<u8> {
        let (cell, mover) = (self.rules.size().cell_at(action)?, mark_of(token)?);
        let winner = self
            .rules
            .winner_after(cell, mover, has_mover_started(cells), |at| self.mark_at(cells, at))?;
        Some(TOKENS[winner.index()])
    }

    /// The free cells that are forbidden to `token`, which is to move.
    pub(super) fn forbidden(&self, cells: &[u8], token: u8) -> impl Iterator<Item = usize> {
        let actions =
            if self.rules.has_fouls() && has_mover_started(cells) { cells.len() } else { 0 };
        (0..actions).filter(move |&at| {
            cells[at] == FREE && self.foul_by_starter(cells, token, at).is_some()
        })
    }

    /// Why `token`, which is to move, may not take the free cell `action`.
    pub(super) fn foul(&self, cells: &[u8], token: u8, action: usize) -> Option<Foul> {
        has_mover_started(cells).then(|| self.foul_by_starter(cells, token, action))?
    }

    fn foul_by_starter(&self, cells: &[u8], token: u8, action: usize) -> Option<Foul> {
        self.rules
            .foul(self.rules.size().cell_at(action)?, mark_of(token)?, |at| self.mark_at(cells, at))
    }

    fn mark_at(&self, cells: &[u8], cell: Cell) -> Option<Mark> {
        mark_of(cells[self.rules.size().index_of(cell)?])
    }
}

fn mark_of(token: u8) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|mark| TOKENS[mark.index()] == token)
}

fn has_mover_started(cells: &[u8]) -> bool {
    cells.iter().filter(|&&cell| cell != FREE).count().is_multiple_of(2)
}

#[derive(Clone, Debug)]
enum LineFinder {
    LookUp(BitboardRules),
    /// For each cell, `reach` rings round it: the cells 1 step away in each of eight directions,
    /// those 2 steps away, and so on to K - 1. Past the edge stands the cell itself, which is still
    /// free, and so ends any run.
    Rings {
        rings: Vec<[u16; 8]>,
        reach: usize,
    },
}

impl LineFinder {
    fn new(rules: Rules) -> Self {
        let (size, reach) = (rules.size(), rules.in_a_row() - 1);
        if size.area() <= MOST_CELLS_TO_LOOK_UP {
            return Self::LookUp(BitboardRules::new(rules));
        }
        let mut rings = Vec::new();
        for (index, cell) in size.cells().enumerate() {
            let reached = |ray: usize, distance: isize| {
                let steps = if ray < 4 { distance } else { -distance };
                size.index_of(size.step(cell, Direction::ALL[ray % 4], steps)?)
            };
            let ring =
                |distance| array::from_fn(|ray| reached(ray, distance).unwrap_or(index) as u16);
            rings.extend((1..=reach as isize).map(ring));
        }
        Self::Rings { rings, reach }
    }

    /// Whether `token`, which is 1 or 2, would fill one of [`Rules::lines`] if
    /// it held the free cell `action`.
    #[inline]
    fn fills_line(&self, cells: &[u8], token: u8, action: usize) -> bool {
        let to_lowest_bit = token.trailing_zeros();
        match self {
            Self::LookUp(tables) => {
                let held =
                    cells.iter().rev().fold(0, |set, &cell| 2 * set + usize::from(cell & token));
                tables.fills_line(held >> to_lowest_bit | 1 << action)
            }
            Self::Rings { rings, reach } => {
                // Each of these has a byte for each direction.
                let (mut unbroken, mut runs) = (ONES, 0);
                for ring in &rings[action * reach..][..*reach] {
                    let marks = ring
                        .iter()
                        .fold(0, |marks, &index| marks << 8 | u64::from(cells[usize::from(index)]));
                    unbroken &= marks >> to_lowest_bit;
                    if unbroken == 0 {
                        break;
                    }
                    runs += unbroken;
                }
                // Opposite directions are four bytes apart.
                let both_ways = (runs as u32 + (runs >> 32) as u32).to_le_bytes();
                both_ways.iter().fold(false, |any, &run| any | (usize::from(run) >= *reach))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use noughts_core::Rule;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_short_cuts_name_the_winner_that_the_rules_do() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (size, in_a_row) in [("3x3", 3), ("2x6", 4), ("1x26", 3), ("7x9", 4), ("15x15", 5)] {
            let rules = Rules::new(size.parse().unwrap(), Some(in_a_row), Rule::Freestyle).unwrap();
            let (referee, area) = (Referee::new(rules), rules.size().area());
            let mut wins = 0;
            for _ in 0..50 {
                let mut cells = vec![FREE; area];
                for token in TOKENS.into_iter().cycle().take(area) {
                    let mut draws = std::iter::repeat_with(|| rng.random_range(0..area));
                    let action = draws.find(|&action| cells[action] == FREE).unwrap();
                    let winner = referee.winner_after(&cells, token, action);
                    assert_eq!(winner, referee.ask_rules(&cells, token, action), "{cells:?}");
                    if winner.is_some() {
                        wins += 1;
                        break;
                    }
                    cells[action] = token;
                }
            }
            assert!(wins > 5, "only {wins} games were won on {rules}");
        }
    }
}
