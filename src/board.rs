//! The rules of the game: which cells are open, and what a move does to them.

use std::collections::VecDeque;
use std::fmt;

use crate::digit::Digit;
use crate::layout::{Layout, Value};
use crate::size::{Cell, Size};

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Closed,
    Flagged,
    Open,
}

/// Where a game stands.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is outside the board.
    OffBoard,
    /// The cell is already open.
    AlreadyOpen(Cell),
    /// The cell has a flag, which protects it.
    Flagged(Cell),
    /// A chord needs an open cell.
    NotOpen(Cell),
    /// A chord needs as many flags around the cell as its number.
    FlagsDiffer(Cell),
    /// A chord found no closed, unflagged neighbour.
    NothingToOpen(Cell),
    /// The game is already won or lost.
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => write!(f, "the cell is off the board"),
            Self::AlreadyOpen(cell) => write!(f, "{cell} is already open"),
            Self::Flagged(cell) => write!(f, "{cell} is flagged"),
            Self::NotOpen(cell) => write!(f, "{cell} is not open"),
            Self::FlagsDiffer(cell) => write!(f, "the flags around {cell} differ from its number"),
            Self::NothingToOpen(cell) => write!(f, "nothing is left to open around {cell}"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl std::error::Error for Refusal {}

/// A game in progress: a [`Layout`], and which of its cells are open or flagged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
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

    /// How many free cells are still closed.
    pub fn free_left(&self) -> usize {
        self.free_left
    }

    /// Opens a closed cell. A 0 opens its neighbours too, and so on through every 0 reached.
    pub fn open(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        match self.playable(cell)? {
            Cover::Open => return Err(Refusal::AlreadyOpen(cell)),
            Cover::Flagged => return Err(Refusal::Flagged(cell)),
            Cover::Closed => self.uncover(cell),
        }
        Ok(self.outcome())
    }

    /// Toggles the flag on each cell, or on none if any of them cannot take one.
    pub(crate) fn toggle_flags(&mut self, cells: &[Cell]) -> Result<Outcome, Refusal> {
        for &cell in cells {
            if self.playable(cell)? == Cover::Open {
                return Err(Refusal::AlreadyOpen(cell));
            }
        }
        for &cell in cells {
            let cover = &mut self.covers[self.layout.size().index(cell)];
            *cover = if *cover == Cover::Flagged { Cover::Closed } else { Cover::Flagged };
        }
        Ok(self.outcome())
    }

    /// Opens the unflagged neighbours of an open number that has exactly that many flags around.
    pub(crate) fn chord(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        if self.playable(cell)? != Cover::Open {
            return Err(Refusal::NotOpen(cell));
        }
        let around = |cover| -> Vec<Cell> {
            self.size().neighbours(cell).filter(|&n| self.cover(n) == cover).collect()
        };
        if self.layout.number(cell).map(usize::from) != Some(around(Cover::Flagged).len()) {
            return Err(Refusal::FlagsDiffer(cell));
        }
        let closed = around(Cover::Closed);
        if closed.is_empty() {
            return Err(Refusal::NothingToOpen(cell));
        }
        closed.into_iter().for_each(|neighbour| self.uncover(neighbour));
        Ok(self.outcome())
    }

    /// Closes every cell again, in place, so that the largest board is never held twice.
    pub(crate) fn restart(&mut self) {
        self.covers.fill(Cover::Closed);
        self.free_left = self.layout.level().free_cells();
        self.exploded = None;
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn size(&self) -> Size {
        self.layout.size()
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.covers[self.size().index(cell)]
    }

    /// Every cell's cover, row by row.
    pub(crate) fn covers(&self) -> &[Cover] {
        &self.covers
    }

    fn playable(&self, cell: Cell) -> Result<Cover, Refusal> {
        match self.outcome() {
            Outcome::Playing if self.size().contains(cell) => Ok(self.cover(cell)),
            Outcome::Playing => Err(Refusal::OffBoard),
            _ => Err(Refusal::GameOver),
        }
    }

    fn uncover(&mut self, cell: Cell) {
        let index = self.size().index(cell);
        match self.layout.number(cell) {
            None => self.exploded = self.exploded.or(Some(cell)),
            Some(0) => self.flood(index),
            Some(_) if self.covers[index] == Cover::Closed => {
                self.covers[index] = Cover::Open;
                self.free_left -= 1;
            }
            Some(_) => {}
        }
    }

    /// Opens the zeros connected to `start`, and the numbers on their shore.
    ///
    /// A queue replaces recursion, so no board overflows the stack. It holds one cell for each
    /// horizontal run of zeros, which keeps it short and walks memory in order.
    fn flood(&mut self, start: usize) {
        let (rows, cols) = (self.size().rows(), self.size().cols());
        let mut runs = VecDeque::from([(start / cols, start % cols)]);
        while let Some((row, col)) = runs.pop_front() {
            let (covers, values) = self.row_mut(row);
            let closed_zero =
                |&col: &usize| covers[col] == Cover::Closed && values[col] == Some(Digit::Zero);
            let Some(left) = (0..col + 1).rev().take_while(closed_zero).last() else { continue };
            let right = col + (col..cols).take_while(closed_zero).count();
            covers[left..right].fill(Cover::Open);
            let mut opened = right - left;
            let shore = left.saturating_sub(1)..cols.min(right + 1);

            for near in row.saturating_sub(1)..rows.min(row + 2) {
                let (covers, values) = self.row_mut(near);
                // The shore is often open already, and this test runs many cells at a time.
                if covers[shore.clone()]
                    .iter()
                    .fold(true, |all, &cover| all & (cover == Cover::Open))
                {
                    continue;
                }
                let mut in_run = false;
                for col in shore.clone() {
                    let (closed, zero) =
                        (covers[col] == Cover::Closed, values[col] == Some(Digit::Zero));
                    if closed && !zero {
                        covers[col] = Cover::Open;
                        opened += 1;
                    } else if closed && !in_run {
                        runs.push_back((near, col));
                    }
                    in_run = closed && zero;
                }
            }
            self.free_left -= opened;
        }
    }

    /// The covers and values of one row, counted from 0.
    fn row_mut(&mut self, row: usize) -> (&mut [Cover], &[Value]) {
        let cols = self.size().cols();
        (&mut self.covers[row * cols..][..cols], &self.layout.values()[row * cols..][..cols])
    }
}

#[cfg(test)]
mod tests;
