//! Playing a program by a [`protocol`] and a [`plan`]. This gives a [`log`], and judges nothing.

mod answers;
mod dialogue;
mod game;
mod locate_mines;
mod log;
mod observer;
mod plan;
pub mod protocol;
mod screen;
pub mod situation;

pub use locate_mines::locate_mines;
pub use log::{Answered, Exchange, GameLog};
pub use observer::{Observer, Spent};
pub use plan::{Goal, ListedGuess, Plan, StartTime};
