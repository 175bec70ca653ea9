//! What both games share: lines in, text out, and the language.

mod clock;
mod dialogue;
mod editor;
pub mod lang;
mod lines;
mod private;
pub mod terminal;
pub mod text;

pub use clock::Clock;
pub use dialogue::{Console, Settings};
pub use lang::Lang;
pub(crate) use lang::say;
pub use lines::{Line, Lines};
