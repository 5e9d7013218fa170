//! The learned evaluation for five in a row: an efficiently updatable neural network (NNUE), after
//! Jin, Duan and Hang's Mixnet.
//!
//! Each [`Stretch`] of nine cells has a vector, as each side sees it. A cell's features are the
//! clipped sum of the four stretches through it, so a move changes only 33 cells. The [`Head`] turns
//! the board's total into a score, and into a way to rate each cell as a move.

#![cfg_attr(
    not(feature = "unstable"),
    expect(unreachable_pub, dead_code, reason = "the trainer uses these, through `parts`")
)]

mod accumulator;
mod cues;
mod head;
#[cfg(feature = "unstable")]
mod observation;
mod stretch;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use byteorder::{ByteOrder, LittleEndian};
use noughts_core::Rules;

pub(super) use self::accumulator::{Accumulator, evaluate, rate_moves};
use self::head::Head;
use self::stretch::{ROWS, Role, Stretch};

/// What the trainer needs.
#[cfg(feature = "unstable")]
pub mod parts {
    pub use super::cues::{MoveCues, Situation};
    pub use super::head::{
        FEATURES, HIDDEN, Head, LARGEST_MOVE_WEIGHT, Layer, POLICY, Thought, squash_slope,
    };
    pub use super::observation::Observation;
    pub use super::stretch::{ROWS, Role, Stretch, Stretches, THRESHOLD_ROW};
    pub use super::{CEILING, CHANNELS, Network, ONE};
}

/// How many features a cell has, as one side sees it.
pub const CHANNELS: usize = 32;

/// Features are whole numbers, and this stands for 1.
pub const ONE: i16 = 64;

/// No feature is larger.
pub const CEILING: i16 = 4 * ONE - 1;

/// A network's weights. The `train` example fits them to self-play, and writes `network.bin`.
pub struct Network {
    rows: Vec<[i8; CHANNELS]>,
    head: Head,
}

impl Network {
    /// On a narrower board, the edges matter more than in any game that it has learned from.
    const SHORTEST_SIDE: usize = 9;

    /// Whether it has learned games like this one.
    pub fn knows(rules: Rules) -> bool {
        let size = rules.size();
        rules.in_a_row() == stretch::IN_A_ROW && size.rows().min(size.cols()) >= Self::SHORTEST_SIDE
    }

    /// The one that the engine plays with.
    pub fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("../../../generated/network.bin"));
            Arc::new(network.expect("the trainer wrote every weight"))
        });
        Arc::clone(&TRAINED)
    }

    /// Reads the rows, a signed byte for each weight, and then the head, as little-endian `f32`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, mut rest) = bytes.split_at_checked(ROWS * CHANNELS)?;
        let mut head = Head::ZERO;
        for numbers in head.numbers() {
            LittleEndian::read_f32_into(rest.split_off(..size_of_val(numbers))?, numbers);
        }
        rest.is_empty().then(|| Self { rows: bytemuck::cast_slice(rows).to_vec(), head })
    }

    /// The vector of a stretch for the side whose marks come first in it.
    fn embed(&self, stretch: Stretch, role: Role) -> [i16; CHANNELS] {
        stretch.rows(role).fold([0; CHANNELS], |sum, row| {
            std::array::from_fn(|channel| sum[channel] + i16::from(self.rows[row][channel]))
        })
    }
}
