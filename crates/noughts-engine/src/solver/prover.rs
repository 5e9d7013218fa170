//! One question, from a position to its answer: which search takes it, with which judge, on
//! how many threads.

use std::num::NonZeroUsize;
use std::thread;

use noughts_core::{Cell, Position, Rules};

use super::any_rule::{AnyRuleJudge, MisereJudge};
use super::dfpn::{Dfpn, Shared};
use super::judge::Judge;
use super::lambda::Lambda;
use super::layout::Layout;
use super::method::{ProofJudge, ProofNode};
use super::pruning::Pruning;
use super::question::{Role, Status};
use super::transposition::ProofTable;
use super::turns::{Turn, Turns};
use super::workers::Workers;
use crate::budget::Budget;
use crate::memory;

/// Most questions are settled sooner than a thread starts.
const NODES_BEFORE_HELPERS: u64 = 1000;

/// Whether the side to move can force its goal, and if so, by which move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes(Cell),
    No,
}

pub(super) struct Prover {
    pub(super) table: ProofTable,
    threads: NonZeroUsize,
    pub(super) pruning: Pruning,
    /// That of the rules last asked about.
    layout: Option<Layout>,
    /// Small boards never need it.
    pub(super) lambda: Option<Lambda>,
    lambda_memory: usize,
    /// The question that was last cut short, and the turn that it had come to.
    pub(super) unfinished: Option<(Position, Role, Turns)>,
}

impl Prover {
    pub(super) fn new(memory: usize, threads: NonZeroUsize) -> Self {
        let lambda_memory = memory / 4;
        Self {
            table: ProofTable::new(memory - lambda_memory),
            threads,
            pruning: Pruning::ALL,
            layout: None,
            lambda: None,
            lambda_memory,
            unfinished: None,
        }
    }

    /// Whether the mover can succeed in `role`, or `None` if the budget runs out first. The game
    /// must not be over.
    pub(super) fn ask(
        &mut self,
        position: &Position,
        role: Role,
        budget: &Budget,
    ) -> Option<Answer> {
        if position.rules().lines_lose() || !self.pruning.lambda {
            return self.ask_dfpn(position, role, budget);
        }
        let at_first = budget.next_nodes(Turns::before_the_first(position));
        if let Some(answer) = self.ask_dfpn(position, role, &at_first) {
            return Some(answer);
        }
        let resumed = self.unfinished.take_if(|it| (&it.0, it.1) == (position, role));
        let mut turns = resumed.map_or_else(Turns::default, |it| it.2);
        while !budget.is_spent() {
            let (turn, before) = (turns.due(position), budget.nodes());
            let answer = match turn {
                Turn::Lambda(nodes) => self.ask_lambda(position, nodes, budget),
                Turn::Dfpn(nodes) => self.ask_dfpn(position, role, &budget.next_nodes(nodes)),
            };
            if answer.is_some() {
                return answer;
            }
            turns = turns.after(turn, budget.nodes() - before, budget.is_spent());
        }
        self.unfinished = Some((position.clone(), role, turns));
        None
    }

    /// A win for either side answers both questions.
    fn ask_lambda(&mut self, position: &Position, nodes: u64, budget: &Budget) -> Option<Answer> {
        let win = self.lambda(position.rules()).find_win(position, nodes, budget)?;
        Some(if win.winner == position.to_move() { Answer::Yes(win.line[0]) } else { Answer::No })
    }

    pub(super) fn lambda(&mut self, rules: Rules) -> &mut Lambda {
        self.lambda.take_if(|lambda| lambda.rules() != rules);
        self.lambda.get_or_insert_with(|| Lambda::new(rules, self.pruning, self.lambda_memory))
    }

    pub(super) fn ask_dfpn(
        &mut self,
        position: &Position,
        role: Role,
        budget: &Budget,
    ) -> Option<Answer> {
        let rules = position.rules();
        let settle = match (rules.every_line_wins(), rules.size().area()) {
            (true, ..=64) => Self::settle::<Judge<1>>,
            (false, ..=64) if rules.lines_lose() => Self::settle::<MisereJudge<1>>,
            (false, ..=64) => Self::settle::<AnyRuleJudge<1>>,
            // Each width is another copy of the solver, which a browser would have to download.
            (true, ..=128) if cfg!(not(target_family = "wasm")) => Self::settle::<Judge<2>>,
            (true, ..=256) => Self::settle::<Judge<4>>,
            (true, _) => Self::settle::<Judge<12>>,
            (false, _) if rules.lines_lose() => Self::settle::<MisereJudge<12>>,
            (false, 65..=256) => Self::settle::<AnyRuleJudge<4>>,
            (false, _) => Self::settle::<AnyRuleJudge<12>>,
        };
        match settle(self, position, role, budget) {
            Status::Succeeds(Some(index)) => position.size().cell_at(index).map(Answer::Yes),
            Status::Succeeds(None) => position.legal_moves().next().map(Answer::Yes),
            Status::Fails => Some(Answer::No),
            Status::Open => None,
        }
    }

    fn settle<J: ProofJudge>(
        &mut self,
        position: &Position,
        role: Role,
        budget: &Budget,
    ) -> Status {
        self.layout.take_if(|layout| layout.rules != position.rules());
        let layout = self.layout.get_or_insert_with(|| Layout::new(position.rules(), self.pruning));
        let root = J::Node::new(position, role, layout);
        let alone = Shared { layout, table: &self.table, budget, workers: None };
        if self.threads == NonZeroUsize::MIN {
            return Dfpn::<J>::run(&root, alone);
        }
        let status = Dfpn::<J>::run(
            &root,
            Shared { budget: &budget.next_nodes(NODES_BEFORE_HELPERS), ..alone },
        );
        if status != Status::Open || budget.is_spent() {
            return status;
        }
        let workers = Workers::new();
        let work =
            || workers.report(Dfpn::<J>::run(&root, Shared { workers: Some(&workers), ..alone }));
        thread::scope(|scope| {
            for _ in 1..memory::affordable_threads(self.threads) {
                // If the system has no more threads to give, those that it gave do the work.
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        workers.status().unwrap_or(Status::Open)
    }
}
