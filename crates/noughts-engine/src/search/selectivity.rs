//! How much the search leaves out.

/// Depths are in eighths of a move, since a move with few alternatives costs less than a whole one.
pub(super) const MOVE: i32 = 8;

/// The points that one move of depth is taken to gain, and to lose, at most.
pub(super) const RAZOR_MARGIN: i32 = 150;
pub(super) const FUTILITY_MARGIN: i32 = 110;

/// The most appeal that a move gains or loses by how it did elsewhere in the tree.
pub(super) const MOST_HISTORY: i32 = 200;

/// The shortfall in appeal that costs an eighth of a move.
const SHORTFALL_PER_EIGHTH: i32 = 64;

/// How many more moves are tried for each two moves of depth.
const WIDENING: i32 = 5;

pub(super) const fn moves_worth_trying(depth: i32) -> usize {
    (3 + WIDENING * depth / (2 * MOVE)) as usize
}

/// How much less depth a move gets for coming late, and for falling short of the most appealing.
pub(super) fn reduction(depth: i32, rank: usize, shortfall: i32) -> i32 {
    let quarter_log2 = |n: u64| n.pow(4).ilog2() as i32;
    quarter_log2((depth / MOVE) as u64 + 1) * quarter_log2(rank as u64 + 1) / 8
        + shortfall / SHORTFALL_PER_EIGHTH
}
