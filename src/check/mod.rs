//! Judging another program's Minesweeper from its output.
//!
//! The [`referee`] takes one [`turn`] at a time, and holds each [`drawing`] to the [`rules`].
//! [`recorded`] feeds it from a [`transcript`] and its [`script`], and [`live`] from a running
//! program.

mod drawing;
mod heard;
mod last_move;
#[cfg_attr(not(unix), allow(unused, reason = "no program can be played here"))]
pub mod live;
mod moves;
mod phrasing;
mod problem;
mod questions;
mod recorded;
mod referee;
mod report;
mod rules;
mod script;
mod transcript;
mod turn;
pub mod wording;

pub use moves::{ShownMove, moves};
pub use problem::{Finding, Problem, Rule};
pub use recorded::check;
pub use transcript::MOST_BYTES;

#[cfg(test)]
mod tests;
