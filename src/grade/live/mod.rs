//! Finding out what a program does by playing it.
//!
//! At the [`table`] its [`manner`] is learnt. The [`examiner`] then makes a [`plan`] for each [`game`], until it
//! has seen every [`situation`] and judged the [`fairness`] of the mines.

mod activity;
mod dialogue;
mod examiner;
mod fairness;
mod game;
mod leak;
mod manner;
mod plan;
mod program;
mod prompts;
mod record;
mod situation;
mod table;
mod terminal;

pub use examiner::examine;
#[cfg(test)]
pub use program::{Program, Run, Stop, Trouble};
pub use terminal::Executable;
