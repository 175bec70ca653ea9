//! The solver. It gets a [`Position`](crate::board::Position) or a way to open cells, never a
//! layout.

mod around;
mod contradiction;
mod count;
mod draw;
mod explain;
mod guess;
mod knowledge;
mod logic;
mod odds;
mod pair;
mod player;

pub use around::Around;
pub use contradiction::Contradiction;
pub use count::{Chance, Counter, FULL_BUDGET};
pub use draw::{NoDraw, draw_mines};
pub use explain::{
    Advice, CellHint, Consequence, End, Focus, Hint, Lesson, Link, Number, Pattern, Reason, Shape,
    Step, Technique, Total, Tutor, Walk,
};
pub use guess::{Effort, Motive, best as best_guess};
pub use knowledge::{At, Knowledge, State};
pub use logic::Logic;
pub use odds::Odds;
pub use player::play;

/// What `benches/lab` fits and compares players with. It is no part of the public API.
#[cfg(feature = "lab")]
pub mod lab {
    pub use super::count::{Counter, FULL_BUDGET, Goal};
    pub use super::guess::{Guess, Guesser, Strategy, features, weights};
    pub use super::knowledge::{At, Knowledge, State};
    pub use super::logic::Logic;
    pub use crate::random::Random;
}

#[cfg(test)]
mod tests;
