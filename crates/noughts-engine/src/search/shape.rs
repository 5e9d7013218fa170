//! What a mark in one cell would make in every direction, packed so that it can index a table.

use crate::threats::{Pattern, Threat};

/// A cell's four patterns for one side, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape(u16);

impl Shape {
    pub(super) const COUNT: usize = 1 << 16;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let is_valid =
            |bits: &u16| (0..4).all(|way| usize::from(bits >> (4 * way) & 15) < Pattern::ALL.len());
        (0..=u16::MAX).filter(is_valid).map(Self)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn patterns(self) -> [Pattern; 4] {
        [0, 1, 2, 3].map(|way| Pattern::ALL[usize::from(self.0 >> (4 * way) & 15)])
    }

    /// `pattern` is a [`Pattern`] as a number.
    #[inline]
    pub(super) const fn with(self, way: usize, pattern: u8) -> Self {
        Self(self.0 & !(15 << (4 * way)) | (pattern as u16) << (4 * way))
    }

    /// Whether it looks like a double four or a double three. Only the rules can say for sure.
    pub(super) fn looks_forbidden(self) -> bool {
        let count =
            |kinds: [Pattern; 2]| self.patterns().iter().filter(|it| kinds.contains(it)).count();
        self.threat() != Threat::Five
            && (count([Pattern::Four, Pattern::OpenFour]) > 1
                || count([Pattern::OpenThree, Pattern::WideThree]) > 1)
    }

    pub(super) fn threat(self) -> Threat {
        let mut patterns = self.patterns();
        patterns.sort_unstable();
        let [.., second, best] = patterns;
        Threat::of(best, second)
    }
}
