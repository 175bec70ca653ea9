//! A board as some text shows it.

use crate::board::{BoardError, Cell, Digit, Layout, Position, Size};

/// What is shown in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Closed,
    Flag,
    Mine,
    Number(Digit),
}

impl Shown {
    /// Reads `0` to `8`, which every format writes alike.
    pub fn digit(symbol: char) -> Option<Self> {
        symbol.to_digit(9).map(|number| Self::Number(Digit::new(number as u8)))
    }

    pub fn number(self) -> Option<Digit> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_closed(self) -> bool {
        matches!(self, Self::Closed | Self::Flag)
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Shown>,
    /// The line of the text that holds each row.
    pub lines: Vec<usize>,
}

/// A number that does not count the mines around it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{cell} shows {shown}, but the mines around it are {mines}")]
pub struct WrongNumber {
    pub cell: Cell,
    pub shown: u8,
    pub mines: u8,
}

impl Picture {
    pub fn at(&self, cell: Cell) -> Shown {
        self.cells[self.size.index(cell)]
    }

    pub fn line(&self, cell: Cell) -> usize {
        self.lines[cell.row - 1]
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        self.at(cell).is_closed()
    }

    /// Whether every cell is shown, as at the end of a game.
    pub fn is_opened(&self) -> bool {
        !self.cells.iter().any(|cell| cell.is_closed())
    }

    /// The cells that show `wanted`, row by row.
    pub fn all(&self, wanted: Shown) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.at(cell) == wanted)
    }

    /// The layout with a mine wherever one is shown.
    pub fn layout(&self) -> Result<Layout, BoardError> {
        Layout::new(self.size, self.all(Shown::Mine))
    }

    /// The first number that disagrees with `layout`.
    pub fn wrong_number(&self, layout: &Layout) -> Option<WrongNumber> {
        self.size.cells().find_map(|cell| {
            let shown = self.at(cell).number()?.get();
            let mines = layout.number(cell)?;
            (shown != mines).then_some(WrongNumber { cell, shown, mines })
        })
    }

    /// What a player sees, on a board with this many `mines`. A mine is just a closed cell.
    pub fn position(&self, mines: usize) -> Position {
        let numbers = self.cells.iter().map(|cell| cell.number()).collect();
        Position { size: self.size, mines, numbers, flags: self.all(Shown::Flag).collect() }
    }
}
