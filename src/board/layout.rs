//! The hidden truth of a game: where the mines are, and the number in every other cell.

use super::digit::Digit;
use super::level::Level;
use super::mines;
use super::size::{BoardError, Cell, Size};
use crate::random::Random;

/// What a cell holds: the count of mines around it, or `None` if it is a mine itself.
pub type Value = Option<Digit>;

/// The assignment's matrix: mines, and the count of neighbouring mines in each free cell.
///
/// ```
/// # use campo_minado::{Cell, Layout, Size};
/// let mines = [Cell::new(1, 1), Cell::new(2, 3)];
/// let layout = Layout::new(Size::new(2, 3)?, mines)?;
/// assert!(layout.mines().eq(mines));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    level: Level,
    /// Row by row.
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
            if mined[size.index(cell)] {
                return Err(BoardError::Repeated(cell));
            }
            mined[size.index(cell)] = true;
        }
        Self::from_mask(size, &mined)
    }

    /// The classic game's board for `seed`: uniform over all layouts, and the same on every
    /// platform and in every release.
    pub fn from_seed(level: Level, seed: u64) -> Self {
        Self::random(level, &[], &mut Random::new(seed))
    }

    /// Lays the mines at random, on any cells but the `spared` ones. See [`mines::lay`].
    pub(crate) fn random(level: Level, spared: &[usize], random: &mut Random) -> Self {
        let mined = mines::lay(level, spared, random);
        Self::from_mask(level.size(), &mined).expect("a level leaves a free cell")
    }

    /// Does the counting: each mine adds one to the cells around it. `mined` goes row by row.
    pub(crate) fn from_mask(size: Size, mined: &[bool]) -> Result<Self, BoardError> {
        let mut values = vec![Some(Digit::Zero); size.area()];
        let mut mines = 0;
        for index in (0..size.area()).filter(|&index| mined[index]) {
            mines += 1;
            values[index] = None;
            for neighbour in size.neighbours(size.cell(index)) {
                if let Some(count) = &mut values[size.index(neighbour)] {
                    *count = Digit::new(count.get() + 1);
                }
            }
        }
        Ok(Self { level: Level::new(size, mines)?, values })
    }

    /// How many mines touch a cell, or `None` if it is a mine itself or is off the board.
    ///
    /// ```
    /// # use campo_minado::{Cell, Layout, Size};
    /// let layout = Layout::new(Size::new(2, 3)?, [Cell::new(1, 1)])?;
    /// assert_eq!(layout.number(Cell::new(2, 2)), Some(1));
    /// assert_eq!(layout.number(Cell::new(1, 1)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if !self.size().contains(cell) {
            return None;
        }
        self.values[self.size().index(cell)].map(Digit::get)
    }

    /// The size and the number of mines.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The cells that hold a mine, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.values[self.size().index(cell)].is_none()
    }

    pub(crate) fn size(&self) -> Size {
        self.level.size()
    }

    /// Every cell's value, row by row.
    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }
}
