//! A line of play that bears a value out.

use noughts_core::{Cell, Limits, Line, Position};

use super::lambda::Certainty;
use super::prover::Answer;
use super::question::Role;
use super::{Solution, Solver, potential, resistance};
use crate::Value;
use crate::budget::Budget;

/// On a board of up to this many cells, the quickest win is settled whatever the limit on nodes.
const CELLS_ALWAYS_SETTLED: usize = 16;

/// Ruling out every quicker win can take far longer than the proof, so it gets only so many nodes,
/// or as many as the proof took.
const NODES_FOR_QUICKEST: u64 = 1_000_000;

/// It gets these even if the proof has used up the limits, so that a short win is still counted.
const LEAST_NODES: u64 = 100_000;

/// What each move of a line that follows df-pn's proof may spend on counting the rest.
const NODES_FOR_THE_REST: u64 = 30_000;

/// Legal play from a position to the end of the game, in which no move gives away value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The moves of both sides, in turn.
    pub moves: Vec<Cell>,
    /// How many more moves the winner is proved to need at most, or `None` in a draw.
    pub win_in: Option<usize>,
    certainty: Certainty,
}

impl Variation {
    /// Whether it is proved that no fewer moves will do. It is `false` in a draw.
    pub fn is_quickest(&self) -> bool {
        self.certainty >= Certainty::Quickest
    }

    /// Whether the loser's moves are proved to hold out longest, too.
    pub(crate) fn is_best_play(&self) -> bool {
        self.certainty == Certainty::BestPlay
    }
}

impl Solver {
    /// A line for the position that `solution` is about, unless its value is unknown. The line's
    /// first move becomes the first of the solution's best.
    ///
    /// A limit on nodes bounds only the search for a quicker win. If the time runs out, or the flag
    /// is raised, before the proof has been followed to the end of the game, there is no line.
    ///
    /// ```
    /// use noughts_core::{Limits, Rules, Setup};
    /// use noughts_engine::Solver;
    ///
    /// let position = "xo./.../... x".parse::<Setup>()?.position(Rules::default())?;
    /// let (mut solver, limits) = (Solver::default(), Limits::default());
    /// let mut solution = solver.solve(&position, &limits);
    /// let line = solver.line(&position, &mut solution, &limits).unwrap();
    /// assert_eq!((line.win_in, line.moves.len()), (Some(3), 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line(
        &mut self,
        position: &Position,
        solution: &mut Solution,
        limits: &Limits,
    ) -> Option<Variation> {
        let budget = Budget::start_counting_in(limits, self.progress());
        let value = solution.value?;
        if position.outcome().is_some() {
            let is_won = value != Value::Draw;
            let win_in = is_won.then_some(0);
            let certainty = if is_won { Certainty::BestPlay } else { Certainty::AtMost };
            return Some(Variation { moves: Vec::new(), win_in, certainty });
        }
        let overtime = budget.overtime();
        let for_quickest = match position.size().area() {
            ..=CELLS_ALWAYS_SETTLED => overtime.clone(),
            _ => budget.next_nodes(NODES_FOR_QUICKEST.max(solution.nodes)),
        };
        let mut line = self.quickest_win(position, value, &for_quickest);
        if !line.as_ref().is_some_and(Variation::is_best_play) && budget.nodes() < LEAST_NODES {
            line = self.quickest_win(position, value, &overtime.next_nodes(LEAST_NODES)).or(line);
        }
        let line = line.or_else(|| self.play_out(position.clone(), value, &overtime))?;
        let lists_all = !solution.moves.is_empty() && value != Value::Loss;
        solution.best.retain(|&cell| lists_all && cell != line.moves[0]);
        solution.best.insert(0, line.moves[0]);
        Some(line)
    }

    /// For a position with this `value`, the quickest win that can be proved in the budget.
    pub(crate) fn quickest_win(
        &mut self,
        position: &Position,
        value: Value,
        budget: &Budget,
    ) -> Option<Variation> {
        let winner = match value {
            Value::Win => position.to_move(),
            Value::Draw => return None,
            Value::Loss => position.to_move().other(),
        };
        let (win, certainty) =
            self.prover.lambda(position.rules()).quickest_win(position, winner, budget)?;
        Some(Variation { moves: win.line, win_in: Some(win.moves), certainty })
    }

    /// Follows proofs that don't count moves, so all that is known is that the board lasts.
    pub(crate) fn play_out(
        &mut self,
        mut position: Position,
        mut value: Value,
        budget: &Budget,
    ) -> Option<Variation> {
        let free = position.size().area() - position.mark_count();
        let win_in = match value {
            Value::Win => Some(free.div_ceil(2)),
            Value::Draw => None,
            Value::Loss => Some(free / 2),
        };
        let mut moves = Vec::new();
        while position.outcome().is_none() {
            if budget.is_late() {
                return None;
            }
            let for_the_rest = budget.next_nodes(NODES_FOR_THE_REST);
            if let Some(rest) = self.quickest_win(&position, value, &for_the_rest) {
                moves.extend(rest.moves);
                break;
            }
            let role = if value == Value::Win { Role::Attacker } else { Role::Defender };
            let cell = match value {
                Value::Loss => stubborn_move(&position)?,
                _ => match self.prover.ask(&position, role, budget)? {
                    Answer::Yes(cell) => cell,
                    Answer::No => return None,
                },
            };
            position.play(cell).ok()?;
            moves.push(cell);
            value = -value;
        }
        Some(Variation { moves, win_in, certainty: Certainty::AtMost })
    }
}

/// For a lost position: a block, or else the cell that takes most from the winner's lines.
fn stubborn_move(position: &Position) -> Option<Cell> {
    let (any, winner) = (resistance(position)?, position.to_move().other());
    if position.rules().lines_lose() || position.completes_line(any, winner) {
        return Some(any);
    }
    let weight = |cell: Cell| {
        let is_through = |line: &Line| line.cells().any(|other| other == cell);
        potential::of_lines(position.rules().lines().filter(is_through), position, winner)
    };
    position
        .legal_moves()
        .map(|cell| (cell, weight(cell)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use noughts_core::Mark;

    use super::*;
    use crate::solver::tests::{after, rules};

    #[test]
    fn following_a_proof_ignores_a_limit_on_nodes_and_heeds_the_flag() {
        let (drawn, mut solver) = (Position::new(rules(9, 9, 9), Mark::O), Solver::default());
        let limits = Limits::default().with_nodes(0);
        let mut solution = solver.solve(&drawn, &Limits::default());
        assert_eq!(solver.line(&drawn, &mut solution, &limits).unwrap().moves.len(), 81);
        limits.stop.raise();
        assert_eq!(solver.line(&drawn, &mut solution, &limits), None);
    }

    #[test]
    fn a_search_that_is_cut_short_claims_no_more_than_it_settled() {
        let lost = after(&Position::new(rules(6, 6, 4), Mark::O), "c3".parse().unwrap());
        let mut seen = Vec::new();
        for nodes in (10..21).map(|power| 1 << power) {
            let mut solver = Solver::default();
            solver.prover.lambda(lost.rules()).find_win(
                &lost,
                100_000,
                &Budget::start(&Limits::default()),
            );
            let budget = Budget::start(&Limits::default().with_nodes(nodes));
            let line = solver.quickest_win(&lost, Value::Loss, &budget).unwrap();
            assert!(line.win_in >= Some(5) && (!line.is_quickest() || line.win_in == Some(5)));
            assert!(!line.is_best_play() || line.moves.len() == 10);
            seen.push(line.certainty);
        }
        assert!(seen.contains(&Certainty::AtMost) && seen.contains(&Certainty::BestPlay));
    }
}
