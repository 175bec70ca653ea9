//! Marking students' programs. Each stage returns plain data, and knows nothing of the next.
//!
//! 1. [`submission`]: a path or an archive gives the student, and a copy of the files handed in.
//! 2. [`build`]: those give a [`program`] to run, or the compiler's message.
//! 3. [`learn`]: experiments give its [`protocol`], which says how to talk to it.
//! 4. [`observe`]: the protocol and a plan give a game's log. The [`campaign`] makes the plans.
//! 5. [`judge`]: the logs give a [`verdict`], which is facts with no points, or else a [`doubt`].
//! 6. [`rubric`]: the verdict and the teacher's costs give a mark, or none.
//! 7. [`report`]: the marks are written in one of several forms.
//!
//! The [`examiner`] takes one program through 3 to 5, and the [`grader`] one student through 1 to 5.
//! Every process that they start goes through the [`sandbox`].

pub mod assessment;
pub mod build;
mod campaign;
mod code;
mod controls;
mod doubt;
mod examiner;
pub mod grader;
pub mod interrupt;
mod judge;
mod learn;
mod mishap;
mod observe;
mod obstacle;
mod program;
mod protocol;
pub mod report;
pub mod rubric;
pub mod sandbox;
pub mod submission;
mod verdict;

#[cfg(test)]
mod tests;
