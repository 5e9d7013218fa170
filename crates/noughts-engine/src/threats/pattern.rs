//! What a mark in a cell would make along one line, and along all four together.
//!
//! The names are Gomoku's, but they count the marks still needed, and so hold for any K: a "four"
//! is one mark short of a line, and a "three" is two short.

/// What a mark would make along one line. A shape is "open" if it has room at both ends, so that
/// one block doesn't stop it, and "wide" if it has such room in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(crate) enum Pattern {
    /// No line fits here.
    Dead,
    /// Also stands for anything further from a line.
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Classifies the middle of `2 * in_a_row - 1` cells, given as one bit each.
    pub(crate) fn of(own: u64, blocked: u64, in_a_row: usize) -> Self {
        Self::counting_only(own, blocked, in_a_row, |_| true)
    }

    /// The same, where only the lines that start at some of the cells would end the game.
    pub(crate) fn counting_only(
        own: u64,
        blocked: u64,
        in_a_row: usize,
        counts: impl Fn(usize) -> bool,
    ) -> Self {
        let own = own | 1 << (in_a_row - 1);
        let gaps = |start: usize| {
            let window = ((1 << in_a_row) - 1) << start;
            (window & blocked == 0 && counts(start)).then_some(window & !own)
        };
        let Some(needed) = (0..in_a_row).filter_map(gaps).map(u64::count_ones).min() else {
            return Self::Dead;
        };
        let nearest = |start| gaps(start).filter(|gaps| gaps.count_ones() == needed);
        // Two neighbouring windows that need the same cells but for their far ends.
        let is_open = |&start: &usize| {
            own >> start & 1 == 0 && nearest(start).is_some() && nearest(start + 1).is_some()
        };
        let ways = (0..in_a_row - 1).filter(is_open).count();
        let cells = (0..in_a_row).filter_map(nearest).fold(0, |all, gaps| all | gaps);
        Self::named(needed as usize, cells.count_ones() as usize, ways)
    }

    /// The name for marks that are `needed` short of a line. So many `cells` would bring the line
    /// nearer, and the marks have room at both ends in so many `ways`.
    pub(super) const fn named(needed: usize, cells: usize, ways: usize) -> Self {
        match (needed, ways) {
            (0, _) => Self::Five,
            (1, _) if cells > 1 => Self::OpenFour,
            (1, _) => Self::Four,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, _) => Self::WideTwo,
            (4, 1..) => Self::OpenOne,
            _ => Self::One,
        }
    }
}

/// What a mark would threaten, taking all four lines together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    /// Threatens a fork.
    Three,
    /// Threatens two forks.
    DoubleThree,
    /// Threatens a line, and does little else.
    Four,
    /// Threatens a line, and builds up another.
    FourPlus,
    /// Threatens a line and a fork.
    FourThree,
    /// Threatens two lines, which wins unless the other side wins first.
    Fork,
    /// Makes a line.
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = 8;

    /// That of a mark whose two greatest patterns are these.
    pub(crate) fn of(best: Pattern, second: Pattern) -> Self {
        match (best, second) {
            (Pattern::Five, _) => Self::Five,
            (Pattern::OpenFour, _) | (Pattern::Four, Pattern::Four) => Self::Fork,
            (Pattern::Four, Pattern::OpenThree | Pattern::WideThree) => Self::FourThree,
            (Pattern::Four, _) if second >= Pattern::OpenTwo => Self::FourPlus,
            (Pattern::Four, _) => Self::Four,
            _ if second >= Pattern::OpenThree => Self::DoubleThree,
            _ if best >= Pattern::OpenThree => Self::Three,
            _ => Self::None,
        }
    }
}
