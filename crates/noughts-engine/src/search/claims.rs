//! Which moves other threads are searching now, so that each takes a different one first. This is
//! Weill's ABDADA, in Kerrigan's simplified form.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Far more than the threads' paths hold, so two claims seldom share a slot.
const SLOTS: usize = 1 << 12;

/// A claim is only advice. If one is lost, two threads do the same work, and nothing else changes.
pub(super) struct Claims(Box<[AtomicU64]>);

/// A move that this thread is searching, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub(super) fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    /// Claims the move to `cell` from the position with that hash, unless another thread has it.
    pub(super) fn claim(&self, hash: u64, cell: usize) -> Option<Claim<'_>> {
        let key = hash.wrapping_add(cell as u64);
        let slot = &self.0[key as usize % SLOTS];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::Claims;

    #[test]
    fn a_move_is_taken_only_while_its_claim_lives() {
        let claims = Claims::new();
        let first = claims.claim(77, 5);
        assert!(first.is_some());
        assert!(claims.claim(77, 5).is_none());
        assert!(claims.claim(77, 5).is_none(), "a refusal frees nothing");
        assert!(claims.claim(77, 6).is_some());
        drop(first);
        assert!(claims.claim(77, 5).is_some());
    }
}
