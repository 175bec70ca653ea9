//! The hidden truth of a game: where the mines are, and the number in every other cell.

use super::digit::Digit;
use super::level::Level;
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
    /// The value of each cell, row by row.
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

    /// Lays the mines at random, on any cells but the `spared` ones. See [`lay_mines`].
    pub(crate) fn random(level: Level, spared: &[usize], random: &mut Random) -> Self {
        let mined = lay_mines(level, spared, random);
        Self::from_mask(level.size(), &mined).expect("a level leaves a free cell")
    }

    /// Builds the layout whose mines are the true entries of `mined`, which goes row by row. Each
    /// mine adds one to the cells around it.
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

/// Says for each cell, row by row, whether it gets a mine. Every layout is equally likely. No mine
/// falls on the `spared` indices, which must be in rising order and leave room for the mines.
///
/// Drawing again until a cell is free would crawl on a nearly full board. This is Floyd's sampling,
/// which takes one draw a mine: each draw is among one more cell than the one before, and if it
/// hits a mine, that newly added cell is taken in its place. The boards that users' seeds give
/// depend on every step of it.
fn lay_mines(level: Level, spared: &[usize], random: &mut Random) -> Vec<bool> {
    let mut mined = vec![false; level.size().area()];
    let candidates = mined.len() - spared.len();
    for newest in candidates - level.mines()..candidates {
        let drawn = skipping(spared, random.below(newest + 1));
        let index = if mined[drawn] { skipping(spared, newest) } else { drawn };
        mined[index] = true;
    }
    mined
}

/// The index of the `nth` cell that is not spared.
fn skipping(spared: &[usize], nth: usize) -> usize {
    let mut index = nth;
    for &gap in spared {
        if index >= gap {
            index += 1;
        }
    }
    index
}
