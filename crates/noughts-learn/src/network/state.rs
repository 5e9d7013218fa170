//! A position in the search, as the rules see it and as the network does.

use noughts_core::{Cell, Mark, Outcome, Position};

use super::forcing::Tally;
use super::sight::{Board, Geometry};

#[derive(Clone)]
pub(super) struct State {
    pub(super) position: Position,
    pub(super) board: Board,
    tally: Tally,
    /// The cells where the rules say that the mover would win at once, and those where the other
    /// side would.
    wins: [Vec<usize>; 2],
}

impl State {
    pub(super) fn new(geometry: &Geometry, position: &Position) -> Self {
        let wins = [position.to_move(), position.to_move().other()].map(|mark| {
            let is_a_win = |&cell: &usize| wins_at(position, geometry.cells[cell], mark);
            (0..geometry.cells.len()).filter(is_a_win).collect()
        });
        let (board, tally) = (geometry.board_of(position), geometry.lines.tally_of(position));
        Self { position: position.clone(), board, tally, wins }
    }

    /// Becomes what `before` is after a move, and says whether that was legal.
    pub(super) fn follow(&mut self, before: &Self, cell: usize, geometry: &Geometry) -> bool {
        let Self { position, board, tally, wins: [own, other] } = self;
        position.clone_from(&before.position);
        board.copy_from(&before.board);
        tally.copy_from(&before.tally);
        let is_legal = position.play(geometry.cells[cell]).is_ok();
        geometry.play(board, cell);
        geometry.lines.put(tally, before.board.side_to_move(), cell);

        let mover = position.to_move();
        own.clone_from(&before.wins[1]);
        own.retain(|&cell| wins_at(position, geometry.cells[cell], mover));
        other.clone_from(&before.wins[0]);
        other.extend(geometry.lines.gaps(tally, before.board.side_to_move(), cell));
        other.retain(|&cell| wins_at(position, geometry.cells[cell], mover.other()));
        is_legal
    }

    /// The moves that win at once.
    pub(super) fn wins(&self) -> &[usize] {
        &self.wins[0]
    }

    /// If the other side is about to win, the only cell that could stop that.
    pub(super) fn only_defence(&self) -> Option<usize> {
        self.wins[1].first().copied().filter(|_| self.has_only_blocks())
    }

    /// The first move of a win by forcing moves, and how many moves of both sides that takes.
    pub(super) fn forced_win(&mut self, geometry: &Geometry, tries: u32) -> Option<(usize, usize)> {
        if !self.has_only_blocks() || self.wins.iter().any(|cells| !cells.is_empty()) {
            return None;
        }
        let mover = self.position.to_move();
        // The rules have to agree that each block is forced, and that the last move wins.
        let is_a_win = |moves: &[usize]| {
            let mut position = self.position.clone();
            moves.iter().map(|&cell| geometry.cells[cell]).all(|cell| {
                (position.to_move() == mover || wins_at(&position, cell, mover))
                    && position.play(cell).is_ok()
            }) && position.outcome() == Some(Outcome::Won(mover))
        };
        let side = self.board.side_to_move();
        let moves = geometry.lines.forced_line(&mut self.tally, side, tries, &is_a_win)?;
        Some((moves[0], moves.len()))
    }

    /// Where an enclosed line doesn't count, its ends may stop it too.
    fn has_only_blocks(&self) -> bool {
        self.position.rules().rule().line_counts(false, false, true)
    }
}

fn wins_at(position: &Position, cell: Cell, mark: Mark) -> bool {
    position.mark_at(cell).is_none()
        && !position.rules().lines_lose()
        && position.completes_line(cell, mark)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use noughts_core::{Rule, Rules, Setup};
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn following_the_moves_finds_the_same_wins_as_asking_about_every_cell() {
        let (mut rng, mut found) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        let wins = |state: &State| state.wins.clone().map(BTreeSet::from_iter);
        for (rule, uses_symmetry) in Rule::ALL.iter().flat_map(|&it| [(it, true), (it, false)]) {
            let rules = Rules::new("9x10".parse().unwrap(), Some(5), rule).unwrap();
            let geometry = Geometry::new(rules, uses_symmetry);
            for _ in 0..20 {
                let mut state = State::new(&geometry, &Position::new(rules, Mark::O));
                while let Some(cell) = state.position.legal_moves().choose(&mut rng) {
                    let expected = State::new(&geometry, &state.position);
                    assert_eq!(wins(&state), wins(&expected), "{rule}: {}", state.position);
                    found += state.wins().len();
                    state.follow(&expected, rules.size().index_of(cell).unwrap(), &geometry);
                }
            }
        }
        assert!(found > 100);
    }

    #[test]
    fn a_forced_win_is_one_that_the_rules_allow() {
        let three = "......../......../..ooo.../......../......../x......./......../x......x o";
        let two_fours = "xooo..../......../....o.../....o.../....o.../....x.../x.x.x.../x....... o";
        let two_steps = "......../xooo..../......../....o.../....o.../......../x......./x.x....x o";
        let countered = "......../xooo..../.....x../....ox../....ox../......../......../.......x o";
        let foul_or_three =
            "xooo..../.......x/....o.../....o..x/....o.../x...x.../x.x.x..x/..ooo... o";
        for (text, rule, expected) in [
            (three, Rule::Freestyle, Some(3)),
            (three, Rule::Misere, None),
            (three, Rule::Caro, None),
            (two_fours, Rule::Freestyle, Some(3)),
            (two_fours, Rule::Renju, None),
            (foul_or_three, Rule::Renju, Some(3)),
            (two_steps, Rule::Freestyle, Some(5)),
            (countered, Rule::Freestyle, None),
        ] {
            let setup: Setup = text.parse().unwrap();
            let rules = Rules::new(setup.size(), Some(5), rule).unwrap();
            let geometry = Geometry::new(rules, true);
            let mut state = State::new(&geometry, &setup.position(rules).unwrap());
            assert_eq!(state.forced_win(&geometry, 100).map(|it| it.1), expected, "{rule}: {text}");
        }
    }
}
