//! The solver's findings, for people: hints and proofs in words, and the map of chances.

mod abridge;
mod answer;
mod closeup;
pub mod heat_map;
mod phrases;
mod prompt;
pub mod proof;
mod walk;
pub mod wording;

pub use answer::{Coach, MAX_LINES};
pub use prompt::{Lessons, Request};

#[cfg(test)]
mod tests;
