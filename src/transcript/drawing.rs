//! One board as another program drew it: its lines, and the symbol in each cell. What a symbol
//! means is for a `Legend` to say.

use crate::board::{Cell, Size};
use crate::console::Line;
use crate::formats::frame::Row;

/// How a drawing differs from the board's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SizeMismatch {
    Rows { expected: usize, found: usize },
    Columns { expected: usize, found: usize, line: usize },
}

/// A board on a program's screen.
#[derive(Clone, Default)]
pub struct Drawing {
    /// The column numbers above it.
    pub above: Option<Line>,
    /// The border above it.
    pub top: Option<Line>,
    /// The line of each row. There is at least one.
    pub rows: Vec<Line>,
    pub bottom: Option<Line>,
    pub below: Option<Line>,
    /// The symbol in each cell, row by row.
    pub symbols: Vec<Vec<char>>,
}

/// The symbols of a drawing that has the board's size.
#[derive(Clone, Debug)]
pub struct Grid {
    pub size: Size,
    /// The symbol in each cell, row by row.
    pub symbols: Vec<char>,
    /// The line of the text that holds each row.
    pub lines: Vec<usize>,
}

impl Drawing {
    /// The number of the line that holds the first row.
    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    /// The number of the drawing's first line, counting its border and column numbers.
    pub fn first_line(&self) -> usize {
        self.above.as_ref().or(self.top.as_ref()).unwrap_or(&self.rows[0]).number
    }

    /// The number of the drawing's last line, counting its border and column numbers.
    pub fn last_line(&self) -> usize {
        self.below
            .as_ref()
            .or(self.bottom.as_ref())
            .unwrap_or(&self.rows[self.rows.len() - 1])
            .number
    }

    /// Whether the rows have bars, with their numbers outside those.
    pub fn is_labelled(&self) -> bool {
        let mut rows = self.rows.iter().filter_map(|line| Row::of(&line.text));
        rows.any(|row| row.label.is_some() || row.right_label)
    }

    /// The size that the drawing seems to have.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.symbols.len(), self.symbols[0].len()).ok()
    }

    /// The drawing's symbols, if it has this `size`.
    pub fn grid(&self, size: Size) -> Result<Grid, SizeMismatch> {
        if self.symbols.len() != size.rows() {
            return Err(SizeMismatch::Rows { expected: size.rows(), found: self.symbols.len() });
        }
        let lines: Vec<usize> = self.rows.iter().map(|line| line.number).collect();
        match self.symbols.iter().zip(&lines).find(|(row, _)| row.len() != size.cols()) {
            Some((row, &line)) => {
                Err(SizeMismatch::Columns { expected: size.cols(), found: row.len(), line })
            }
            None => Ok(Grid { size, symbols: self.symbols.concat(), lines }),
        }
    }
}

/// Two grids are equal if their symbols are, on whatever lines they were drawn.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.symbols == other.symbols
    }
}

impl Grid {
    pub fn at(&self, cell: Cell) -> char {
        self.symbols[self.size.index(cell)]
    }

    /// The cells whose symbol is not the one that they had `before`.
    pub fn changed_since(&self, before: &Self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.at(cell) != before.at(cell)).collect()
    }
}
