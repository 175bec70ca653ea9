//! The files that Campo Minado reads and writes. Content decides the format, never the name.

mod board;
pub mod cells;
pub mod frame;
mod grid;
mod mbf;
pub mod picture;
mod position;
mod source;
pub mod status;

pub use board::{Boards, Format, read_board};
pub use grid::rows as grid_rows;
pub use position::Positions;
pub use source::{FileError, Source};

#[cfg(test)]
mod tests;
