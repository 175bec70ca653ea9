//! A kind of board, and why none may exist.

use super::start::Start;
use crate::board::{Cell, Layout, Level};
use crate::random::Random;

/// A level and a promise about its first cell, from which any number of boards can be drawn.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(super) level: Level,
    pub(super) first: Cell,
    pub(super) spared: Vec<usize>,
}

/// Why no board was made.
///
/// ```
/// # use campo_minado::{Cell, Layout, NoBoard};
/// let crowded = Layout::no_guess("3x3/1".parse()?, Cell::new(2, 2), 1);
/// assert_eq!(crowded, Err(NoBoard::NoRoom(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoBoard {
    /// The first cell is outside the board.
    #[error("the first cell is off the board")]
    OffBoard,
    /// Only this many cells may hold the mines.
    #[error("the mines do not fit: an open start from that cell leaves {0} cells for them")]
    NoRoom(usize),
    /// Every layout was tried, and each needs a guess.
    #[error("no such board exists: from that first cell, every layout needs a guess")]
    AlwaysAGuess,
    /// The search for a no-guess board ran out of steps.
    #[error(
        "no board that needs no guess was found within the work limit: try fewer mines or a \
         smaller board"
    )]
    NoneFound,
}

impl Recipe {
    pub fn new(level: Level, start: Start, first: Cell) -> Result<Self, NoBoard> {
        if !level.size().contains(first) {
            return Err(NoBoard::OffBoard);
        }
        let spared = start.spared(level, first);
        if !start.fits(level, first) {
            return Err(NoBoard::NoRoom(level.size().area() - spared.len()));
        }
        Ok(Self { level, first, spared })
    }

    /// A board drawn uniformly from all that keep the promise about the first cell.
    pub fn draw(&self, random: &mut Random) -> Layout {
        Layout::random(self.level, &self.spared, random)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{layout, level};

    #[test]
    fn a_safe_start_spares_one_cell_and_an_open_start_nine() {
        let first = Cell::new(2, 3);
        let drawn =
            |name, start| Recipe::new(level(name), start, first).unwrap().draw(&mut Random::new(1));
        assert_eq!(drawn("3x5/14", Start::Safe), layout("***** **.** *****"));
        assert_eq!(drawn("3x5/6", Start::Open), layout("*...* *...* *...*"));
    }
}
