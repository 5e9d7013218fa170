//! Where a host gets the time that it tells its session.

use std::time::Duration;

use noughts_core::Milliseconds;
use web_time::Instant;

/// Measures time in laps, natively or in a browser. Setting the system's clock does not move it.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    lap_began: Instant,
}

impl Stopwatch {
    /// Begins the first lap.
    pub fn start() -> Self {
        Self { lap_began: Instant::now() }
    }

    /// How long the present lap has lasted.
    pub fn elapsed(&self) -> Milliseconds {
        self.lap_began.elapsed().as_millis().try_into().unwrap_or(Milliseconds::MAX)
    }

    /// Ends the lap, and returns its length. Part of a millisecond is carried into the next.
    pub fn lap(&mut self) -> Milliseconds {
        let length = self.elapsed();
        self.lap_began += Duration::from_millis(length.into());
        length
    }
}
