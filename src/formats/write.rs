//! The forms in which boards are written.

use std::io::{self, Write};

use super::{grid, hex, mbf};
use crate::board::{Layout, Size};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Rows of * (mine) and . (free)
    Grid,
    /// The binary format of Minesweeper Arbiter
    Mbf,
    /// The same bytes, as hex pairs
    MbfHex,
}

impl Format {
    /// Refuses a size that the format cannot hold.
    pub fn holds(self, size: Size) -> Result<(), String> {
        if self != Self::Grid && size.rows().max(size.cols()) > usize::from(u8::MAX) {
            return Err(format!("MBF holds at most 255 cells a side, and the board is {size}"));
        }
        Ok(())
    }

    /// What goes between two boards.
    pub fn separator(self) -> &'static [u8] {
        if self == Self::Mbf { b"" } else { b"\n" }
    }

    pub fn write(self, out: &mut dyn Write, layout: &Layout) -> io::Result<()> {
        self.holds(layout.size()).map_err(io::Error::other)?;
        match self {
            Self::Grid => grid::rows(layout).try_for_each(|row| writeln!(out, "{row}")),
            Self::Mbf => out.write_all(&mbf::bytes(layout)),
            Self::MbfHex => writeln!(out, "{}", hex::pairs(layout)),
        }
    }
}
