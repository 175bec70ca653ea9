//! A program under test, as the grader meets it.

use std::io;

use crate::check::problem::Death;

/// What one game may write.
pub const MOST_OUTPUT: usize = 1 << 20;

pub trait Program {
    /// Starts it afresh.
    fn start(&self) -> io::Result<Box<dyn Run>>;

    /// Returns once `time(NULL)` has changed, and with it the seed of most programs.
    fn wait_for_a_new_second(&self);
}

/// One run of a program. Dropping it ends the run.
pub trait Run {
    /// All that the program writes until it stops.
    fn listen(&mut self) -> io::Result<(Vec<u8>, Stop)>;

    fn type_line(&mut self, line: &str) -> io::Result<()>;
}

/// Why a program wrote no more.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "no program is run here"))]
pub enum Stop {
    /// It waits for a line.
    Waits,
    Ended(Death),
    /// It neither read nor ended within the time limit.
    Hung,
    /// It passed [`MOST_OUTPUT`].
    Flooded,
}
