//! A program under test, as the grader meets it: text comes out, and lines go in.

mod activity;
mod executable;
mod glyphs;
mod notes;
mod prompts;
mod run;
mod stage;
mod terminal;

pub use executable::Executable;
#[cfg(test)]
pub use run::Utterance;
pub use run::{Patience, Pause, Program, Run};
