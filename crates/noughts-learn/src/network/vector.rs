//! The one shape of number that the network is made of.

use std::array;

pub(super) const CHANNELS: usize = 32;

/// Every operation is lane by lane and in a fixed order, so the compiler can use whatever vector
/// instructions there are, and the result is the same with any.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [f32; CHANNELS]);

impl Vector {
    pub(super) const ZERO: Self = Self([0.0; CHANNELS]);

    #[inline(always)]
    pub(super) fn zip(&self, other: &Self, join: impl Fn(f32, f32) -> f32) -> Self {
        let mut joined = *self;
        for lane in 0..CHANNELS {
            joined.0[lane] = join(self.0[lane], other.0[lane]);
        }
        joined
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        *self = self.zip(other, |a, b| a + b);
    }

    #[inline(always)]
    pub(super) fn add_scaled(&mut self, other: &Self, scale: f32) {
        *self = self.zip(other, |a, b| a + b * scale);
    }

    #[inline(always)]
    pub(super) fn max(&self, other: &Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn relu(&self) -> Self {
        self.max(&Self::ZERO)
    }

    /// Takes a gradient back through the [`relu`](Self::relu) that gave `output`.
    #[inline(always)]
    pub(super) fn through_relu(&self, output: &Self) -> Self {
        self.zip(output, |slope, output| if output > 0.0 { slope } else { 0.0 })
    }

    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        let products = self.zip(other, |a, b| a * b).0;
        let mut sums = [0.0; 8];
        for chunk in products.as_chunks::<8>().0 {
            sums = array::from_fn(|lane| sums[lane] + chunk[lane]);
        }
        let halves: [f32; 4] = array::from_fn(|lane| sums[lane] + sums[lane + 4]);
        (halves[0] + halves[2]) + (halves[1] + halves[3])
    }
}
