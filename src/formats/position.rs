//! Positions: screens pasted from the game, and JSMinesweeper's `.mine` files.

use std::io::Read;

use super::picture::{Picture, Shown};
use super::source::{FileError, Source, not_a_cell};
use super::{frame, status};
use crate::board::{Position, Size};
use crate::console::Line;
use crate::console::text::{count, words};

/// The positions of a file, one at a time.
pub struct Positions<R> {
    source: Source<R>,
    found_any: bool,
}

impl<R: Read> Positions<R> {
    pub fn new(reader: R) -> Self {
        Self { source: Source::new(reader), found_any: false }
    }

    /// The next position, with the line on which it starts. A file without any is an error.
    pub fn read(&mut self) -> Result<Option<(usize, Position)>, FileError> {
        // The latest status line that no frame has followed yet, and its count of free cells.
        let mut status = None;
        while let Some(line) = self.source.read()? {
            let found = if let Some(header) = mine_header(&line) {
                Some((line.number, self.read_mine(line.number, header)?))
            } else if frame::starts_frame(&line) {
                self.read_screen(status.take(), &line)?
            } else if words(line.content()).next().is_some_and(|word| {
                word.len() > 1
                    && word.contains(['H', '?'])
                    && word.chars().all(|c| mine_cell(c).is_some())
            }) {
                return Err(FileError::at(
                    line.number,
                    "this row has no WIDTHxHEIGHTxMINES line above it",
                ));
            } else {
                status = status::free_cells(&line.text).map(|free| (line.number, free)).or(status);
                None
            };
            if found.is_some() {
                self.found_any = true;
                return Ok(found);
            }
        }
        match status {
            Some((line, _)) => Err(FileError::at(line, "no frame follows this status line")),
            None if self.found_any => Ok(None),
            None => Err(FileError::whole(
                "no position in the file: paste a status line and its frame, or give a .mine file",
            )),
        }
    }

    /// The frames of a transcript that have no status line are passed over: final boards and maps.
    fn read_screen(
        &mut self,
        status: Option<(usize, i64)>,
        top: &Line,
    ) -> Result<Option<(usize, Position)>, FileError> {
        let Some((line, free)) = status else {
            frame::skip(&mut self.source)?;
            return Ok(None);
        };
        let picture = frame::read(&mut self.source, top)?;
        if let Some(mine) = picture.all(Shown::Mine).next() {
            return Err(FileError::at(picture.line(mine), "a game in progress shows no mine"));
        }
        let closed = picture.cells.iter().filter(|cell| cell.is_closed()).count();
        let Some(mines) = usize::try_from(free).ok().and_then(|free| closed.checked_sub(free))
        else {
            let cause = format!(
                "impossible position: {free} free cells are left, but only {closed} cells are closed"
            );
            return Err(FileError::at(line, cause));
        };
        Ok(Some((line, picture.position(mines))))
    }

    fn read_mine(
        &mut self,
        header: usize,
        [cols, rows, mines]: [usize; 3],
    ) -> Result<Position, FileError> {
        let size = Size::new(rows, cols).map_err(|error| FileError::at(header, error))?;
        let mut cells = Vec::new();
        for row in 0..rows {
            let line = self
                .source
                .skip_to(|line| !line.is_blank())?
                .filter(|line| mine_header(line).is_none());
            let line = line.ok_or_else(|| {
                FileError::at(header, format!("the height is {rows}, but {row} rows follow"))
            })?;
            for symbol in line.content().chars().filter(|c| !c.is_whitespace()) {
                cells.push(mine_cell(symbol).ok_or_else(|| {
                    FileError::at(line.number, not_a_cell(symbol) + ": use 0 to 8, H, ? or F")
                })?);
            }
            let width = cells.len() - row * cols;
            if width != cols {
                return Err(FileError::at(
                    line.number,
                    format!(
                        "the row has {width} cells, but the width, which comes first, is {cols}"
                    ),
                ));
            }
            self.source.note_progress();
        }
        let is_row = |line: &Line| {
            !line.is_blank()
                && words(line.content()).flat_map(str::chars).all(|c| mine_cell(c).is_some())
        };
        match self.source.read_if(is_row)? {
            Some(line) => {
                Err(FileError::at(line.number, format!("more rows follow than the height, {rows}")))
            }
            None => Ok(Picture { size, cells, lines: Vec::new() }.position(mines)),
        }
    }
}

/// Reads `WIDTHxHEIGHTxMINES`.
fn mine_header(line: &Line) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> =
        line.content().splitn(4, ['x', 'X']).map(|part| count(part.trim())).collect();
    numbers?.try_into().ok()
}

fn mine_cell(symbol: char) -> Option<Shown> {
    match symbol {
        'H' | 'h' | '?' => Some(Shown::Closed),
        'F' | 'f' => Some(Shown::Flag),
        _ => Shown::digit(symbol),
    }
}

impl std::str::FromStr for Position {
    type Err = String;

    /// Reads the first position of a `.mine` file, or of text pasted from the game.
    fn from_str(text: &str) -> Result<Self, String> {
        let found = Positions::new(text.as_bytes()).read().map_err(|error| error.to_string())?;
        Ok(found.expect("a file without a position is an error").1)
    }
}
