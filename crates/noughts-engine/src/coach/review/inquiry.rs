//! How a review spends its time: a glance at every position, and then always the most pressing
//! [`Chore`], from the end of the game back.

use std::time::Duration;

use noughts_core::{Cell, Game, Limits, Position};
use strum::VariantArray;

use super::standing::{self, Effort, Standing};
use super::{ReviewedMove, WinIn};
use crate::Value;
use crate::analysis::{Caution, HOPELESS, Rescue, is_within_reach};
use crate::budget::Budget;
use crate::level::Computer;

/// However few nodes are allowed, a position gets this many, so that every move has a chance.
const NODES_FOR_A_GLANCE: u64 = 600;

/// Afterwards the caller says what each move did, which takes longer on a larger board. So much of
/// each move's time is left for that, for each cell.
const TIME_TO_TELL_OF_A_CELL: Duration = Duration::from_nanos(800);

/// Enough to see a blunder. More would only slow the review of a long game.
const NODES_FOR_AN_OPINION: u64 = 100_000;

/// A fault's lines get this much while there is time, and the lesser amount in overtime.
const NODES_FOR_A_LINE: u64 = 300_000;
const NODES_FOR_A_SHORT_LINE: u64 = 20_000;

/// With a chance this close to 0 or 1, a proof is worth looking for.
const NEARLY_DECIDED: f32 = 0.1;

/// How many moves' worth of the limits the solver has to refute the advice at the turning point, and
/// at an earlier loss that the other side let slip.
const PATIENCE_AT_THE_TURN: u32 = 12;
const PATIENCE_ELSEWHERE: u32 = 1;

/// The most urgent comes first.
#[derive(Clone, Copy, VariantArray)]
enum Chore {
    /// The loser is lost after every later move, so this may have been the last chance.
    Save,
    /// A fault needs the proved line from here.
    Explain,
    /// The position after this one is proved, so a win may have begun here.
    Trace,
    /// An opinion that is good enough to blame a move by.
    Look,
    /// An opinion blames a move, or leaves a gap after a proved win.
    Check,
    /// How soon a proved win comes.
    Count,
}

impl Chore {
    const fn effort(self) -> Effort {
        match self {
            Self::Look | Self::Count => Effort::Look,
            Self::Check => Effort::Check,
            Self::Trace | Self::Explain => Effort::Study,
            Self::Save => Effort::Rescue,
        }
    }
}

pub(super) struct Inquiry<'a> {
    player: &'a mut Computer,
    game: &'a Game,
    /// For one move.
    limits: &'a Limits,
    /// One for the position before each move, and one for the end.
    standings: Vec<Standing>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(player: &'a mut Computer, game: &'a Game, limits: &'a Limits) -> Self {
        Self { player, game, limits, standings: vec![Standing::default(); game.moves().len() + 1] }
    }

    pub(super) fn run(
        mut self,
        on_step: &mut dyn FnMut(usize, &[ReviewedMove]),
    ) -> Vec<ReviewedMove> {
        let for_telling = TIME_TO_TELL_OF_A_CELL * self.game.start().size().area() as u32;
        let whole = self.limits.after(for_telling).times(self.game.moves().len() as u32);
        let budget = Budget::start(&whole);
        let overtime = budget.overtime();
        for at in (0..self.standings.len()).rev() {
            if self.standings[at].line.is_empty() {
                // Later positions are likelier to be proved, so each may take twice its share.
                self.look(at, &overtime.fraction(2, at as u32 + 2).next_nodes(NODES_FOR_A_GLANCE));
                self.standings[at].effort = Effort::Glance;
            }
            on_step(at, &self.verdicts()[at..]);
            if overtime.is_late() {
                break;
            }
        }
        let budget = budget.with_nodes(whole.nodes);
        let mut verdicts = self.verdicts();
        while !overtime.is_late()
            && let Some((chore, at)) = self.next_chore(&verdicts, &budget)
        {
            self.player.analyst.age_proofs();
            self.standings[at].effort = chore.effort();
            match chore {
                Chore::Save => self.rescue(at, PATIENCE_AT_THE_TURN, &budget.share(85)),
                Chore::Trace if self.standings[at + 1].value == Some(Value::Win) => {
                    self.rescue(at, PATIENCE_ELSEWHERE, &budget.share(30));
                }
                Chore::Explain => self.explain(at, &verdicts, &budget),
                Chore::Look => self.look(at, &budget.fraction(1, 2 * at as u32 + 4)),
                Chore::Trace | Chore::Check => {
                    self.study(at, &budget.share(20).next_limits(self.limits, 1))
                }
                Chore::Count => self.follow(at, &budget.next_nodes(NODES_FOR_A_SHORT_LINE)),
            }
            verdicts = self.verdicts();
            on_step(0, &verdicts);
        }
        verdicts
    }

    fn verdicts(&mut self) -> Vec<ReviewedMove> {
        standing::spread_proofs(&mut self.standings, self.game.moves());
        standing::verdicts(&self.standings, self.game.moves(), self.game.start().to_move())
    }

    fn next_chore(&self, verdicts: &[ReviewedMove], budget: &Budget) -> Option<(Chore, usize)> {
        let value = |at: Option<usize>| self.standings.get(at?)?.value;
        let is_by_a_fault = |at: usize| {
            verdicts
                .iter()
                .take(at + 1)
                .skip(at.saturating_sub(1))
                .any(|it| it.lesson.fault.is_some())
        };
        let last_chance = standing::last_chance(&self.standings);
        let is_due = |chore: Chore, at: usize| match (chore, value(Some(at))) {
            (Chore::Save, None) => last_chance == Some(at),
            (Chore::Trace, None) => value(Some(at + 1)).is_some(),
            (Chore::Explain, Some(_)) => is_by_a_fault(at),
            (Chore::Look, None) | (Chore::Count, Some(Value::Win | Value::Loss)) => true,
            (Chore::Check, None) => is_by_a_fault(at) || value(at.checked_sub(1)).is_some(),
            _ => false,
        };
        let chores: &[Chore] = if budget.is_spent() { &[Chore::Explain] } else { Chore::VARIANTS };
        chores.iter().find_map(|&chore| {
            let mut undone =
                (0..self.standings.len()).filter(|&at| self.standings[at].effort < chore.effort());
            Some((chore, undone.rfind(|&at| is_due(chore, at))?))
        })
    }

    fn game_at(&self, at: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > at {
            game.undo();
        }
        game
    }

    /// Says whether the position was proved.
    fn solve(&mut self, at: usize, position: &Position, budget: &Budget) -> bool {
        let proof = self.player.analyst.solver().solve_within(position, budget);
        let Some(value) = proof.value else { return false };
        self.prove(at, value, proof.best.first().copied(), budget);
        true
    }

    /// Takes a fresh proof's own line too, which would be dear to find again later.
    fn prove(&mut self, at: usize, value: Value, best: Option<Cell>, budget: &Budget) {
        self.standings[at] = Standing::proved(value, best);
        self.follow(at, &budget.next_nodes(0));
    }

    /// A proof if one comes easily, and otherwise the search's opinion.
    fn look(&mut self, at: usize, budget: &Budget) {
        let game = self.game_at(at);
        let position = game.position();
        // Even with no budget, the solver sees a finished game and a win in one, as the search needs.
        let for_solver = budget.share(if is_within_reach(position) { 60 } else { 5 });
        if self.solve(at, position, &for_solver) {
            return;
        }
        let for_search = budget.share(60).next_nodes(NODES_FOR_AN_OPINION);
        let opinion = self.player.analyst.opinion(&game, &for_search);
        let standing = &mut self.standings[at];
        match opinion {
            Some(mut opinion) if opinion.depth > 0 && !self.limits.stop.is_raised() => {
                standing.chance = Some(opinion.score.chance());
                standing.line = opinion.lines.swap_remove(0).moves;
            }
            // A search that was cut so short is better than nothing, but no ground for advice.
            Some(opinion) => standing.chance = standing.chance.or(Some(opinion.score.chance())),
            None => {}
        }
        if standing.chance.is_none_or(is_nearly_decided) {
            self.solve(at, position, budget);
        }
    }

    /// Another move than the one that was played and lost, or a proof.
    fn rescue(&mut self, at: usize, patience: u32, budget: &Budget) {
        let (game, played) = (self.game_at(at), self.game.moves()[at]);
        let rescue = self.player.analyst.rescue(&game, played, self.limits, patience, budget);
        let standing = &mut self.standings[at];
        match rescue {
            Rescue::Proved(value, best) => self.prove(at, value, best, budget),
            Rescue::Holds { line, chance } => (standing.line, standing.chance) = (line, chance),
            Rescue::Hopeless { line } => {
                standing.chance = standing.chance.map(|it| it.min(HOPELESS));
                (standing.line, standing.is_hopeless) = (line, true);
                // There is little hope of a proof here while the next position has none.
                if self.standings[at + 1].value.is_some() {
                    self.solve(at, game.position(), &budget.share(20).next_limits(self.limits, 2));
                }
            }
        }
    }

    /// The best move that is not proved to lose, or a proof.
    fn study(&mut self, at: usize, budget: &Budget) {
        let played = self.game.moves().get(at).copied();
        let (game, Computer { analyst, rng, .. }) = (self.game_at(at), &mut *self.player);
        let standing = &mut self.standings[at];
        let (cell, value) = analyst.think_deeply(
            &game,
            &budget.share(80),
            Caution::OfACoach,
            rng,
            &mut |opinion| {
                standing.chance = Some(opinion.score.chance());
                standing.line.clone_from(&opinion.lines[0].moves);
            },
        );
        if let Some(value) = value {
            return self.prove(at, value, Some(cell), budget);
        }
        if standing.line.first() != Some(&cell) {
            standing.line = vec![cell];
        }
        let is_decided = standing.chance.is_some_and(is_nearly_decided);
        // If nothing looks better than a move whose value is proved, that may be the position's.
        if is_decided || played == Some(cell) && self.standings[at + 1].value.is_some() {
            self.solve(at, game.position(), budget);
        }
    }

    /// Follows a proved value to the end of the game.
    fn follow(&mut self, at: usize, budget: &Budget) {
        let (game, solver) = (self.game_at(at), self.player.analyst.solver());
        let (position, standing) = (game.position(), &mut self.standings[at]);
        let Some(value) = standing.value.filter(|_| position.outcome().is_none()) else { return };
        let known = standing.win_in.map_or(usize::MAX, |it| it.moves);
        let line = solver.quickest_win(position, value, budget);
        if let Some(line) = line.filter(|line| line.win_in <= Some(known)) {
            let win_in = |moves| WinIn { moves, is_quickest: line.is_quickest() };
            (standing.win_in, standing.line) = (line.win_in.map(win_in), line.moves);
        }
    }

    /// All that the faults before and after a proved position need of it.
    fn explain(&mut self, at: usize, verdicts: &[ReviewedMove], budget: &Budget) {
        let for_a_line = || match budget.is_spent() {
            true => budget.overtime().next_nodes(NODES_FOR_A_SHORT_LINE),
            false => budget.share(25).next_nodes(NODES_FOR_A_LINE),
        };
        self.follow(at, &for_a_line());
        let (game, solver) = (self.game_at(at), self.player.analyst.solver());
        let (position, standing) = (game.position(), &mut self.standings[at]);
        let Some(value) = standing.value else { return };
        if standing.win_in.is_none()
            && let Some(line) = solver.play_out(position.clone(), value, &for_a_line())
        {
            standing.line = line.moves;
        }
        if verdicts.get(at).is_some_and(ReviewedMove::is_mistake) && is_within_reach(position) {
            let budget = budget.share(20).next_limits(self.limits, 1);
            let solution = solver.solve_moves_within(position, &budget);
            let keepers = solution.moves.iter().filter(|it| it.1 == Some(value));
            standing.keepers = keepers.map(|it| it.0).collect();
        }
    }
}

fn is_nearly_decided(chance: f32) -> bool {
    chance.min(1.0 - chance) < NEARLY_DECIDED
}
