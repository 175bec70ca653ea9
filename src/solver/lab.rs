//! What `benches/lab` fits and compares players with. It is no part of the public API.

pub use super::count::{Counter, FULL_BUDGET, Goal};
pub use super::guess::{Guess, Guesser, Strategy, features, weights};
pub use super::knowledge::{At, Knowledge, State};
pub use super::logic::Logic;
pub use crate::random::Random;
