//! Boards with a promise: a safe start, an open one, or no need to guess.

mod no_guess;
mod recipe;
mod repair;
mod start;

pub use recipe::{NoBoard, Recipe};
pub use start::Start;
