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

mod autoplay;
mod board;
#[cfg_attr(not(unix), allow(unused, reason = "some of it serves only `grade`"))]
mod check;
mod classic;
mod cli;
mod coach;
mod console;
mod entry;
mod extras;
mod fair;
mod formats;
mod game;
mod generate;
#[cfg(unix)]
mod grade;
mod naval;
mod play;
mod random;
mod render;
mod scene;
mod screen;
mod solver;
mod spoken;
mod store;
#[cfg(test)]
mod testing;
mod trainer;
#[cfg_attr(not(unix), allow(unused, reason = "some of it serves only `grade`"))]
mod transcript;

pub use autoplay::autoplay;
pub use board::{Board, BoardError, Cell, Layout, Level, Outcome, Position, Refusal, Size};
pub use cli::{batalha_naval_main, campo_minado_main};
pub use generate::NoBoard;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use solver::lab;
pub use solver::{Contradiction, Effort, Hint, Odds, Step, Technique};
