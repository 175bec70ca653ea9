//! Grading a program by playing it.
//!
//! The [`examiner`] makes a [`plan`] for each [`game`], until it has seen every [`situation`] and
//! judged the [`fairness`] of the mines. The [`verdict`] gives the score.

#[cfg(unix)]
mod activity;
mod dialogue;
mod examiner;
mod fairness;
mod game;
mod plan;
mod program;
mod record;
pub mod reports;
mod situation;
#[cfg(unix)]
mod terminal;
mod verdict;
pub mod wording;

pub use examiner::grade;
#[cfg(unix)]
pub use terminal::{Executable, INTERRUPTED};
pub use verdict::Verdict;

#[cfg(test)]
mod tests;
