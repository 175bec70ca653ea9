//! Judging another program's Minesweeper from its output.
//!
//! The [`referee`] takes one reply at a time. It holds each board to the game's [`board_checks`]
//! and to the frame's [`frame_style`], and reports a [`finding`] for each violation. [`recorded`]
//! feeds it from a transcript, and `grade` from the log of a game.

mod board_checks;
pub mod cause;
mod finding;
mod fixed_lines;
mod frame_style;
mod known_mines;
mod last_move;
mod messages;
mod recorded;
mod referee;
mod report;
mod rule;
pub mod wording;

pub use finding::{Axis, Finding, FindingKind, TranscriptError, Violation};
pub use fixed_lines::GameStart;
pub use frame_style::our_frame;
pub use messages::form as sentence_form;
pub use recorded::{NOTE, check};
pub use referee::{NextAction, Referee, Reply};
pub use report::Report;
pub use rule::{Rule, Scope};

#[cfg(test)]
pub mod tests;
