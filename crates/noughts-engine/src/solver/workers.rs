//! What threads on one question tell each other, beyond the table.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::keys::Key;
use super::proof_numbers::ProofNumbers;
use super::question::{Role, Status};

/// Every thread searches from the root. They spread out by virtual proof numbers, which make a
/// position look harder while others are in it.
pub(super) struct Workers {
    /// How many threads are inside each position, by hash. A collision only misleads the choice.
    visitors: Box<[AtomicU8]>,
    status: OnceLock<Status>,
}

impl Workers {
    const COUNTERS: usize = 1 << 14;

    pub(super) fn new() -> Self {
        Self { visitors: bytemuck::zeroed_slice_box(Self::COUNTERS), status: OnceLock::new() }
    }

    fn counter(&self, key: Key) -> &AtomicU8 {
        &self.visitors[key.low as usize % Self::COUNTERS]
    }

    /// A move's proof number, raised for each thread that is in the position it leads to. The
    /// amounts were found by timing 4x8 and 4x9.
    pub(super) fn virtual_proof(&self, proof: u32, key: Key, mover: Role) -> u32 {
        let halves_each = match mover {
            Role::Attacker => 6,
            Role::Defender => 1,
        };
        let halves = 2 + halves_each * u32::from(self.counter(key).load(Relaxed));
        (proof.saturating_mul(halves) / 2).min(ProofNumbers::INFINITE)
    }

    pub(super) fn enter(&self, key: Key) {
        self.counter(key).fetch_add(1, Relaxed);
    }

    pub(super) fn leave(&self, key: Key) {
        self.counter(key).fetch_sub(1, Relaxed);
    }

    /// The first thread to settle the question ends it for all.
    pub(super) fn report(&self, status: Status) {
        if status != Status::Open {
            self.status.get_or_init(|| status);
        }
    }

    pub(super) fn status(&self) -> Option<Status> {
        self.status.get().copied()
    }
}
