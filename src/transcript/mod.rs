//! Reading another program's lines as turns and pictures, whatever its wording and its look.
//!
//! [`cutting`] makes a [`turn`] of what lies between two prompts, and each holds its [`drawing`]s.
//! Its [`style`] finds their cells, and its [`legend`] says what they hold. [`script`] finds what was
//! typed, as the [`set_up`] asked for it.
//! Every guess about the meaning of a word is in [`vocabulary`].

mod cutting;
mod drawing;
mod games;
mod legend;
mod moves;
mod script;
mod set_up;
mod showing;
mod signs;
mod style;
pub mod turn;
pub mod vocabulary;

pub use cutting::{Output, Transcript, read};
pub use drawing::{Drawing, Grid, Misfit};
pub use games::games;
pub use legend::{Legend, Unknown};
pub use moves::{ShownGame, ShownMove, shown_games};
pub use script::{Script, Typed};
pub use set_up::Questions;
pub use showing::Showing;
pub use signs::spelled;
pub use style::Style;
pub use turn::{MOST_BYTES, MOST_LINES, Turn};
