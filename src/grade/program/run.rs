//! What the grader needs of a program. A real process has it, and so has the tests' fake.

use std::time::Duration;

use super::runtime_error::RuntimeError;
use crate::grade::error::GradeError;

/// How long to wait for an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Timeout {
    /// The teacher's time limit.
    Full,
    /// Ten times the short timeout. This is for answers that are only our guess.
    Trial,
    /// A few times as long as the slowest answer so far. This lets play go on past an endless loop.
    Short,
}

/// A program that can be played any number of times.
pub trait Program {
    /// Starts a new game. Where we own the program's clock, the `seed` should fix all that it does.
    fn start(&self, seed: usize, timeout: Timeout) -> Result<Box<dyn Run + '_>, GradeError>;

    /// Whether we own the program's clock and seeds.
    fn has_our_clock(&self) -> bool;

    /// How much of its budget of time the program has used.
    fn elapsed(&self) -> Duration;

    /// Returns once the real clock's second has changed, and with it the seed of most programs.
    fn wait_for_a_new_second(&self);
}

/// One run of a program. Dropping it ends the run.
pub trait Run {
    /// Reads what the program writes until it waits or ends.
    fn listen(&mut self) -> Result<Output, GradeError>;

    fn type_line(&mut self, line: &str) -> Result<(), GradeError>;
}

/// What a program wrote in answer to one line.
pub struct Output {
    pub text: String,
    /// The runtime errors that did not stop the program.
    pub diagnostics: Vec<RuntimeError>,
    pub stop: StopReason,
}

/// Why a program stopped writing.
#[derive(Clone, Debug, PartialEq)]
pub enum StopReason {
    /// The program waits for a line.
    Waits,
    /// The program ended with this status. A status other than 0 is no fault by itself, since many
    /// return 1 after BOOM.
    Exited(i32),
    /// A ready program ended with this status, which is not 0. With no host inside it, we cannot
    /// tell whether that was a crash.
    Failed(i32),
    /// The program crashed or hung.
    BrokeDown(RuntimeError),
}
