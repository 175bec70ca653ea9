//! Judging another program's Minesweeper from its output.
//!
//! The [`referee`] takes one reply at a time, and holds its drawings to the [`rules`] and to the
//! frame's [`looks`]. [`recorded`] feeds it from a transcript, and `grade` from the log of a game.

pub mod cause;
mod heard;
mod last_move;
mod looks;
mod phrasing;
mod problem;
mod recorded;
mod referee;
mod report;
mod rule;
mod rules;
mod truth;
pub mod wording;

pub use looks::our_frame;
pub use phrasing::Opening;
pub use problem::{Axis, Breach, Finding, Gap, Problem};
pub use recorded::{NOTE, check};
pub use referee::{Referee, Reply, Then};
pub use report::Report;
pub use rule::{Reach, Rule};

#[cfg(test)]
pub mod tests;
