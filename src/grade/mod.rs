//! Marking students' programs. Each stage returns plain data, and knows nothing of the next.
//!
//! 1. [`submission`]: a path or an archive gives the student, and a copy of the files handed in.
//! 2. [`build`]: those give a program to run, or the compiler's message.
//! 3. [`live`]: playing the program gives a [`verdict`], which is facts with no points.
//! 4. [`rubric`]: the verdict and the teacher's costs give a mark, or none.
//! 5. [`report`]: the marks are written in one of several forms.
//!
//! The [`grader`] takes one student through the first three, and every process that they start
//! goes through the [`sandbox`].

pub mod assessment;
pub mod build;
mod code;
pub mod grader;
pub mod interrupt;
mod live;
mod mishap;
mod obstacle;
pub mod report;
pub mod rubric;
pub mod sandbox;
pub mod submission;
mod verdict;

#[cfg(test)]
mod tests;
