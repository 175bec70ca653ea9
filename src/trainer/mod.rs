//! Getting better: the review of a game, and drills on what it found missing.

mod cause;
mod drill;
mod exercise;
mod lesson;
mod loss;
mod quiz;
mod review;
mod three_bv;
mod topic;
mod trivial_deductions;
mod wording;

pub use drill::Drill;
pub use exercise::Exercise;
pub use lesson::go_through;
pub use loss::Loss;
pub use review::{MoveVerdict, Review};
pub use topic::Topic;
pub use wording::review::fewest_moves;
pub use wording::rules;

#[cfg(test)]
mod tests;
