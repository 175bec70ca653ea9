//! A text file as numbered lines, and the error that points into one.

use std::io::{self, Read};

use crate::console::text::without_escapes;
use crate::console::{Line, Lines};

/// Why a file was refused. The caller adds the file's name.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    pub fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    pub fn whole(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }
}

pub fn not_a_cell(symbol: char) -> String {
    format!("'{}' is not a cell", symbol.escape_default())
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::whole(error)
    }
}

/// The lines of a file, without colour codes and with one line of lookahead.
pub struct Source<R> {
    lines: Lines<R>,
    returned: Option<Line>,
}

impl<R: Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader), returned: None }
    }

    pub fn read(&mut self) -> Result<Option<Line>, FileError> {
        if self.returned.is_some() {
            return Ok(self.returned.take());
        }
        match self.lines.read()? {
            Some(line) if line.too_long => {
                Err(FileError::at(line.number, "the line is over 16 MiB"))
            }
            line => Ok(line.map(|line| Line { text: without_escapes(line.text), ..line })),
        }
    }

    /// The next line if it is `wanted`. Otherwise the line stays to be read.
    pub fn read_if(&mut self, wanted: impl Fn(&Line) -> bool) -> Result<Option<Line>, FileError> {
        self.returned = self.read()?;
        Ok(self.returned.take_if(|line| wanted(line)))
    }

    /// The next line that is `wanted`, passing over any others.
    pub fn skip_to(&mut self, wanted: impl Fn(&Line) -> bool) -> Result<Option<Line>, FileError> {
        loop {
            match self.read()? {
                Some(line) if !wanted(&line) => {}
                line => return Ok(line),
            }
        }
    }

    /// The next row of a block, past any comment lines. A blank line or the end gives `None`.
    pub fn read_in_block(&mut self) -> Result<Option<Line>, FileError> {
        loop {
            match self.read_if(|line| !line.text.trim().is_empty())? {
                Some(line) if line.content().trim().is_empty() => {}
                line => return Ok(line),
            }
        }
    }
}
