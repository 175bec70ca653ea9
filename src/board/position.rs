//! What a player can see, and so all that the solver is given.

use super::digit::Digit;
use super::level::Level;
use super::size::{BoardError, Cell, Size};

/// The open numbers, the flags and the total number of mines. It holds no hidden cell.
///
/// It comes from [`Board::position`](super::Board::position), from [`Position::new`] or from text:
///
/// ```
/// # use campo_minado::{Cell, Position};
/// let position: Position = "3x2x1\n11H\nHHH".parse()?;
/// assert_eq!(position.number(Cell::new(1, 2)), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) mines: usize,
    /// The number in each cell, row by row, or `None` where the cell is closed.
    pub(crate) numbers: Vec<Option<Digit>>,
    /// The flagged cells, row by row. Flags are the player's opinion, and no proof rests on them.
    pub(crate) flags: Vec<Cell>,
}

impl Position {
    /// The position in which these cells are open, with these numbers. Whether any layout fits it
    /// is for [`Odds::of`](crate::solver::Odds::of) to say.
    ///
    /// ```
    /// # use campo_minado::{Cell, Position};
    /// let position = Position::new("2x3/1".parse()?, [(Cell::new(1, 1), 1)])?;
    /// assert_eq!(position.number(Cell::new(1, 1)), Some(1));
    /// assert_eq!(position.number(Cell::new(1, 2)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        level: Level,
        open: impl IntoIterator<Item = (Cell, u8)>,
    ) -> Result<Self, BoardError> {
        let size = level.size();
        let mut position = Self::closed(level);
        for (cell, number) in open {
            if !size.contains(cell) {
                return Err(BoardError::OffBoard(cell, size));
            }
            if number > 8 {
                return Err(BoardError::BadNumber(cell, number));
            }
            if position.numbers[size.index(cell)].replace(Digit::new(number)).is_some() {
                return Err(BoardError::Repeated(cell));
            }
        }
        Ok(position)
    }

    /// The position before the first move.
    pub(crate) fn closed(level: Level) -> Self {
        let size = level.size();
        Self { size, mines: level.mines(), numbers: vec![None; size.area()], flags: Vec::new() }
    }

    /// The rows and columns.
    ///
    /// ```
    /// # use campo_minado::{Position, Size};
    /// assert_eq!(Position::new("beginner".parse()?, [])?.size(), Size::new(9, 9)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mines the whole board has, flagged or not.
    ///
    /// ```
    /// # use campo_minado::Position;
    /// assert_eq!(Position::new("expert".parse()?, [])?.mines(), 99);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The number that a cell shows, or `None` if it is closed or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.size.contains(cell).then(|| self.numbers[self.size.index(cell)])?.map(Digit::get)
    }

    /// How many free cells are still closed.
    pub(crate) fn free_left(&self) -> usize {
        self.numbers.iter().filter(|number| number.is_none()).count().saturating_sub(self.mines)
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.binary_search(&cell).is_ok()
    }

    /// Whether no cell is open.
    pub(crate) fn is_untouched(&self) -> bool {
        self.numbers.iter().all(Option::is_none)
    }
}
