//! The files that Campo Minado reads and writes. Content decides the format, never the name.

mod board;
pub mod frame;
mod grid;
mod mbf;
mod source;

pub use board::read_board;
pub use source::{FileError, Source};

#[cfg(test)]
mod tests;
