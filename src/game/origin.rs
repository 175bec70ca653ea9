//! Where the mines of a game come from.

use std::path::PathBuf;

use crate::board::Cell;
use crate::generate::Start;

/// How much luck a game leaves after its first move. Each kind has its own records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    Plain,
    /// Logic alone clears the board.
    NoGuess,
    /// The mines move, so that only a mistake loses: see [`super::fair`].
    Fair,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Plain, Self::NoGuess, Self::Fair];

    /// The word for these rules in stored files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::NoGuess => "no-guess",
            Self::Fair => "fair",
        }
    }
}

/// How a random board is drawn once its first cell is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub seed: u64,
    pub start: Start,
    pub rules: Rules,
}

/// Where a game's mines came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Dealt(Deal),
    /// The mines came from a board file.
    File {
        path: PathBuf,
        first: Option<Cell>,
    },
    /// The mines were listed one by one.
    Listed,
}
