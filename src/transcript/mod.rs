//! Reading another program's lines as turns and boards, whatever its wording and its look.
//!
//! [`parse`] makes a [`turn`] of what lies between two prompts, and each turn holds its
//! [`drawing`]s. The program's [`style`] finds their cells, and its [`legend`] says what those
//! hold. [`script`] finds what was typed. Every guess about the meaning of a word is in
//! [`vocabulary`].

mod drawing;
mod game_boards;
mod games;
mod legend;
mod moves;
mod parse;
mod script;
mod set_up;
mod signs;
mod style;
pub mod turn;
pub mod vocabulary;

pub use drawing::{Drawing, Grid, SizeMismatch};
pub use game_boards::GameBoards;
pub use games::games;
pub use legend::{Legend, Unknown};
pub use moves::{ShownGame, ShownMove, shown_games};
pub use parse::{Output, Transcript, read};
pub use script::{Script, Typed};
pub use set_up::Questions;
pub use signs::{is_a_count, spelled};
pub use style::Style;
pub use turn::{MAX_BYTES, MAX_LINES, Turn};
