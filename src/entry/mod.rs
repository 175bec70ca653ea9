//! From a typed line to a guess or a command, for every loop.

mod answers;
mod command;
pub mod commands;
mod verb;
pub mod wording;

pub use answers::{Answer, Answers, Entry};
pub use command::Command;
pub use verb::Verb;
