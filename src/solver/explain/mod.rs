//! Proofs that a person can follow: one file a technique, and the search for the easiest.

mod cases;
mod chain;
mod hint;
mod mine_count;
mod pair;
mod prover;
mod single;
mod step;
mod tutor;

pub use hint::{Advice, Hint};
pub use step::{Link, Number, Reason, Step, Technique};
pub use tutor::{Lesson, Tutor};
