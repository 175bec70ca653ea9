//! A board size with its number of mines.

use super::size::{BoardError, Size};

/// The assignment's m, n and z: a size, and a number of mines that leaves a free cell.
///
/// ```
/// # use campo_minado::{Level, Size};
/// assert_eq!("expert".parse(), Ok(Level::new(Size::new(16, 30)?, 99)?));
/// assert_eq!("12x20/35".parse::<Level>()?.mines(), 35);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    size: Size,
    mines: usize,
}

impl Level {
    /// Refuses mines that would fill the board.
    pub fn new(size: Size, mines: usize) -> Result<Self, BoardError> {
        if mines < size.area() { Ok(Self { size, mines }) } else { Err(BoardError::TooManyMines) }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    pub(crate) fn free_cells(self) -> usize {
        self.size.area() - self.mines
    }

    /// The level with these rows, columns and mines.
    pub(crate) fn of([rows, cols, mines]: [usize; 3]) -> Result<Self, BoardError> {
        Self::new(Size::new(rows, cols)?, mines)
    }
}
