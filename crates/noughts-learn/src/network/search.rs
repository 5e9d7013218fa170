//! The look-ahead: Monte Carlo tree search, guided by the network. This is the paper's PUCT.
//!
//! A simulation walks down the tree to a move that has not been tried, asks the network about the
//! board after it, and takes that value back up. It differs from the paper in that:
//!
//! - The priors are a flattened policy, and an untried move starts at its parent's value, not at 0.
//! - Below the root, only the moves that the network likes best are kept.
//! - Results are backed up as well as values, as in Winands's MCTS-Solver: a move is *settled* once
//!   it ends the game, or has a reply that wins, or has only settled replies. Where replies were left
//!   out, that is the network's belief and no proof.
//! - The network is not asked where the rules give the answer: a win in one or by forcing moves is
//!   taken, and the only move that stops a win in one is made. Under the caro rules, several may.
//! - A move's value is not the mean of all that was ever found below it. It leaves out the replies
//!   that have since been refuted, and their priors go to the rest.
//! - Each move starts a new tree.

use std::ops::Range;

use noughts_core::{Cell, Outcome, Position};

use super::model::{Network, Output};
use super::state::State;

/// The paper's `c`: how much a move's prior counts against what was found for it.
const C_PUCT: f32 = 1.0;

/// Below 1 this flattens the policy. Otherwise it would learn ever sharper copies of itself, and
/// soon try nothing new.
const SHARPNESS: f32 = 0.75;

const MOST_REPLIES: usize = 24;

/// How many forcing moves are tried before the network is asked, and how many at the root.
const FORCING_TRIES: u32 = 24;
const FORCING_TRIES_AT_ROOT: u32 = 500;

/// How many visits the network's own opinion of a move counts for, against those of its replies.
const GLANCE_WEIGHT: f32 = 0.5;

/// A reply whose logit is further than this below the greatest is left out.
const WIDEST_GAP: f32 = 14.0;

const CELL_BITS: u32 = 1023;

/// How a settled move ends for its maker: 0 for a draw, and for a win, the more the sooner.
type Ending = i16;
const WIN_NOW: Ending = 1000;
const LOSS_NEXT: Ending = 1 - WIN_NOW;

/// A move, and the board after it.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) cell: u16,
    /// The paper's `P`: how much the network liked the move, flattened by [`SHARPNESS`].
    pub(super) prior: f32,
    /// Its `N`.
    pub(super) visits: u32,
    /// Its `Q`: the mean of the values found, for the side that made the move.
    mean: f32,
    /// The network's own value for the same.
    glance: f32,
    pub(super) ending: Option<Ending>,
    replies: Range<u32>,
}

impl Node {
    const fn new(cell: usize, prior: f32) -> Self {
        Self {
            cell: cell as u16,
            prior,
            visits: 0,
            mean: 0.0,
            glance: 0.0,
            ending: None,
            replies: 0..0,
        }
    }

    /// From -1 for a loss to 1 for a win, for the side that made the move.
    pub(super) fn value(&self) -> f32 {
        self.ending.map_or(self.mean, |ending| ending.signum().into())
    }

    pub(super) fn loses_at_once(&self) -> bool {
        self.ending.is_some_and(|ending| ending <= LOSS_NEXT)
    }

    fn is_refuted(&self) -> bool {
        self.ending.is_some_and(|ending| ending < 0)
    }

    const fn replies(&self) -> Range<usize> {
        self.replies.start as usize..self.replies.end as usize
    }
}

pub(super) struct Search<'a> {
    network: &'a Network,
    /// The root, and then the latest moves that were played out from it. The next simulation often
    /// begins in the same way.
    line: Vec<(usize, State)>,
    /// The root comes first. A node's replies lie together, with the best liked first.
    nodes: Vec<Node>,
    // Room to work in.
    output: Output,
    path: Vec<usize>,
    liked: Vec<u32>,
}

impl<'a> Search<'a> {
    /// The game must not be over.
    pub(super) fn new(network: &'a Network, position: &Position) -> Self {
        let (mut root, mut output) = (State::new(&network.geometry, position), Output::new());
        network.evaluate(&root.board, &mut output);
        let forced_win = root.forced_win(&network.geometry, FORCING_TRIES_AT_ROOT);
        let moves = output.cells.iter().zip(&output.logits);
        let moves =
            moves.filter(|&(&cell, _)| position.foul(network.geometry.cells[cell]).is_none());
        let glance = -output.value;
        let mut nodes = vec![Node { visits: 1, mean: glance, glance, ..Node::new(0, 1.0) }];
        nodes.extend(moves.map(|(&cell, &logit)| {
            let ending = match forced_win {
                _ if root.wins().contains(&cell) => Some(WIN_NOW),
                Some((first, moves)) if first == cell => Some(WIN_NOW + 1 - moves as Ending),
                _ => root.only_defence().filter(|&it| it != cell).map(|_| LOSS_NEXT),
            };
            Node { ending, ..Node::new(cell, logit) }
        }));
        nodes[1..].sort_unstable_by(by_liking);
        softmax(&mut nodes[1..]);
        nodes[0].replies = 1..nodes.len() as u32;
        nodes[0].ending = ending_before(&nodes[1..]);
        Self { network, line: vec![(0, root)], nodes, output, path: Vec::new(), liked: Vec::new() }
    }

    /// From -1 to 1, for the side to move.
    pub(super) fn value(&self) -> f32 {
        -self.nodes[0].value()
    }

    /// Every legal move.
    pub(super) fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].replies()]
    }

    pub(super) fn cell(&self, node: &Node) -> Cell {
        self.network.geometry.cells[usize::from(node.cell)]
    }

    /// Whether more simulations would change nothing.
    pub(super) fn is_settled(&self) -> bool {
        self.nodes[0].ending.is_some()
    }

    pub(super) const fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>()
    }

    /// Gives a share of the root's priors to `noise`, which has a weight for each move. No
    /// simulation may have run.
    pub(super) fn mix_in(&mut self, noise: &[f32], share: f32) {
        let (moves, total) = (&mut self.nodes[1..], noise.iter().sum::<f32>());
        for (node, noise) in moves.iter_mut().zip(noise) {
            node.prior += share * (noise / total - node.prior);
        }
        moves.sort_unstable_by(by_liking);
    }

    /// The quickest win, or else the move that was visited most, or else the slowest loss.
    pub(super) fn best(&self) -> &Node {
        let has_draw = self.moves().iter().any(|node| node.ending == Some(0));
        let merit = |node: &&Node| match node.ending {
            Some(ending) if ending != 0 => (ending, 0),
            // Its visits may be from before it began to look worse than a sure draw.
            None if has_draw && node.mean <= 0.0 => (0, 0),
            _ => (0, node.visits + 1),
        };
        self.moves().iter().rev().max_by_key(merit).expect("the game is not over")
    }

    /// The root must not be settled.
    pub(super) fn simulate(&mut self) {
        self.simulate_move(self.select(0) - 1);
    }

    /// One simulation that starts with the move at this index of [`moves`](Self::moves).
    pub(super) fn simulate_move(&mut self, index: usize) {
        self.path.clear();
        self.path.push(0);
        let mut at = index + 1;
        while self.nodes[at].visits > 0 && self.nodes[at].ending.is_none() {
            self.path.push(at);
            at = self.select(at);
        }
        self.path.push(at);
        let value = match self.nodes[at].ending {
            Some(_) => self.nodes[at].value(),
            None => self.expand(),
        };
        self.back_up(value);
    }

    /// The reply with the greatest `Q + c P √ΣN / (1 + N)`.
    fn select(&self, parent: usize) -> usize {
        let parent = &self.nodes[parent];
        let open = self.nodes[parent.replies()].iter().filter(|it| !it.is_refuted());
        let open_priors = open.map(|it| it.prior).sum::<f32>().max(f32::EPSILON);
        let exploration = C_PUCT * (parent.visits as f32).sqrt() / open_priors;
        let (mut best, mut best_score) = (parent.replies().start, f32::MIN);
        for at in parent.replies() {
            let node = &self.nodes[at];
            // An untried move is taken to be as good as those that were tried.
            let value = if node.visits == 0 { -parent.mean } else { node.value() };
            let score = value + exploration * node.prior / (1 + node.visits) as f32;
            if score > best_score && !node.is_refuted() {
                (best, best_score) = (at, score);
            }
            if node.visits == 0 && node.ending.is_none() {
                // Later untried moves have lower priors.
                break;
            }
        }
        best
    }

    /// Plays the path out, and then any forced moves, and returns the value of its last move.
    fn expand(&mut self) -> f32 {
        let (at, is_legal) = (self.path[self.path.len() - 1], self.play_the_path());
        let state = &mut self.line[self.path.len() - 1].1;
        self.nodes[at].ending = match state.position.outcome() {
            // To ask the rules about each cell beforehand would take longer than the network does.
            _ if !is_legal => Some(-WIN_NOW),
            Some(Outcome::Won(winner)) if winner == state.position.to_move() => Some(-WIN_NOW),
            Some(Outcome::Won(_)) => Some(WIN_NOW),
            Some(Outcome::Draw) => Some(0),
            None if !state.wins().is_empty() => Some(LOSS_NEXT),
            None => {
                let win = state.forced_win(&self.network.geometry, FORCING_TRIES);
                win.map(|(_, moves)| moves as Ending - WIN_NOW)
            }
        };
        if self.nodes[at].ending.is_some() {
            return self.nodes[at].value();
        }
        if let Some(cell) = state.only_defence() {
            let reply = self.nodes.len();
            self.nodes[at].replies = reply as u32..reply as u32 + 1;
            self.nodes.push(Node::new(cell, 1.0));
            self.path.push(reply);
            return self.expand();
        }
        self.network.evaluate(&state.board, &mut self.output);
        self.add_replies(at);
        -self.output.value
    }

    /// Makes the line follow the path, and says whether its last move is legal.
    fn play_the_path(&mut self) -> bool {
        if self.line.len() < self.path.len() {
            self.line.resize(self.path.len(), self.line[0].clone());
        }
        let known = self.line.iter().zip(&self.path).take_while(|(step, at)| step.0 == **at);
        let mut is_legal = true;
        for depth in known.count()..self.path.len() {
            let [before, step] =
                self.line.get_disjoint_mut([depth - 1, depth]).expect("they differ");
            step.0 = self.path[depth];
            let cell = self.nodes[step.0].cell.into();
            is_legal = step.1.follow(&before.1, cell, &self.network.geometry);
        }
        is_legal
    }

    fn add_replies(&mut self, parent: usize) {
        let (Output { cells, logits, .. }, start) = (&self.output, self.nodes.len());
        // With few cells left nothing is left out, and so a settled result is a true one.
        let widest = if cells.len() <= MOST_REPLIES { f32::MAX } else { WIDEST_GAP };
        let (greatest, mut count) = (self.output.greatest_logit(), 0);
        // Whole numbers sort fastest, so each is a gap's bits with the cell in place of the lowest.
        self.liked.resize(cells.len(), 0);
        for (&cell, logit) in cells.iter().zip(logits) {
            let gap = greatest - logit;
            self.liked[count] = gap.to_bits() & !CELL_BITS | cell as u32;
            count += usize::from(gap <= widest);
        }
        let mut liked = &mut self.liked[..count];
        if count > MOST_REPLIES {
            liked = liked.select_nth_unstable(MOST_REPLIES).0;
        }
        liked.sort_unstable();
        let reply =
            |key: &u32| Node::new((key & CELL_BITS) as usize, -f32::from_bits(key & !CELL_BITS));
        self.nodes.extend(liked.iter().map(reply));
        softmax(&mut self.nodes[start..]);
        self.nodes[parent].replies = start as u32..self.nodes.len() as u32;
    }

    fn back_up(&mut self, mut value: f32) {
        let mut is_reply_settled = false;
        for &at in self.path.iter().rev() {
            if is_reply_settled {
                self.nodes[at].ending = ending_before(&self.nodes[self.nodes[at].replies()]);
            }
            let node = &self.nodes[at];
            is_reply_settled = node.ending.is_some();
            if is_reply_settled {
                value = node.value();
            }
            let glance = if node.visits == 0 { value } else { node.glance };
            let mean = mean_before(&self.nodes[node.replies()], glance);
            let node = &mut self.nodes[at];
            (node.visits, node.mean, node.glance) = (node.visits + 1, mean, glance);
            value = -value;
        }
    }
}

/// The value of a move that has these replies, and that seemed worth `glance` at first.
fn mean_before(replies: &[Node], glance: f32) -> f32 {
    let (mut total, mut visits) = (glance * GLANCE_WEIGHT, GLANCE_WEIGHT);
    for reply in replies.iter().filter(|it| !it.is_refuted()).take_while(|it| it.visits > 0) {
        total -= reply.value() * reply.visits as f32;
        visits += reply.visits as f32;
    }
    total / visits
}

/// How a move ends that has these replies, if they settle it.
fn ending_before(replies: &[Node]) -> Option<Ending> {
    let best = replies.iter().filter_map(|reply| reply.ending).max()?;
    let is_settled = best > 0 || replies.iter().all(|reply| reply.ending.is_some());
    is_settled.then_some(best.signum() - best)
}

fn by_liking(a: &Node, b: &Node) -> std::cmp::Ordering {
    b.prior.total_cmp(&a.prior).then(a.cell.cmp(&b.cell))
}

/// Makes shares of the priors of new nodes, which are still logits, with the greatest first.
fn softmax(nodes: &mut [Node]) {
    let (greatest, mut total) = (nodes[0].prior, 0.0);
    for node in &mut *nodes {
        node.prior = ((node.prior - greatest) * SHARPNESS).exp();
        total += node.prior;
    }
    nodes.iter_mut().for_each(|node| node.prior /= total);
}
