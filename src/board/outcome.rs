//! What a move leads to, or why it was not made.

use super::size::Cell;

/// Where a game stands.
///
/// ```
/// # use campo_minado::{Board, Cell, Layout, Outcome, Size};
/// let mine = Cell::new(1, 1);
/// let mut board = Board::new(Layout::new(Size::new(2, 2)?, [mine])?);
/// assert_eq!(board.open(mine)?, Outcome::Lost(mine));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Free cells remain closed.
    Playing,
    /// Every free cell is open.
    Won,
    /// The mine in this cell was opened.
    Lost(Cell),
}

/// Why a move was not made. A refused move changes nothing.
///
/// ```
/// # use campo_minado::{Board, Cell, Layout, Refusal};
/// let mut board = Board::new(Layout::from_seed("beginner".parse()?, 1));
/// assert_eq!(board.open(Cell::new(10, 1)), Err(Refusal::OffBoard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is outside the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell is already open.
    #[error("{0} is already open")]
    AlreadyOpen(Cell),
    /// The cell has a flag, which protects it.
    #[error("{0} is flagged")]
    Flagged(Cell),
    /// A chord needs an open cell.
    #[error("{0} is not open")]
    NotOpen(Cell),
    /// A chord needs as many flags around the cell as its number.
    #[error("the flags around {0} differ from its number")]
    FlagsDiffer(Cell),
    /// A chord found no closed, unflagged neighbour.
    #[error("nothing is left to open around {0}")]
    NothingToOpen(Cell),
    /// The game is already won or lost.
    #[error("the game is over")]
    GameOver,
}
