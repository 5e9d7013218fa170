//! The search's memory of positions. A collision here costs at worst a poor move, never a proof.

use super::score::Score;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A win or a loss is counted from the entry's own position.
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Option<usize>,
}

/// Each slot packs, from the top: 26 bits of hash, 16 of score, 10 of depth, 10 of move and 2 of
/// bound. Slots go in pairs: one keeps the deeper entry, and the other the newer.
#[derive(Default)]
pub(super) struct Table(Vec<[u64; 2]>);

const CHECK_SHIFT: u32 = 38;
const TEN_BITS: u64 = 1023;

impl Table {
    /// Makes room for about `pairs` of entries, within `memory` bytes. Growing forgets everything.
    pub(super) fn reserve(&mut self, pairs: usize, memory: usize) {
        let pairs = 1 << pairs.min(memory / size_of::<[u64; 2]>()).max(256).ilog2();
        if pairs > self.0.len() {
            self.0 = Vec::new();
            self.0 = vec![[0; 2]; pairs];
        }
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let slot = self.0[self.index(hash)]
            .into_iter()
            .find(|&slot| slot != 0 && (slot ^ hash) >> CHECK_SHIFT == 0)?;
        Some(Entry {
            score: Score::from_bits((slot >> 22) as u16),
            depth: (slot >> 12 & TEN_BITS) as i32,
            best: ((slot >> 2 & TEN_BITS) as usize).checked_sub(1),
            bound: [Bound::AtLeast, Bound::AtMost, Bound::Exact][(slot & 3) as usize],
        })
    }

    pub(super) fn put(&mut self, hash: u64, entry: Entry) {
        let depth = (entry.depth.max(0) as u64).min(TEN_BITS);
        let slot = hash >> CHECK_SHIFT << CHECK_SHIFT
            | u64::from(entry.score.to_bits()) << 22
            | depth << 12
            | entry.best.map_or(0, |cell| cell as u64 + 1) << 2
            | entry.bound as u64;
        let index = self.index(hash);
        let [deeper, newer] = &mut self.0[index];
        if (*deeper ^ hash) >> CHECK_SHIFT == 0 {
            *deeper = slot;
        } else if depth >= *deeper >> 12 & TEN_BITS {
            *newer = std::mem::replace(deeper, slot);
        } else {
            *newer = slot;
        }
    }
}
