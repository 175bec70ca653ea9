//! One frame as another program drew it.

use crate::board::Size;
use crate::console::Line;
use crate::formats::frame::{Row, our_symbol};
use crate::formats::picture::{Picture, Shown};

/// A drawing that is not of the board's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    Rows { expected: usize, found: usize },
    Columns { expected: usize, found: usize, line: usize },
}

/// The cells of a drawing that was read in a program's own style.
#[derive(Clone)]
pub struct Cells {
    pub picture: Picture,
    /// What was drawn in each, row by row.
    pub symbols: Vec<char>,
}

#[derive(Clone)]
pub struct Drawing {
    pub above: Option<Line>,
    pub top: Option<Line>,
    /// At least one.
    pub rows: Vec<Line>,
    pub bottom: Option<Line>,
    pub below: Option<Line>,
    /// Without them, the rows are read from between their bars.
    pub cells: Option<Cells>,
}

impl Drawing {
    pub fn new(rows: Vec<Line>, cells: Option<Cells>) -> Self {
        Self { above: None, top: None, rows, bottom: None, below: None, cells }
    }

    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    pub fn is_labelled(&self) -> bool {
        self.split_rows().any(|(_, row)| row.label.is_some() || row.right_label)
    }

    /// The size that it seems to have.
    pub fn size(&self) -> Option<Size> {
        if let Some(cells) = &self.cells {
            return Some(cells.picture.size);
        }
        let (_, first) = self.split_rows().next()?;
        Size::new(self.rows.len(), first.cells(0, |_| Some(Shown::Closed)).ok()?.len()).ok()
    }

    /// The symbol for a closed cell, taking this to be the first frame of a game.
    pub fn closed_symbol(&self) -> char {
        let mut symbols =
            self.split_rows().flat_map(|(_, row)| row.body.chars()).filter(|c| !c.is_whitespace());
        let first = symbols.next().unwrap_or(' ');
        if !first.is_ascii_digit() && symbols.all(|other| other == first) { first } else { '.' }
    }

    /// Reads the cells of a board of `size`. Any strange symbol is taken for a mine, so that the
    /// logic can still be judged.
    pub fn picture(&self, size: Size, closed: char) -> Result<Picture, Misfit> {
        if let Some(cells) = &self.cells {
            return Ok(cells.picture.clone());
        }
        if self.rows.len() != size.rows() {
            return Err(Misfit::Rows { expected: size.rows(), found: self.rows.len() });
        }
        let mut cells = Vec::new();
        for (line, row) in self.split_rows() {
            let row =
                row.cells(size.cols(), |symbol| Some(meaning(symbol, closed))).unwrap_or_default();
            if row.len() != size.cols() {
                return Err(Misfit::Columns {
                    expected: size.cols(),
                    found: row.len(),
                    line: line.number,
                });
            }
            cells.extend(row);
        }
        Ok(Picture { size, cells, lines: self.rows.iter().map(|line| line.number).collect() })
    }

    fn split_rows(&self) -> impl Iterator<Item = (&Line, Row<'_>)> {
        self.rows.iter().filter_map(|line| Some((line, Row::of(&line.text)?)))
    }
}

fn meaning(symbol: char, closed: char) -> Shown {
    if symbol == closed { Shown::Closed } else { our_symbol(symbol).unwrap_or(Shown::Mine) }
}
