//! What the grader needs of any program, real or pretended.

use std::time::Duration;

use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;

/// How long an answer is waited for.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Full,
    /// A few times as long as its slowest answer so far. This lets play go on past an endless loop.
    Brief,
}

pub trait Program {
    /// Starts it afresh. Where we own its clock, the `seed` should fix all that it does.
    fn start(&self, seed: usize, patience: Patience) -> Result<Box<dyn Run + '_>, Setback>;

    fn has_our_clock(&self) -> bool;

    /// How much of its time it has used.
    fn elapsed(&self) -> Duration;

    /// Returns once the real clock's second has changed, and with it the seed of most programs.
    fn wait_for_a_new_second(&self);
}

/// One run of a program. Dropping it ends the run.
pub trait Run {
    /// All that the program does until it stops.
    fn listen(&mut self) -> Result<Utterance, Setback>;

    fn type_line(&mut self, line: &str) -> Result<(), Setback>;
}

pub struct Utterance {
    pub text: String,
    /// What went wrong on the way, and did not stop it.
    pub slips: Vec<Mishap>,
    pub stop: Pause,
}

/// Why a program wrote no more.
#[derive(Clone, Debug, PartialEq)]
pub enum Pause {
    /// It waits for a line.
    Waits,
    /// It ended with this status. One other than 0 is no fault by itself: many return 1 after BOOM.
    Exited(i32),
    /// The same, not 0, for a program in which we have no host to tell us of a crash.
    Failed(i32),
    BrokeDown(Mishap),
}
