//! The shape of a board, and the cells on it.

use std::fmt;

/// A place on a board, counted from 1 as players count.
///
/// ```
/// assert_eq!(campo_minado::Cell::new(2, 4).to_string(), "(2, 4)");
/// ```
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

    /// The steps to `other`, where a diagonal step counts as one.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The eight cells that touch this one, row by row. Some may be off the board.
    pub(super) fn around(self) -> [Self; 8] {
        let Cell { row, col } = self;
        // A step that wraps round, like one that reaches 0, lands off the board.
        let [above, below] = [row.wrapping_sub(1), row.saturating_add(1)];
        let [left, right] = [col.wrapping_sub(1), col.saturating_add(1)];
        #[rustfmt::skip]
        let around = [
            Cell::new(above, left), Cell::new(above, col), Cell::new(above, right),
            Cell::new(row, left),                          Cell::new(row, right),
            Cell::new(below, left), Cell::new(below, col), Cell::new(below, right),
        ];
        around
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
///
/// ```
/// # use campo_minado::{Cell, Size};
/// let size = Size::new(4, 6)?;
/// assert_eq!(size.cells().count(), 24);
/// assert_eq!(size.neighbours(Cell::new(1, 1)).count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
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

    /// The up to eight cells of the board that touch `cell`, row by row.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        cell.around().into_iter().filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Why a board or a position cannot be built.
///
/// ```
/// # use campo_minado::{BoardError, Size};
/// assert_eq!(Size::new(0, 9), Err(BoardError::BadSide));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is outside 1 to 5000.
    #[error("each side must be from 1 to {}", Size::MAX_SIDE)]
    BadSide,
    /// No free cell would be left.
    #[error("too many mines: at least one cell must be free")]
    TooManyMines,
    /// The cell is outside a board of this size.
    #[error("{0} is off the {1} board")]
    OffBoard(Cell, Size),
    /// The cell was named twice.
    #[error("{0} is named twice")]
    Repeated(Cell),
    /// The cell was given a number over 8.
    #[error("{0} cannot show {1}: a cell has at most 8 neighbours")]
    BadNumber(Cell, u8),
}
