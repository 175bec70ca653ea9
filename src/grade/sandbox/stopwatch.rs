//! Timing a program by the time in which we watched it.

use std::time::{Duration, Instant};

/// A longer gap between two looks means that the grader was stopped, or that the machine slept.
const LONGEST_GAP: Duration = Duration::from_millis(250);

/// A stopwatch that does not count the time in which the grader was stopped.
pub struct Stopwatch {
    last_look: Instant,
    watched: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_look: Instant::now(), watched: Duration::ZERO }
    }

    /// The time so far. It must be called often, since a long gap between calls is cut short.
    pub fn look(&mut self) -> Duration {
        self.look_at(Instant::now())
    }

    fn look_at(&mut self, now: Instant) -> Duration {
        self.watched += (now - std::mem::replace(&mut self.last_look, now)).min(LONGEST_GAP);
        self.watched
    }
}

#[test]
fn time_in_which_nobody_looked_does_not_count() {
    let mut stopwatch = Stopwatch::start();
    let start = stopwatch.last_look;
    let times =
        [20, 15_020, 15_040].map(|millis| stopwatch.look_at(start + Duration::from_millis(millis)));
    assert_eq!(times.map(|time| time.as_millis()), [20, 270, 290]);
}
