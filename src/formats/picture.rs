//! A board as some text shows it.

use super::source::{FileError, not_a_cell};
use crate::board::{BoardError, Cell, Digit, Layout, Position, Size};
use crate::console::Line;

/// The characters of a row that stand for cells.
pub fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|c| !c.is_whitespace())
}

/// The complaint about a row that is not as wide as the first.
pub fn ragged(width: usize, cols: usize) -> String {
    format!("the row has {width} cells, but the first row has {cols}")
}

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

/// The cells that a text shows, which may be open, closed, flags or mines.
#[derive(Clone, Debug)]
pub struct Picture {
    pub size: Size,
    /// What each cell shows, row by row.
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
    /// Reads rows of one symbol a cell, however they are spaced. `meaning` says what a symbol is,
    /// and `usage` ends the complaint about one that it refuses.
    pub fn from_rows(
        rows: &[Line],
        meaning: impl Fn(char) -> Option<Shown>,
        usage: &str,
    ) -> Result<Self, FileError> {
        let cols = symbols(&rows[0].text).count();
        let mut cells = Vec::new();
        for row in rows {
            for symbol in symbols(&row.text) {
                let unknown = || FileError::at(row.number, not_a_cell(symbol) + ": " + usage);
                cells.push(meaning(symbol).ok_or_else(unknown)?);
            }
            let width = symbols(&row.text).count();
            if width != cols {
                return Err(FileError::at(row.number, ragged(width, cols)));
            }
        }
        let size = Size::new(rows.len(), cols).map_err(|why| FileError::at(rows[0].number, why))?;
        Ok(Self { size, cells, lines: rows.iter().map(|row| row.number).collect() })
    }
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

    /// The layout with a mine wherever one is shown, or an error if a number shown disagrees with
    /// it.
    pub fn checked_layout(&self) -> Result<Layout, FileError> {
        let layout = self.layout().map_err(|error| FileError::at(self.lines[0], error))?;
        match self.wrong_number(&layout) {
            Some(wrong) => Err(FileError::at(self.line(wrong.cell), wrong)),
            None => Ok(layout),
        }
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
