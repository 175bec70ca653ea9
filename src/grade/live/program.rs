//! A program under test, as the grader meets it.

use std::io;
use std::time::Duration;

use crate::check::Death;

/// What one game may write.
pub const MOST_OUTPUT: usize = 1 << 20;

pub trait Program {
    /// Starts it afresh.
    fn start(&self) -> Result<Box<dyn Run>, Trouble>;

    /// How long it has been under test.
    fn elapsed(&self) -> Duration;

    /// Returns once `time(NULL)` has changed, and with it the seed of most programs.
    fn wait_for_a_new_second(&self);
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// The file is no program that this system runs. It holds the system's reason.
    #[error("{0}")]
    Unstartable(String),
    /// The grader's own trouble, which must cost no student a point.
    #[error(transparent)]
    Grader(#[from] io::Error),
}

/// One run of a program. Dropping it ends the run.
pub trait Run {
    /// All that the program writes until it stops.
    fn listen(&mut self) -> io::Result<(Vec<u8>, Stop)>;

    fn type_line(&mut self, line: &str) -> io::Result<()>;
}

/// Why a program wrote no more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// It waits for a line.
    Waits,
    Ended(Death),
    /// It neither read nor ended within the time limit.
    Hung,
    /// It passed [`MOST_OUTPUT`].
    Flooded,
}
