//! The hidden truth of a game: where the mines are, and the number in every other cell.

use crate::digit::Digit;
use crate::level::Level;
use crate::size::{BoardError, Cell, Size};

/// What a cell holds: the count of mines around it, or `None` if it is a mine itself.
pub(crate) type Value = Option<Digit>;

/// The assignment's matrix: mines, and the count of neighbouring mines in each free cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    level: Level,
    values: Vec<Value>,
}

impl Layout {
    /// Puts a mine on each of `mines`, which must be distinct cells that leave one free.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut mined = vec![false; size.area()];
        for cell in mines {
            if !size.contains(cell) {
                return Err(BoardError::OffBoard(cell, size));
            }
            if std::mem::replace(&mut mined[size.index(cell)], true) {
                return Err(BoardError::Repeated(cell));
            }
        }
        Self::from_mask(size, &mined)
    }

    /// Builds the layout from one entry a cell, row by row.
    pub(crate) fn from_mask(size: Size, mined: &[bool]) -> Result<Self, BoardError> {
        let level = Level::new(size, mined.iter().filter(|&&mine| mine).count())?;
        let cols = size.cols();
        let mut values = Vec::with_capacity(size.area());
        // A 3x3 sum is three column sums. The spare entry at each end stands for the edge.
        let mut columns = vec![0; cols + 2];
        for (row, here) in mined.chunks(cols).enumerate() {
            columns.fill(0);
            let nearby = row.saturating_sub(1) * cols..size.area().min((row + 2) * cols);
            for line in mined[nearby].chunks(cols) {
                columns[1..].iter_mut().zip(line).for_each(|(sum, &mine)| *sum += u8::from(mine));
            }
            values.extend(
                columns.windows(3).zip(here).map(|(sums, &mine)| {
                    (!mine).then_some(Digit::new(sums[0] + sums[1] + sums[2]))
                }),
            );
        }
        Ok(Self { level, values })
    }

    /// The size and the number of mines.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The cells that hold a mine, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.number(cell).is_none())
    }

    pub(crate) fn size(&self) -> Size {
        self.level.size()
    }

    /// The mines around a cell of this board, or `None` if it is a mine itself.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        self.values[self.size().index(cell)].map(Digit::get)
    }

    /// Every cell's value, row by row.
    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }
}
