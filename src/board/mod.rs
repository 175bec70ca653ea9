//! The rules of the game: which cells are open, and what a move does to them.
//!
//! A [`Board`] is played on a [`Layout`], the hidden matrix.

mod digit;
mod layout;
mod level;
mod outcome;
mod position;
mod size;

use std::collections::VecDeque;

pub use digit::Digit;
pub use layout::{Layout, Value};
pub use level::Level;
pub use outcome::{Outcome, Refusal};
pub use position::Position;
pub use size::{BoardError, Cell, Size};

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Closed,
    Flagged,
    Open,
}

/// A game in progress: a [`Layout`], and which of its cells are open or flagged.
///
/// ```
/// # use campo_minado::{Board, Cell, Layout, Outcome, Size};
/// let mut board = Board::new(Layout::new(Size::new(3, 3)?, [Cell::new(1, 1)])?);
/// assert_eq!(board.open(Cell::new(1, 2))?, Outcome::Playing);
/// assert_eq!(board.free_left(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    /// The cover of each cell, row by row.
    covers: Vec<Cover>,
    free_left: usize,
    exploded: Option<Cell>,
}

impl Board {
    /// Starts a game with every cell closed.
    pub fn new(layout: Layout) -> Self {
        let covers = vec![Cover::Closed; layout.size().area()];
        Self { free_left: layout.level().free_cells(), layout, covers, exploded: None }
    }

    /// Whether the game is won, lost or still going.
    pub fn outcome(&self) -> Outcome {
        match self.exploded {
            Some(cell) => Outcome::Lost(cell),
            None if self.free_left == 0 => Outcome::Won,
            None => Outcome::Playing,
        }
    }

    /// Opens a closed cell. A 0 opens its neighbours too, and so on through every 0 reached.
    pub fn open(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        match self.playable(cell)? {
            Cover::Open => return Err(Refusal::AlreadyOpen(cell)),
            Cover::Flagged => return Err(Refusal::Flagged(cell)),
            Cover::Closed => self.step_on(cell),
        }
        Ok(self.outcome())
    }

    /// Explodes the cell if it is a mine, and otherwise opens it if it is closed.
    fn step_on(&mut self, cell: Cell) {
        if self.layout.is_mine(cell) {
            self.exploded = self.exploded.or(Some(cell));
        } else if self.cover(cell) == Cover::Closed {
            self.flood(cell);
        }
    }

    /// Opens `start`, and spreads from every 0. A queue takes the place of recursion, so that no
    /// board overflows the stack.
    fn flood(&mut self, start: Cell) {
        self.uncover(start);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            if self.layout.number(cell) != Some(0) {
                continue;
            }
            // `Size::neighbours` gives the same cells, but takes half as long again on a huge
            // board.
            for neighbour in cell.around() {
                if self.size().contains(neighbour) && self.cover(neighbour) == Cover::Closed {
                    self.uncover(neighbour);
                    queue.push_back(neighbour);
                }
            }
        }
    }

    fn uncover(&mut self, cell: Cell) {
        self.set_cover(cell, Cover::Open);
        self.free_left -= 1;
    }

    /// Puts a flag on a closed cell, or takes it off. Neither a guess nor a flood opens a flag.
    ///
    /// ```
    /// # use campo_minado::{Board, Cell, Layout, Refusal};
    /// let mut board = Board::new(Layout::from_seed("beginner".parse()?, 1));
    /// let cell = Cell::new(4, 4);
    /// board.toggle_flag(cell)?;
    /// assert_eq!(board.open(cell), Err(Refusal::Flagged(cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn toggle_flag(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        match self.playable(cell)? {
            Cover::Open => return Err(Refusal::AlreadyOpen(cell)),
            Cover::Flagged => self.set_cover(cell, Cover::Closed),
            Cover::Closed => self.set_cover(cell, Cover::Flagged),
        }
        Ok(self.outcome())
    }

    /// Opens the unflagged neighbours of an open number that has exactly that many flags around.
    ///
    /// ```
    /// # use campo_minado::{Board, Cell, Layout, Outcome, Size};
    /// let mut board = Board::new(Layout::new(Size::new(2, 2)?, [Cell::new(1, 1)])?);
    /// board.open(Cell::new(2, 2))?;
    /// board.toggle_flag(Cell::new(1, 1))?;
    /// assert_eq!(board.chord(Cell::new(2, 2))?, Outcome::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chord(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        if self.playable(cell)? != Cover::Open {
            return Err(Refusal::NotOpen(cell));
        }
        let flags = self.around(cell, Cover::Flagged).len();
        if self.layout.number(cell).map(usize::from) != Some(flags) {
            return Err(Refusal::FlagsDiffer(cell));
        }
        let closed = self.around(cell, Cover::Closed);
        if closed.is_empty() {
            return Err(Refusal::NothingToOpen(cell));
        }
        for neighbour in closed {
            self.step_on(neighbour);
        }
        Ok(self.outcome())
    }

    /// The rows and columns.
    ///
    /// ```
    /// # use campo_minado::{Board, Layout};
    /// let board = Board::new(Layout::from_seed("expert".parse()?, 1));
    /// assert_eq!((board.size().rows(), board.size().cols()), (16, 30));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// How many free cells are still closed.
    pub fn free_left(&self) -> usize {
        self.free_left
    }

    /// The hidden matrix, to show when the game is over.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the player sees now.
    pub fn position(&self) -> Position {
        let mut position = Position::closed(self.layout.level());
        for (index, cover) in self.covers.iter().enumerate() {
            match cover {
                Cover::Open => position.numbers[index] = self.layout.values()[index],
                Cover::Flagged => position.flags.push(self.size().cell(index)),
                Cover::Closed => {}
            }
        }
        position
    }

    /// Goes back to earlier `covers`, or to the start if none are given. It works in place, so that
    /// the largest board is never held twice.
    pub(crate) fn restore(&mut self, covers: &[Cover]) {
        self.covers.fill(Cover::Closed);
        self.covers[..covers.len()].copy_from_slice(covers);
        let open = covers.iter().filter(|&&cover| cover == Cover::Open).count();
        self.free_left = self.layout.level().free_cells() - open;
        self.exploded = None;
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.covers[self.size().index(cell)]
    }

    /// The number in `cell`, if it is open.
    pub(crate) fn shown_number(&self, cell: Cell) -> Option<u8> {
        if self.cover(cell) == Cover::Open { self.layout.number(cell) } else { None }
    }

    /// Every cell's cover, row by row.
    pub(crate) fn covers(&self) -> &[Cover] {
        &self.covers
    }

    /// The neighbours of `cell` that have this `cover`.
    pub(crate) fn around(&self, cell: Cell, cover: Cover) -> Vec<Cell> {
        self.size().neighbours(cell).filter(|&near| self.cover(near) == cover).collect()
    }

    /// The cover of `cell`, or the refusal if the cell is off the board or the game is over.
    pub(crate) fn playable(&self, cell: Cell) -> Result<Cover, Refusal> {
        match self.outcome() {
            Outcome::Playing if self.size().contains(cell) => Ok(self.cover(cell)),
            Outcome::Playing => Err(Refusal::OffBoard),
            _ => Err(Refusal::GameOver),
        }
    }

    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        let index = self.size().index(cell);
        self.covers[index] = cover;
    }
}

#[cfg(test)]
mod tests;
