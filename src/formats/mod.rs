//! The files that Campo Minado reads and writes. Content decides the format, never the name.
//!
//! [`board`] and [`position`] tell the formats apart, and each format has a file of its own.

mod board;
pub mod cells;
mod digits;
pub mod frame;
mod grid;
mod hex;
mod level;
mod link;
mod mbf;
pub mod mine;
mod pasted;
pub mod picture;
mod position;
mod source;
pub mod status;
mod tatham;
mod typed;
mod write;

pub use board::{BoardFile, Boards, read_board};
pub use grid::rows as grid_rows;
pub use position::Positions;
pub use source::{FileError, FileErrorKind, Source};
pub use write::Format;

#[cfg(test)]
mod tests;
