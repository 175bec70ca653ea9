//! One board as another program drew it: its lines, and the symbol in each cell. What a symbol means
//! is for a `Legend` to say.

use crate::board::{Cell, Size};
use crate::console::Line;
use crate::formats::frame::Row;

/// A drawing that is not of the board's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    Rows { expected: usize, found: usize },
    Columns { expected: usize, found: usize, line: usize },
}

#[derive(Clone, Default)]
pub struct Drawing {
    pub above: Option<Line>,
    pub top: Option<Line>,
    /// At least one.
    pub rows: Vec<Line>,
    pub bottom: Option<Line>,
    pub below: Option<Line>,
    pub symbols: Vec<Vec<char>>,
}

/// The symbols of a drawing that has the board's size.
#[derive(Clone, Debug)]
pub struct Grid {
    pub size: Size,
    /// Row by row.
    pub symbols: Vec<char>,
    /// The line of the text that holds each row.
    pub lines: Vec<usize>,
}

impl Drawing {
    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    /// The first and the last line of it, with its borders and column numbers.
    pub fn first_line(&self) -> usize {
        self.above.as_ref().or(self.top.as_ref()).unwrap_or(&self.rows[0]).number
    }

    pub fn last_line(&self) -> usize {
        self.below
            .as_ref()
            .or(self.bottom.as_ref())
            .unwrap_or(&self.rows[self.rows.len() - 1])
            .number
    }

    /// Whether it has bars with a row's number outside them.
    pub fn is_labelled(&self) -> bool {
        let mut rows = self.rows.iter().filter_map(|line| Row::of(&line.text));
        rows.any(|row| row.label.is_some() || row.right_label)
    }

    /// The size that it seems to have.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.symbols.len(), self.symbols[0].len()).ok()
    }

    pub fn grid(&self, size: Size) -> Result<Grid, Misfit> {
        if self.symbols.len() != size.rows() {
            return Err(Misfit::Rows { expected: size.rows(), found: self.symbols.len() });
        }
        let lines: Vec<usize> = self.rows.iter().map(|line| line.number).collect();
        match self.symbols.iter().zip(&lines).find(|(row, _)| row.len() != size.cols()) {
            Some((row, &line)) => {
                Err(Misfit::Columns { expected: size.cols(), found: row.len(), line })
            }
            None => Ok(Grid { size, symbols: self.symbols.concat(), lines }),
        }
    }
}

/// Where a board was drawn is no difference.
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
