//! Marking students' programs. Each stage returns plain data, and knows nothing of the next.
//!
//! 1. [`submission`]: a path gives the student, and the files handed in.
//! 2. [`build`]: the [`sources`] give a program to run, or the compiler's message.
//! 3. [`live`]: playing the program gives a [`verdict`], which is facts with no points.
//! 4. [`rubric`]: the verdict and the teacher's costs give a mark.
//! 5. [`report`]: the marks are written in one of several forms.
//!
//! [`work`] takes one student through the first three.

pub mod build;
mod code;
mod live;
pub mod outcome;
mod process;
pub mod report;
pub mod rubric;
pub mod runner;
mod sources;
pub mod submission;
mod verdict;
pub mod work;

pub use process::{catch_signals, most_at_once, temporary_folder};

#[cfg(test)]
mod tests;
