//! A line-based Minesweeper that follows a classic Brazilian programming assignment.
//!
//! A [`Layout`] is the hidden matrix, and a [`Board`] is a game on it. A [`Position`] is what the
//! player sees of that, and all that [`Odds`], a [`Hint`] and [`autoplay()`] go by.
//!
//! ```
//! use campo_minado::{Board, Cell, Layout, Outcome, Size};
//!
//! let layout = Layout::new(Size::new(3, 3)?, [Cell::new(1, 1)])?;
//! let mut board = Board::new(layout);
//! assert_eq!(board.open(Cell::new(1, 2))?, Outcome::Playing);
//! assert_eq!(board.open(Cell::new(3, 3))?, Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(feature = "lab", allow(missing_docs, reason = "the lab reaches private types"))]

// The small game: the rules, the frame and the loop. Start here.
mod board;
mod classic;
mod render;

// What every game is built on.
mod console;
mod entry;
mod formats;
mod game;
mod generate;
mod random;
mod store;

// The solver, and its explanations.
mod coach;
mod solver;

// For players: `play`, `review`, `drill`, and `batalha-naval`.
mod naval;
mod play;
mod screen;
mod spoken;
mod trainer;

// For teachers: `check` and `grade`.
#[cfg_attr(not(unix), allow(unused, reason = "some of it serves only `grade`"))]
mod check;
#[cfg(unix)]
mod grade;
#[cfg_attr(not(unix), allow(unused, reason = "some of it serves only `grade`"))]
mod transcript;

// The command lines.
mod cli;

#[cfg(test)]
mod testing;

pub use board::{Board, BoardError, Cell, Layout, Level, Outcome, Position, Refusal, Size};
pub use cli::{batalha_naval_main, campo_minado_main};
pub use game::autoplay::autoplay;
pub use generate::NoBoard;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use solver::lab;
pub use solver::{Contradiction, Effort, Hint, Odds, Step, Technique};
