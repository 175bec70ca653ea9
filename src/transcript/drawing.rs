//! One board as another program drew it, once its `Style` has read it.

use crate::board::Size;
use crate::console::Line;
use crate::formats::frame::Row;
use crate::formats::picture::{Picture, Shown};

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
    /// What was drawn in the cells of each row, and what that means.
    pub symbols: Vec<Vec<char>>,
    pub cells: Vec<Vec<Shown>>,
}

impl Drawing {
    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    /// Whether it has bars with a row's number outside them.
    pub fn is_labelled(&self) -> bool {
        let mut rows = self.rows.iter().filter_map(|line| Row::of(&line.text));
        rows.any(|row| row.label.is_some() || row.right_label)
    }

    /// The size that it seems to have.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.cells.len(), self.cells[0].len()).ok()
    }

    /// Its cells, if they are those of a board of `size`.
    pub fn picture(&self, size: Size) -> Result<Picture, Misfit> {
        if self.cells.len() != size.rows() {
            return Err(Misfit::Rows { expected: size.rows(), found: self.cells.len() });
        }
        let lines: Vec<usize> = self.rows.iter().map(|line| line.number).collect();
        match self.cells.iter().zip(&lines).find(|(row, _)| row.len() != size.cols()) {
            Some((row, &line)) => {
                Err(Misfit::Columns { expected: size.cols(), found: row.len(), line })
            }
            None => Ok(Picture { size, cells: self.cells.concat(), lines }),
        }
    }
}
