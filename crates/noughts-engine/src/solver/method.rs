//! What the proof-number search needs of a position, and of whatever judges it.

use noughts_core::Position;

use super::estimate::Candidate;
use super::keys::Key;
use super::layout::Layout;
use super::question::{Role, Status};

/// A position in the search. The default is only room for [`follow`](Self::follow) to fill.
pub(super) trait ProofNode: Clone + Default + Sync {
    /// `role` is the mover's.
    fn new(position: &Position, role: Role, layout: &Layout) -> Self;

    /// The mover's role.
    fn role(&self) -> Role;

    fn key(&self) -> Key;

    /// A key for the position after the mover takes `cell`, for less than it costs to make it.
    fn key_after(&self, cell: usize, layout: &Layout) -> Key;

    /// Becomes the position after `parent`'s mover takes `cell`.
    fn follow(&mut self, parent: &Self, cell: usize, layout: &Layout);

    /// Frees what would add up to many megabytes along a deep path.
    fn shed_lines(&mut self) {}

    /// Undoes [`shed_lines`](Self::shed_lines).
    fn restore_lines(&mut self, _: &Layout) {}
}

/// Settles a position on sight, or lists the moves worth trying.
pub(super) trait ProofJudge {
    type Node: ProofNode;

    /// The words in a set of cells, which is what the cost of a node goes by.
    const WORDS: usize;

    fn new(layout: &Layout) -> Self;

    /// If the position is open, it adds its moves to the empty list, most promising first. If none
    /// of those succeeds, no move does.
    fn judge(&mut self, node: &Self::Node, moves: &mut Vec<Candidate>) -> Status;

    /// How many other positions it has looked at on its own, since it was last asked.
    fn take_glances(&mut self) -> u64 {
        0
    }
}
