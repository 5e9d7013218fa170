//! How much the search leaves out.
//!
//! A move's *shortfall* is how far its appeal is below the greatest. A position's *doubt* is the
//! log of one over the chance that its most appealing move is the best. Both are in points.

#![cfg_attr(
    not(feature = "unstable"),
    expect(unreachable_pub, reason = "the tuner changes these, through `tuning`")
)]

use std::f32::consts::LOG2_E;

use super::score::Score;

/// Depths are in eighths of a move, since a move with few alternatives costs less than a whole one.
pub(super) const MOVE: i32 = 8;

/// More points than any two scores or appeals differ by.
const NEVER: i32 = 1_000_000;

/// A number that grows with the depth that is left: where it starts, and what each move adds.
#[derive(Clone, Copy, Debug)]
pub struct Margin(pub i32, pub i32);

impl Margin {
    pub(super) const fn at(self, depth: i32) -> i32 {
        self.0 + self.1 * depth / MOVE
    }
}

/// Costs are in 64ths of a move, which is this many to each unit of depth.
const FINER: i32 = 64 / MOVE;

/// The depth that every move of a position costs. As in Tsuruoka's realization probability search,
/// a line of obvious moves is followed far.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// What any move costs.
    pub least: i32,
    /// What is added for each logit of doubt.
    pub doubt: i32,
    /// What a move after the first costs besides.
    pub later: Reduction,
}

/// How much less depth a move gets at first. It is searched again in full if it does well.
#[derive(Clone, Copy, Debug)]
pub struct Reduction {
    /// The cost for each unit of the product of the logs, to base 2, of the depth and the move's rank.
    pub lateness: i32,
    /// The cost for each 128 points of shortfall.
    pub shortfall: i32,
}

impl Reduction {
    pub(super) fn at(self, depth: i32, rank: usize, shortfall: i32) -> i32 {
        let log2_in_quarters = |n: u64| n.pow(4).ilog2() as i32;
        let sixteenths =
            log2_in_quarters((depth / MOVE) as u64 + 1) * log2_in_quarters(rank as u64 + 1);
        sixteenths * self.lateness / (16 * FINER) + shortfall * self.shortfall / (128 * FINER)
    }
}

/// The numbers of one way to search.
#[derive(Clone, Copy, Debug)]
pub struct Selectivity {
    /// Half the width of the window round the last round's score, in points.
    pub aspiration: Option<i32>,
    /// A position that is this many points behind is given up.
    pub razoring: Margin,
    /// The most depth at which that happens.
    pub deepest_razoring: i32,
    /// A position that is this many points ahead needs no move.
    pub futility: Margin,
    /// What that grows by if the other side could make a four and a three.
    pub futility_under_four_three: i32,
    /// What it grows by if the other side could fork.
    pub futility_under_fork: i32,
    /// The depth that a pass costs.
    pub pass: Margin,
    /// The depth that a position loses if the table has no move for it.
    pub unfamiliar: i32,
    /// The depth that the table's score may be short by, and still be taken.
    pub forgiven: i32,
    /// Whether a leaf takes the table's score, and a position in the table is taken to have no VCF.
    pub trusts_table: bool,
    /// The depth that the remaining moves lose, each time that one turns out the best so far.
    pub after_a_gain: i32,
    /// A reduced move that beats the best by less than the first of these gets less than a full second
    /// look, and one that beats it by more than the second gets more.
    pub second_look: Option<[i32; 2]>,
    /// The appeal that a move gains by having last refuted the move just made.
    pub counter_move: i32,
    /// The most appeal that a move gains or loses by how it did elsewhere in the tree.
    pub most_history: i32,
    /// What it gains or loses each time, for each eight moves of depth.
    pub history_step: i32,
    /// How many quiet moves are tried, in eighths.
    pub width: Margin,
    /// A move with a greater shortfall is not tried.
    pub shortfall: Margin,
    /// What that grows by at the root.
    pub shortfall_at_root: i32,
    /// What it grows by while every move that was tried loses.
    pub shortfall_when_lost: i32,
    /// The reduction of a move at the root, which always costs a whole move besides.
    pub root: Reduction,
    /// The cost of a move where no fork is threatened.
    pub quiet: Cost,
    /// The cost of an answer to a fork.
    pub defence: Cost,
    /// What is added to either cost for each logit that the mover is ahead.
    pub ahead: i32,
}

impl Selectivity {
    /// For the linear weights, whose order of moves is too rough to prune by.
    pub const BY_WEIGHTS: Self = Self {
        aspiration: None,
        razoring: Margin(150, 150),
        deepest_razoring: 3 * MOVE,
        futility: Margin(0, 110),
        futility_under_four_three: NEVER,
        futility_under_fork: NEVER,
        pass: Margin(3 * MOVE, 2),
        unfamiliar: MOVE,
        forgiven: 0,
        trusts_table: false,
        after_a_gain: 0,
        second_look: None,
        counter_move: 0,
        most_history: 200,
        history_step: 32,
        width: Margin(24, 20),
        shortfall: Margin(NEVER, 0),
        shortfall_at_root: 0,
        shortfall_when_lost: 0,
        root: Reduction { lateness: 16, shortfall: 0 },
        quiet: Cost { least: 64, doubt: 0, later: Reduction { lateness: 16, shortfall: 16 } },
        defence: Cost { least: 32, doubt: 0, later: Reduction { lateness: 0, shortfall: 0 } },
        ahead: 0,
    };

    /// For the network. The `tune` example improves these by self-play.
    pub const BY_NETWORK: Self = Self {
        aspiration: Some(50),
        razoring: Margin(165, 185),
        deepest_razoring: 4 * MOVE,
        futility: Margin(-35, 98),
        futility_under_four_three: 146,
        futility_under_fork: 170,
        pass: Margin(20, 2),
        unfamiliar: 10,
        forgiven: 4,
        trusts_table: true,
        after_a_gain: 6,
        second_look: Some([25, 90]),
        counter_move: 160,
        most_history: 235,
        history_step: 22,
        width: Margin(33, 19),
        shortfall: Margin(510, 108),
        shortfall_at_root: 100,
        shortfall_when_lost: 310,
        root: Reduction { lateness: 7, shortfall: 11 },
        quiet: Cost { least: 32, doubt: 29, later: Reduction { lateness: 15, shortfall: 30 } },
        defence: Cost { least: 22, doubt: 30, later: Reduction { lateness: 0, shortfall: 36 } },
        ahead: 15,
    };

    /// What a move's depth changes by when it is searched again, after it got this `score` with so
    /// much `less`.
    pub(super) fn change_at_second_look(&self, score: Score, best: Score, less: i32) -> i32 {
        const MOST_SAVED: i32 = 5;
        const ADDED: i32 = 3;
        match self.second_look {
            Some([_, large]) if score > best.plus(large) => ADDED,
            Some([small, _]) if score < best.plus(small) => -less.min(MOST_SAVED),
            _ => 0,
        }
    }

    /// The depth that every move of a position costs, where the mover has this `lead` in points.
    pub(super) fn cost(&self, cost: Cost, doubt: i32, lead: i32) -> i32 {
        let lead = lead.clamp(0, 4 * Score::PER_LOGIT);
        let more = (cost.doubt * doubt + self.ahead * lead) / Score::PER_LOGIT;
        ((cost.least + more + FINER / 2) / FINER).max(1)
    }
}

/// The doubt of a position whose moves have these shortfalls, to within a few points.
///
/// A float's bits are nearly its logarithm, as Schraudolph saw. Unlike `exp` and `ln`, they are also
/// the same on every machine.
pub(super) fn doubt(shortfalls: impl Iterator<Item = i32>) -> i32 {
    const CERTAINTY: f32 = 65_536.0;
    const BITS: i32 = CERTAINTY.to_bits() as i32;
    const BITS_PER_POINT: i32 = ((1 << 23) as f32 * LOG2_E) as i32 / Score::PER_LOGIT;
    let odds =
        |shortfall: i32| f32::from_bits((BITS - shortfall.min(3000) * BITS_PER_POINT) as u32);
    let total: i32 = shortfalls.map(|shortfall| odds(shortfall) as i32).sum();
    ((total as f32).max(CERTAINTY).to_bits() as i32 - BITS) / BITS_PER_POINT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_is_close_to_the_log_of_the_total_odds() {
        for shortfalls in [&[0][..], &[0, 0, 0], &[0, 100, 250, 900, 50_000], &[0; 676]] {
            let odds: f32 = shortfalls.iter().map(|&it| (it as f32 / -200.0).exp()).sum();
            let found = doubt(shortfalls.iter().copied());
            assert!((found as f32 - 200.0 * odds.ln()).abs() < 13.0, "{found}, {odds}");
        }
    }
}
