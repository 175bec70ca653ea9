//! Playing a program by a protocol and a [`plan`]. It gives a [`log`], and judges nothing.

mod answers;
mod dialogue;
mod game;
mod log;
mod observer;
mod plan;
mod screen;
pub mod situation;
mod survey;

pub use log::{Exchange, GameLog};
pub use observer::Observer;
pub use plan::{Aim, Plan, Second};
pub use survey::survey;
