//! The guesses that steer the search. They change how long it takes, and never what it finds.
//!
//! The constants come from a random search for the fewest nodes on the benchmark's boards. Only
//! `+`, `-`, `*` and `/` are used on floats, so node counts are the same on every platform.

use std::cmp::Reverse;

use noughts_core::Size;

use super::proof_numbers::ProofNumbers;
use super::question::Role;

/// The largest number that is still only an estimate.
const HUGE: u64 = ProofNumbers::INFINITE as u64 - 1;

/// A move, and what can be said of it without playing it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    pub(super) promise: u64,
    /// The attacker's total weight after the move, in full lines.
    pub(super) danger: f32,
}

/// Orders moves by the weight of the attacker's and the defender's lines through them.
#[inline(always)]
pub(super) const fn promise(attack: u64, defence: u64) -> u64 {
    2 * attack + defence
}

/// What it adds to the danger that a pairing is short of so many cells.
#[inline(always)]
pub(super) fn danger_of(shortage: usize) -> f32 {
    0.033 * shortage as f32
}

/// For each cell, a distinct number below 2^22 that is larger towards the centre.
pub(super) fn tie_breaks(size: Size) -> Vec<u64> {
    let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2) as u64;
    let cells = size
        .cells()
        .map(|cell| off_centre(cell.row(), size.rows()) + off_centre(cell.col(), size.cols()));
    cells.zip(0..).map(|(distance, index)| (2047 - distance) << 10 | (1023 - index)).collect()
}

/// Puts the most promising move first.
pub(super) fn sort(moves: &mut [Candidate], tie_breaks: &[u64]) {
    moves.sort_unstable_by_key(|it| Reverse(it.promise << 22 | tie_breaks[it.cell]));
}

/// The numbers of `moves[rank]` before it is tried, from the side of the player who would make it.
#[inline(always)]
pub(super) fn first_guess(role: Role, moves: &[Candidate], rank: usize) -> ProofNumbers {
    /// Beyond this, as on any large board, more weight says little about who will succeed.
    const MOST_DANGER: f32 = 6.0;
    let (best, this) = (&moves[0], &moves[rank]);
    let danger = this.danger.min(MOST_DANGER);
    let (to_hold, to_win) = (growth(1.4 * danger), growth(0.95 * (MOST_DANGER - danger)));
    let shortfall = best.promise as f32 / this.promise.max(1) as f32 - 1.0;
    let lateness = 1.0 + 0.32 * rank as f32;
    // A quiet move on a large board has to be proved against very many replies.
    let replies = (moves.len() as f32 / 32.0).max(1.0);
    let (proof, disproof) = match role {
        Role::Attacker => {
            (4.7 * to_win * replies * lateness * (1.0 + 3.6 * shortfall), 3.4 * to_hold)
        }
        Role::Defender => (5.1 * to_hold * lateness * (1.0 + 1.5 * shortfall), 0.93 * to_win),
    };
    ProofNumbers { proof: (proof as u64).clamp(1, HUGE) as u32, disproof: (disproof as u32).max(1) }
}

/// Roughly `e` to the power `x`, and at least 1.
#[inline(always)]
fn growth(x: f32) -> f32 {
    (0..4).fold(1.0 + x / 16.0, |power, _| power * power)
}

/// How far a move's proof number may rise before the search turns to a rival with this one.
/// Turning less often saves expanding the same nodes again, which suits a draw. But an attacker who
/// is too patient follows a poor move for long, and finds a win late.
pub(super) fn patience(role: Role, rival: u32) -> u32 {
    match role {
        Role::Attacker => 2 * rival + 1,
        Role::Defender => rival + (0.31 * rival as f32) as u32 + 1,
    }
}

/// Sums up some of a node's moves.
///
/// One move proves a node, and it takes all of them to disprove it. Disproofs overlap, since many
/// orders of moves reach one position, so all but the largest count half.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    least_proof: u32,
    total_disproof: u64,
    greatest_disproof: u64,
}

impl Tally {
    pub(super) fn of(moves: impl Iterator<Item = ProofNumbers>) -> Self {
        let none =
            Self { least_proof: ProofNumbers::INFINITE, total_disproof: 0, greatest_disproof: 0 };
        moves.fold(none, |tally, numbers| Self {
            least_proof: tally.least_proof.min(numbers.proof),
            total_disproof: tally.total_disproof + u64::from(numbers.disproof),
            greatest_disproof: tally.greatest_disproof.max(numbers.disproof.into()),
        })
    }

    /// The numbers of a node with just these moves, none of them proved.
    pub(super) fn numbers(self) -> ProofNumbers {
        let disproof = self.total_disproof.midpoint(self.greatest_disproof);
        ProofNumbers { proof: self.least_proof, disproof: disproof.min(HUGE) as u32 }
    }

    /// The disproof number at which one more move would bring the node's up to `limit`.
    pub(super) fn disproof_to_reach(self, limit: u32) -> u32 {
        if limit == ProofNumbers::INFINITE {
            return limit;
        }
        let room = 2 * u64::from(limit) - self.total_disproof;
        (room - self.greatest_disproof).min(room.div_ceil(2)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The search ends only because a move that reaches its bound brings the node to the node's.
    #[test]
    fn the_disproof_to_reach_a_limit_is_the_least_that_does() {
        let tally = |disproofs: &[u32]| {
            Tally::of(disproofs.iter().map(|&disproof| ProofNumbers { proof: 1, disproof }))
        };
        for (a, b) in (0..12).flat_map(|a| (0..12).map(move |b| (a, b))) {
            for limit in tally(&[a, b, 1]).numbers().disproof + 1..30 {
                let needed = tally(&[a, b]).disproof_to_reach(limit);
                assert!(tally(&[a, b, needed]).numbers().disproof >= limit);
                assert!(tally(&[a, b, needed - 1]).numbers().disproof < limit);
            }
        }
    }
}
