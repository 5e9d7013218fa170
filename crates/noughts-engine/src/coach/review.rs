//! Where a game was won and lost.

use noughts_core::{Cell, Game, Limits, Mark, Outcome};

use super::{Coach, Hint};
use crate::Value;
use crate::budget::Budget;

/// The search doubts a move that it thinks cost this much of a chance of winning.
const DOUBTFUL_LOSS_OF_CHANCE: f32 = 0.35;
const NODES_FOR_AN_OPINION: u64 = 100_000;

/// The verdict on one move. All of it is proved, except for `preferred`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who moved.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// What the position was worth to the mover before the move, if that was proved.
    pub before: Option<Value>,
    /// What it was worth to the mover afterwards, if that was proved.
    pub after: Option<Value>,
    /// If the move lost value, one or more that would have kept `before`.
    pub better: Vec<Cell>,
    /// If the move lost value or is the first proved to lose, how play could go on with the
    /// other side taking its chance. It starts with the other side's reply.
    pub punishment: Vec<Hint>,
    /// Only the search's opinion: a move that looks much better, where there is no proof.
    pub preferred: Option<Cell>,
}

impl ReviewedMove {
    /// Whether the move is proved to have lost value.
    pub fn is_mistake(&self) -> bool {
        self.before.zip(self.after).is_some_and(|(before, after)| after < before)
    }

    /// Whether the move is proved to lose, when the position before it was not proved lost.
    pub fn walks_into_loss(&self) -> bool {
        self.after == Some(Value::Loss) && self.before != Some(Value::Loss)
    }
}

/// What is known and thought of a position, for the side to move.
#[derive(Clone, Copy)]
struct Standing {
    value: Option<Value>,
    chance: f32,
}

impl Standing {
    const fn proved(value: Value) -> Self {
        Self { value: Some(value), chance: value as u8 as f32 / 2.0 }
    }
}

impl Coach {
    /// Judges every move, with `limits` for each. `on_move` is shown each verdict as it is
    /// reached, with its index. That is from the last move back, since later proofs help earlier
    /// ones. The verdicts returned are in playing order, and may know a little more.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut on_move: impl FnMut(usize, &ReviewedMove),
    ) -> Vec<ReviewedMove> {
        let mut game = game.clone();
        let mut next = match game.position().outcome() {
            Some(Outcome::Won(_)) => Standing::proved(Value::Loss),
            Some(Outcome::Draw) => Standing::proved(Value::Draw),
            None if game.moves().is_empty() => return Vec::new(),
            None => {
                let budget = self.mind.solver().start(limits);
                self.weigh_up(&game, &budget).0
            }
        };
        let mut moves = Vec::new();
        while let Some(cell) = game.undo() {
            let reviewed;
            (reviewed, next) = self.review_move(&game, cell, next, limits);
            on_move(game.moves().len(), &reviewed);
            moves.push(reviewed);
        }
        moves.reverse();
        for index in 0..moves.len() {
            // A win that was proved only as the other side's loss, one move earlier.
            if index > 0
                && moves[index - 1].after == Some(Value::Loss)
                && moves[index].after.is_none()
            {
                moves[index].before = Some(Value::Win);
            }
        }
        moves
    }

    /// `next` is the standing after `cell`. Returns the standing before it too.
    fn review_move(
        &mut self,
        game: &Game,
        cell: Cell,
        next: Standing,
        limits: &Limits,
    ) -> (ReviewedMove, Standing) {
        let budget = self.mind.solver().start(limits);
        let after = next.value.map(|value| -value);
        let (standing, best) = match after {
            Some(Value::Win) => (Standing::proved(Value::Win), cell),
            _ => self.weigh_up(game, &budget.share(75)),
        };
        let mut reviewed = ReviewedMove {
            mark: game.position().to_move(),
            cell,
            before: standing.value,
            after: after.or(standing.value.filter(|&value| value == Value::Loss || best == cell)),
            better: Vec::new(),
            punishment: Vec::new(),
            preferred: None,
        };
        if reviewed.is_mistake() {
            let others = self.mind.solver().solve_moves_within(game.position(), &budget.share(50));
            let keeps_value = |&&(other, value): &&(Cell, Option<Value>)| {
                other == best || value == standing.value
            };
            reviewed.better =
                others.moves().iter().filter(keeps_value).map(|&(cell, _)| cell).collect();
        } else if reviewed.before.is_none() || reviewed.after.is_none() {
            let lost_chance = standing.chance - (1.0 - next.chance);
            let is_doubtful = lost_chance > DOUBTFUL_LOSS_OF_CHANCE
                || (reviewed.walks_into_loss() && lost_chance > 0.0);
            reviewed.preferred = (best != cell && is_doubtful).then_some(best);
        }
        if reviewed.is_mistake() || reviewed.walks_into_loss() {
            reviewed.punishment = self.punishment(game, &reviewed, &budget);
        }
        (reviewed, standing)
    }

    /// The standing of an open game, and the best move known.
    fn weigh_up(&mut self, game: &Game, budget: &Budget) -> (Standing, Cell) {
        let proof = self.mind.solver().solve_within(game.position(), &budget.share(80));
        if let Some(value) = proof.value() {
            return (Standing::proved(value), proof.best()[0]);
        }
        let opinion = self.mind.opinion(game, &budget.next_nodes(NODES_FOR_AN_OPINION));
        (Standing { value: None, chance: opinion.score.chance() }, opinion.moves[0])
    }

    /// Plays on while each move is proved: to the end if the game is lost, or else one reply.
    fn punishment(&mut self, game: &Game, mistake: &ReviewedMove, budget: &Budget) -> Vec<Hint> {
        let mut game = game.clone();
        let mut line = Vec::new();
        let mut cell = mistake.cell;
        while game.play(cell).is_ok() && (line.is_empty() || mistake.after == Some(Value::Loss)) {
            let Some((hint, true)) = self.advise(&game, &budget.share(40)) else { break };
            line.push(hint);
            cell = hint.cell;
        }
        line
    }
}
