//! Depth-first proof-number search (df-pn), on one thread.

use multiversion::multiversion;

use super::estimate::{self, Candidate, Tally};
use super::keys::Key;
use super::layout::Layout;
use super::method::{ProofJudge, ProofNode};
use super::proof_numbers::ProofNumbers;
use super::question::{Role, Status};
use super::transposition::ProofTable;
use super::workers::Workers;
use crate::budget::Budget;

/// Smaller visits are over before another thread could gain from knowing of them.
const NODES_WORTH_SHARING: u64 = 128;

/// Frames this far from the one at work, above or below it, give up their long lists of lines.
const SHEDDING_DISTANCE: usize = 4;

/// What all the threads on one question have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) layout: &'a Layout,
    pub(super) table: &'a ProofTable,
    pub(super) budget: &'a Budget,
    pub(super) workers: Option<&'a Workers>,
}

/// A move from a node on the path.
#[derive(Clone, Copy)]
struct Branch {
    cell: usize,
    key: Option<Key>,
    /// From the side of the player who makes the move.
    numbers: ProofNumbers,
}

/// A node on the path from the root.
///
/// It keeps its branches' numbers itself, where no other entry can push them out. Each visit to a
/// branch then either raises that branch's proof number or ends the visit to the node, so the
/// search can't go round in circles however small the table is.
#[derive(Default)]
struct Frame<N> {
    node: N,
    key: Key,
    branches: Vec<Branch>,
}

pub(super) struct Dfpn<'a, J: ProofJudge> {
    shared: Shared<'a>,
    judge: J,
    /// Those of the position that was judged last.
    moves: Vec<Candidate>,
    frames: Vec<Frame<J::Node>>,
    nodes: u64,
    /// Visits at this depth and below are to end: the budget is spent, or another thread has
    /// settled the node at this depth.
    give_up_from: usize,
}

impl<'a, J: ProofJudge> Dfpn<'a, J> {
    /// Nodes cost more on wider boards, so the clock is read after fewer of them.
    const NODES_PER_CHECK: u64 = 64_u64.div_ceil((J::WORDS * J::WORDS) as u64);

    /// Moves further down the order are looked up only if they are chosen, since few ever are.
    const MOVES_LOOKED_UP_AT_ONCE: usize = if J::WORDS <= 2 { 24 } else { 6 };

    /// Searches until the root is settled, or returns [`Status::Open`] if it has to stop.
    pub(super) fn run(root: &J::Node, shared: Shared<'a>) -> Status {
        let frames = vec![Frame { node: root.clone(), key: root.key(), branches: Vec::new() }];
        let give_up_from = if shared.budget.is_spent() { 0 } else { usize::MAX };
        let judge = J::new(shared.layout);
        let mut search = Self { shared, judge, moves: Vec::new(), frames, nodes: 0, give_up_from };
        let (_, status) = search.visit(0, None, ProofNumbers::UNBOUNDED);
        search.account_for(search.nodes % Self::NODES_PER_CHECK);
        status
    }

    /// Searches below the node that `cell` leads to, until one of its numbers reaches `bound`.
    /// Numbers within the bound mean that the visit was cut short. Either way, a zero is a proof.
    fn visit(
        &mut self,
        depth: usize,
        cell: Option<usize>,
        bound: ProofNumbers,
    ) -> (ProofNumbers, Status) {
        let nodes_before = self.nodes;
        self.count_node(depth);
        self.shed_lines_at(depth.checked_sub(SHEDDING_DISTANCE));
        let (numbers, status) = match expand(self, depth, cell) {
            Status::Open => self.explore(depth, bound),
            Status::Fails => (ProofNumbers::DISPROVED, Status::Fails),
            success => (ProofNumbers::PROVED, success),
        };
        // A visit that was cut short leaves no trace, so that the next search takes the same path.
        if self.give_up_from > depth || numbers.is_settled() {
            let effort = self.nodes - nodes_before;
            self.shared.table.view().put(self.frames[depth].key, numbers, effort);
        }
        if self.give_up_from == depth {
            self.give_up_from = usize::MAX;
        }
        self.shed_lines_at(Some(depth + SHEDDING_DISTANCE));
        (numbers, status)
    }

    fn shed_lines_at(&mut self, depth: Option<usize>) {
        if let Some(frame) = depth.and_then(|depth| self.frames.get_mut(depth)) {
            frame.node.shed_lines();
        }
    }

    fn explore(&mut self, depth: usize, bound: ProofNumbers) -> (ProofNumbers, Status) {
        loop {
            let Frame { node, branches, .. } = &self.frames[depth];
            if let Some(proved) = branches.iter().find(|branch| branch.numbers.proof == 0) {
                return (ProofNumbers::PROVED, Status::Succeeds(Some(proved.cell)));
            }
            let numbers = Tally::of(branches.iter().map(|branch| branch.numbers)).numbers();
            if numbers.disproof == 0 {
                return (numbers, Status::Fails);
            }
            if !numbers.is_within(bound) || self.give_up_from <= depth {
                return (numbers, Status::Open);
            }
            let (chosen, rival_proof) = self.choose(node.role(), branches, bound);
            let own = branches[chosen].numbers;
            let others = branches.iter().enumerate().filter(|&(index, _)| index != chosen);
            let inner = ProofNumbers {
                proof: estimate::patience(node.role(), own.proof.max(rival_proof)).min(bound.proof),
                disproof: Tally::of(others.map(|(_, branch)| branch.numbers))
                    .disproof_to_reach(bound.disproof),
            };
            self.descend(depth, chosen, inner);
        }
    }

    /// The branch that looks easiest to prove, and how hard the next easiest looks.
    fn choose(&self, role: Role, branches: &[Branch], bound: ProofNumbers) -> (usize, u32) {
        let (mut chosen, mut least, mut next) = (0, u32::MAX, u32::MAX);
        for (index, branch) in branches.iter().enumerate() {
            let mut cost = branch.numbers.proof;
            if cost >= bound.proof.min(next) {
                continue;
            }
            if let (Some(workers), Some(key)) = (self.shared.workers, branch.key) {
                cost = workers.virtual_proof(cost, key, role);
            }
            if cost < least {
                (chosen, next, least) = (index, least, cost);
            } else {
                next = next.min(cost);
            }
        }
        (chosen, next.min(bound.proof))
    }

    /// Improves the numbers of one branch, from the table if it knows better, or else by a visit.
    fn descend(&mut self, depth: usize, index: usize, bound: ProofNumbers) {
        let Shared { layout, table, workers, .. } = self.shared;
        let Frame { node, branches, .. } = &mut self.frames[depth];
        node.restore_lines(layout);
        let branch = &mut branches[index];
        let key = *branch.key.get_or_insert_with(|| node.key_after(branch.cell, layout));
        if branch.learn(table) {
            return;
        }
        let cell = branch.cell;
        if depth + 1 == self.frames.len() {
            self.frames.push(Frame::default());
        }
        self.frames[depth + 1].key = key;

        let nodes_before = self.nodes;
        workers.inspect(|workers| workers.enter(key));
        let (numbers, _) = self.visit(depth + 1, Some(cell), bound.for_other_side());
        workers.inspect(|workers| workers.leave(key));

        let branches = &mut self.frames[depth].branches;
        branches[index].numbers = numbers.for_other_side();
        if workers.is_some() && self.nodes - nodes_before >= NODES_WORTH_SHARING {
            for branch in branches.iter_mut().filter(|branch| !branch.numbers.is_settled()) {
                branch.learn(table);
            }
        }
    }

    fn count_node(&mut self, depth: usize) {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(Self::NODES_PER_CHECK) {
            return;
        }
        self.account_for(Self::NODES_PER_CHECK);
        let Shared { table, budget, workers, .. } = self.shared;
        if budget.is_spent() || workers.is_some_and(|workers| workers.status().is_some()) {
            self.give_up_from = 0;
        } else if workers.is_some() {
            let is_settled = |&at: &usize| {
                table.view().get(self.frames[at].key).is_some_and(ProofNumbers::is_settled)
            };
            self.give_up_from = (1..depth).find(is_settled).unwrap_or(usize::MAX);
        }
    }

    fn account_for(&mut self, nodes: u64) {
        self.shared.budget.spend(nodes + self.judge.take_glances());
        self.shared.table.grow_by(nodes);
    }
}

impl Branch {
    /// Takes the table's numbers if they are further on, and says whether they were.
    fn learn(&mut self, table: &ProofTable) -> bool {
        let known =
            self.key.and_then(|key| table.view().get(key)).map(ProofNumbers::for_other_side);
        let news = known.filter(|known| known.is_settled() || known.proof > self.numbers.proof);
        self.numbers = news.unwrap_or(self.numbers);
        news.is_some()
    }
}

/// Makes the node at `depth` by playing `cell`, judges it, and lists its branches if it is open.
///
/// Nearly all the time goes here, so this is compiled for several processors and picked at run time.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn expand<J: ProofJudge>(search: &mut Dfpn<'_, J>, depth: usize, cell: Option<usize>) -> Status {
    let layout = search.shared.layout;
    let (above, below) = search.frames.split_at_mut(depth);
    let Frame { node, branches, .. } = &mut below[0];
    if let (Some(parent), Some(cell)) = (above.last(), cell) {
        node.follow(&parent.node, cell, layout);
    }
    let moves = &mut search.moves;
    moves.clear();
    let status = search.judge.judge(node, moves);
    if status != Status::Open {
        return status;
    }
    let table = search.shared.table.view();
    branches.clear();
    for (rank, candidate) in moves.iter().enumerate() {
        let mut key = None;
        if rank < Dfpn::<J>::MOVES_LOOKED_UP_AT_ONCE {
            key = Some(node.key_after(candidate.cell, layout));
            let may_be_mirror = rank > 0 && moves[rank - 1].promise == candidate.promise;
            if may_be_mirror && branches.iter().any(|branch| branch.key == key) {
                continue;
            }
        }
        let numbers = estimate::first_guess(node.role(), moves, rank);
        branches.push(Branch { cell: candidate.cell, key, numbers });
    }
    for key in branches.iter().filter_map(|branch| branch.key) {
        table.touch(key);
    }
    for branch in branches {
        if let Some(known) = branch.key.and_then(|key| table.get(key)) {
            branch.numbers = known.for_other_side();
        }
    }
    Status::Open
}
