//! Laying mines at random.

mod no_guess;
mod repair;
mod start;
mod uniform;

use std::fmt;

pub use start::Start;

use crate::random::Random;
use crate::{Cell, Layout, Level};

impl Layout {
    /// The classic game's board for `seed`: uniform over all layouts, and the same on every
    /// platform and in every release.
    pub fn from_seed(level: Level, seed: u64) -> Self {
        uniform::draw(level, &[], &mut Random::new(seed))
    }
}

/// A kind of board that can be drawn again and again.
#[derive(Clone, Debug)]
pub struct Recipe {
    level: Level,
    first: Cell,
    spared: Vec<usize>,
}

/// Why no board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// Only this many cells may hold the mines.
    NoRoom(usize),
    /// Every layout was tried, and each needs a guess.
    AlwaysAGuess,
    /// The search for a no-guess board ran out of steps.
    NoneFound,
}

impl Recipe {
    /// `first` must be on the board.
    pub fn new(level: Level, start: Start, first: Cell) -> Result<Self, Unmet> {
        let spared = start.spared(level, first);
        if !start.fits(level, first) {
            return Err(Unmet::NoRoom(level.size().area() - spared.len()));
        }
        Ok(Self { level, first, spared })
    }

    /// A board drawn uniformly from all that keep the promise about the first cell.
    pub fn draw(&self, random: &mut Random) -> Layout {
        uniform::draw(self.level, &self.spared, random)
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRoom(cells) => write!(
                f,
                "the mines do not fit: an open start from that cell leaves {cells} cells for them"
            ),
            Self::AlwaysAGuess => {
                write!(f, "no such board exists: from that first cell, every layout needs a guess")
            }
            Self::NoneFound => write!(
                f,
                "no board that needs no guess was found within the work limit: try fewer mines or \
                 a smaller board"
            ),
        }
    }
}

impl std::error::Error for Unmet {}
