//! Getting better: the review of a game, and drills on what it found missing.

mod drill;
mod exercise;
mod lesson;
mod quiz;
mod review;
mod topic;
mod wording;

pub use drill::drill;
pub use exercise::Exercise;
pub use lesson::{go_through, post_mortem};
pub use review::{Review, Verdict};
pub use topic::Topic;

#[cfg(test)]
mod tests;
