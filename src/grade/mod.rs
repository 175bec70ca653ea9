//! Grading students' programs.
//!
//! A submission goes through these modules:
//!
//! 1. [`submission`] finds the student, and copies the files that were handed in.
//! 2. [`build`] turns those into a [`program`] to run, or into the compiler's message.
//! 3. [`examine`] plays the program until there is a verdict, or a doubt that rules one out.
//! 4. [`rubric`] turns the verdict and the teacher's costs into a mark, a suggestion or neither.
//! 5. [`report`] writes the marks in one of several formats.
//!
//! The [`grader`] takes one student through the first three, and gives an [`assessment`]. Every
//! process that could meet a student's file runs in the [`sandbox`].
//!
//! # The loop
//!
//! Examining is a loop of three modules. [`learn`] finds a protocol: how to type to the program,
//! and how to read its screen. [`observe`] plays a game by that protocol, and gives its log.
//! [`judge`] finds the faults in the log. A fault may only mean that our protocol is wrong, so
//! `learn` then tries other protocols on the same game. If one does better it is kept, and games
//! are judged again by it. A fault is charged only if it survives that, and shows again in a
//! replay.
//!
//! # Words for what is wrong
//!
//! - A **violation** is a way to break the game's rules that shows on the screen. A **runtime
//!   error** is a crash, a hang or a bad index. Each is a *kind* of fault.
//! - A **fault** is one of those at a line of one game, with its severity. A **logic fault** is any
//!   fault that is about more than the looks.
//! - A **charge** groups the faults that seem to have the same cause, and keeps an example of each.
//!   It costs once. One bug can still lead to several charges, so the [`rubric`] only suggests the
//!   mark of a program that has several costly ones.
//! - A **doubt** is a reason not to trust our own reading of the games. It gives no mark.
//! - A **grade error** stopped us before any game. It is the submission's, or the grader's own.
//!
//! An **idle guess** is one that should change nothing: a repeat, or a guess off the board. An
//! **extra prompt** is any line but the guess prompt at which a game waits, such as a menu.

pub mod assessment;
pub mod build;
mod error;
mod examine;
pub mod grader;
mod judge;
mod learn;
mod observe;
mod program;
pub mod report;
pub mod rubric;
pub mod sandbox;
pub mod submission;

#[cfg(test)]
mod tests;
