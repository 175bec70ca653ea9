//! Proofs that a person can follow: one file a technique, and the search for the easiest.

mod cases;
mod cell;
mod chain;
mod hint;
mod mine_count;
mod pair;
mod pattern;
mod proof;
mod prover;
mod single;
mod step;
mod tutor;
mod walk;

pub use cell::CellHint;
pub use hint::{Advice, Focus, Hint};
pub use pattern::{Pattern, Shape};
pub use step::{Link, Number, Reason, Step, Technique, Total};
pub use tutor::{Lesson, Tutor};
pub use walk::{Consequence, End, Walk};
