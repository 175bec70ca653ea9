//! The shape of a board, and the cells on it.

use std::fmt;

/// A place on a board, counted from 1 as players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// `ROW,COL`, as command lines and saved games spell a cell.
    pub(crate) fn compact(self) -> String {
        format!("{},{}", self.row, self.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The rows and columns of a board, each from 1 to 5000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    pub(crate) const MAX_SIDE: usize = 5000;

    /// Refuses a side outside 1 to 5000.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        match (rows, cols) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Ok(Self { rows, cols }),
            _ => Err(BoardError::BadSide),
        }
    }

    /// How many rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Cell { row, col }))
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.cols).contains(&cell.col)
    }

    /// Where a cell of this board sits in a row-by-row vector.
    pub(crate) fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        (cell.row - 1) * self.cols + cell.col - 1
    }

    /// The inverse of [`Size::index`].
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols + 1, index % self.cols + 1)
    }

    /// The up to eight cells that touch `cell`, row by row.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        (cell.row - 1..cell.row + 2)
            .flat_map(move |row| (cell.col - 1..cell.col + 2).map(move |col| Cell { row, col }))
            .filter(move |&other| other != cell && self.contains(other))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Why a board cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is outside 1 to 5000.
    BadSide,
    /// No free cell would be left.
    TooManyMines,
    /// The cell is outside a board of this size.
    OffBoard(Cell, Size),
    /// The cell was named twice.
    Repeated(Cell),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSide => write!(f, "each side must be from 1 to {}", Size::MAX_SIDE),
            Self::TooManyMines => write!(f, "too many mines: at least one cell must be free"),
            Self::OffBoard(cell, size) => write!(f, "{cell} is off the {size} board"),
            Self::Repeated(cell) => write!(f, "{cell} is named twice"),
        }
    }
}

impl std::error::Error for BoardError {}
