//! The solver's findings, for people: hints and proofs in words, and the map of chances.

pub mod heat_map;
mod prompt;
pub mod proof;
pub mod wording;

pub use prompt::{analysis, hint, probabilities};
