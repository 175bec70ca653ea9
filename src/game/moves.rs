//! The moves that a game's history and its saves hold.

use super::auto;
use crate::board::{Board, Cell, Cover, Outcome, Refusal, Size};

/// One step of a game, which one `desfazer` takes back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    Open(Cell),
    /// Toggles the flag on each of these cells.
    Flag(Vec<Cell>),
    /// Chords on these cells in turn.
    Chord(Vec<Cell>),
    /// Opens and flags all that single numbers settle. If it would only flag, the move is a
    /// [`Move::Flag`].
    Auto,
    /// Gives the game up. No move may follow it.
    Resign,
}

impl Move {
    /// The cells that the move names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Open(cell) => std::slice::from_ref(cell),
            Self::Flag(cells) | Self::Chord(cells) => cells,
            Self::Auto | Self::Resign => &[],
        }
    }

    /// Whether the move opens cells. Only such moves are counted and reviewed.
    pub fn opens_cells(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Chord(_) | Self::Auto)
    }

    /// Makes the move on `board`, with the mines as they lie.
    pub fn apply(&self, board: &mut Board) -> Result<Outcome, Refusal> {
        match self {
            Self::Open(cell) => board.open(*cell),
            Self::Flag(cells) => toggle_flags(board, cells),
            Self::Chord(cells) => {
                cells.iter().try_fold(board.outcome(), |_, &cell| board.chord(cell))
            }
            Self::Auto | Self::Resign if board.outcome() != Outcome::Playing => {
                Err(Refusal::GameOver)
            }
            Self::Auto => {
                auto::settle(board);
                Ok(board.outcome())
            }
            Self::Resign => Ok(board.outcome()),
        }
    }

    /// The weight of this move in the spacing of checkpoints. An `auto` reads the whole board, but
    /// counts for less than that, so that the covers are not copied after each one.
    pub fn replay_cost(&self, size: Size) -> usize {
        if *self == Self::Auto { size.area().div_ceil(128) } else { self.cells().len() }
    }
}

/// Toggles the flag on each cell, or on none if any of them cannot take one.
fn toggle_flags(board: &mut Board, cells: &[Cell]) -> Result<Outcome, Refusal> {
    for &cell in cells {
        if board.playable(cell)? == Cover::Open {
            return Err(Refusal::AlreadyOpen(cell));
        }
    }
    for &cell in cells {
        board.toggle_flag(cell)?;
    }
    Ok(board.outcome())
}
