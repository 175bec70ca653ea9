//! Finding out what a program does by playing it.
//!
//! Its [`manner`] is learnt in a first [`meeting`]. The [`examiner`] then makes a [`plan`] for each [`game`],
//! until it has seen every [`situation`] and judged the [`fairness`] of the mines.

mod activity;
mod answers;
mod asides;
mod dialogue;
mod examiner;
mod executable;
mod fairness;
mod game;
mod glyphs;
mod leak;
mod manner;
mod meeting;
mod notes;
mod plan;
mod program;
mod prompts;
mod record;
mod screen;
mod situation;
mod stage;
mod table;
mod terminal;

pub use examiner::examine;
pub use executable::Executable;
#[cfg(test)]
pub use program::{Pause, Program, Run, Utterance};
