//! A program under test, as the grader meets it: text comes out, and lines go in.

mod activity;
mod executable;
mod glyphs;
mod notes;
mod prompts;
mod run;
pub mod runtime_error;
mod terminal;
mod workdir;

pub use executable::Executable;
#[cfg(test)]
pub use run::Output;
pub use run::{Program, Run, StopReason, Timeout};
