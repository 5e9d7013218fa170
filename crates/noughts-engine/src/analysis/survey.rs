//! The best few moves: the solver has a first look, the search rates them, and the solver then
//! tries to prove what the search saw.

use noughts_core::{Cell, Game, Mark, Position};

use super::findings::{Analysis, Candidate};
use super::{
    Analyst, NODES_FOR_QUICKEST, NODES_ONCE_PROVED, is_within_reach, misere, solvers_share,
};
use crate::budget::Budget;
use crate::search::Opinion;
use crate::{Solution, Value, after};

/// The solver may take a while, so the search has something to show first.
const NODES_FOR_A_GLANCE: u64 = 5000;

/// A chance this close to 0 or 1 means that the search has seen the end of the game.
const NEARLY_CERTAIN: f32 = 0.002;

impl Analyst {
    pub(crate) fn survey(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &Budget,
        on_round: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let position = game.position();
        self.age_proofs();
        let glance = budget.share(5).next_nodes(NODES_FOR_A_GLANCE);
        let mut first = self.rate(game, lines, &glance, &mut |_| {});
        if first.lines.len() >= lines {
            first.reconcile();
            first.lines.truncate(lines);
            on_round(&first);
        }
        let solution = match is_within_reach(position) {
            true => self.solver().solve_moves_within(position, &solvers_share(position, budget)),
            false => self.solver().solve_within(position, &solvers_share(position, budget)),
        };
        let mut proved = proved_moves(position, &solution);
        let is_drawn = solution.value == Some(Value::Draw);
        if is_drawn {
            self.prove_draws(position, &first, lines, &mut proved, &budget.share(30));
        }
        let with_proofs = |thought: Analysis, proved: &[(Cell, Value)]| {
            let mut analysis = Analysis { value: solution.value, ..thought };
            for &(cell, value) in proved {
                let at = analysis.lines.iter().position(|line| line.moves[0] == cell);
                let at = at.unwrap_or_else(|| {
                    analysis.lines.push(Candidate::new(cell));
                    analysis.lines.len() - 1
                });
                analysis.lines[at].prove(value);
            }
            analysis.reconcile();
            analysis
        };
        let for_search = match proved.len() == position.legal_moves().count() {
            true => budget.share(50).next_nodes(NODES_ONCE_PROVED),
            false => budget.share(80),
        };
        let thought = self.rate(game, lines, &for_search, &mut |opinion| {
            let mut analysis = with_proofs(Analysis::of(opinion, budget.nodes()), &proved);
            analysis.lines.truncate(lines);
            on_round(&analysis);
        });
        if is_drawn {
            self.prove_draws(position, &thought, lines, &mut proved, &budget.share(60));
        }
        let mut analysis = with_proofs(thought, &proved);

        // Which of several wins or losses is best shows only once they are all counted.
        let cut = analysis.lines.get(lines - 1).and_then(|last| last.value);
        let rivals = analysis.lines.iter_mut().enumerate();
        for (_, line) in rivals.filter(|(rank, line)| *rank < lines || line.value == cut) {
            self.follow_up(position, line, &budget.share(60));
        }
        if analysis.value.is_none()
            && analysis.lines.iter().all(|line| line.chance < NEARLY_CERTAIN)
        {
            analysis.value = self.solver().solve_within(position, budget).value;
        }
        analysis.reconcile();
        analysis.lines.truncate(lines);
        Analysis { nodes: budget.nodes(), ..analysis }
    }

    /// Opinions of the moves that don't end the game.
    fn rate(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &Budget,
        on_round: &mut dyn FnMut(&Opinion),
    ) -> Analysis {
        let position = game.position();
        let goes_on = |&cell: &Cell| after(position, cell).outcome().is_none();
        let cells: Vec<Cell> = position.legal_moves().filter(goes_on).collect();
        if cells.is_empty() {
            return Analysis::default();
        }
        if position.rules().lines_lose() {
            let moves = misere::by_harm(position, &Mark::BOTH).into_iter();
            let lines = moves.map(|(cell, _)| Candidate::new(cell)).collect();
            return Analysis { lines, ..Analysis::default() };
        }
        let opinion = self.searcher(position).rate(game, &cells, lines, budget, on_round);
        Analysis::of(&opinion, budget.nodes())
    }

    /// In a drawn position no move wins, so a chance would mislead. This adds to `proved` whether each
    /// move of `thought` draws or loses, until as many as are `wanted` draw.
    fn prove_draws(
        &mut self,
        position: &Position,
        thought: &Analysis,
        wanted: usize,
        proved: &mut Vec<(Cell, Value)>,
        budget: &Budget,
    ) {
        let mut draws = 0;
        for cell in thought.lines.iter().map(|line| line.moves[0]) {
            let known = proved.iter().find(|it| it.0 == cell).map(|it| it.1);
            let value = known.or_else(|| {
                let holds = self.solver().is_worth(position, cell, Value::Draw, budget)?;
                let value = if holds { Value::Draw } else { Value::Loss };
                proved.push((cell, value));
                Some(value)
            });
            draws += usize::from(value == Some(Value::Draw));
            if draws == wanted {
                break;
            }
        }
    }

    /// Proves a result that the search has seen, and counts the moves of one that is proved.
    fn follow_up(&mut self, position: &Position, line: &mut Candidate, budget: &Budget) {
        let next = after(position, line.moves[0]);
        if line.value.is_none()
            && line.chance.min(1.0 - line.chance) < NEARLY_CERTAIN
            && let Some(value) = self.solver().solve_within(&next, budget).value
        {
            line.prove(-value);
        }
        let Some(value @ (Value::Win | Value::Loss)) = line.value else { return };
        let own_move = usize::from(value == Value::Win);
        if next.outcome().is_some() {
            line.win_in = Some(own_move);
        } else if !budget.overtime().is_late()
            && let Some(rest) =
                self.solver().quickest_win(&next, -value, &budget.next_nodes(NODES_FOR_QUICKEST))
        {
            line.moves.splice(1.., rest.moves);
            line.win_in = rest.win_in.map(|moves| moves + own_move);
        }
    }
}

/// Those that the solution settles, and those that end the game.
fn proved_moves(position: &Position, solution: &Solution) -> Vec<(Cell, Value)> {
    let value = |cell| {
        let solved = || solution.moves.iter().find(|it| it.0 == cell)?.1;
        let at_once = after(position, cell).outcome().map(|end| Value::of(end, position.to_move()));
        at_once.or_else(solved).or(solution.value.filter(|_| solution.best.contains(&cell)))
    };
    position.legal_moves().filter_map(|cell| Some((cell, value(cell)?))).collect()
}
