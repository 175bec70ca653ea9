//! Time between the player's entries.

use std::time::{Duration, Instant};

/// Measures the time that a player takes.
pub enum Clock {
    /// Real time. Holds the instant of the last reading.
    Wall(Instant),
    /// The same time at every reading, so that a transcript can be repeated.
    Ticking(Duration),
}

impl Clock {
    pub fn wall() -> Self {
        Self::Wall(Instant::now())
    }

    /// The time since the last reading, in whole milliseconds as a save keeps it.
    pub fn lap(&mut self) -> Duration {
        match self {
            Self::Wall(last) => {
                let lap = Duration::from_millis(last.elapsed().as_millis() as u64);
                *last += lap;
                lap
            }
            Self::Ticking(tick) => *tick,
        }
    }
}
