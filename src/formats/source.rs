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

/// A file is refused after this much text in a row that is no part of what is being looked for.
/// A stream that keeps giving boards or positions may be of any length.
const MOST_IDLE_LINES: usize = 100_000;
const MOST_IDLE_BYTES: usize = 32 << 20;

/// The lines of a file, without colour codes and with one line of lookahead.
pub struct Source<R> {
    lines: Lines<R>,
    returned: Option<Line>,
    /// What was read since [`Source::note_progress`].
    idle_lines: usize,
    idle_bytes: usize,
}

impl<R: Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader), returned: None, idle_lines: 0, idle_bytes: 0 }
    }

    pub fn read(&mut self) -> Result<Option<Line>, FileError> {
        if self.returned.is_some() {
            return Ok(self.returned.take());
        }
        let Some(line) = self.lines.read()? else { return Ok(None) };
        if line.too_long {
            return Err(FileError::at(line.number, "the line is over 16 MiB"));
        }
        self.idle_lines += 1;
        self.idle_bytes += line.text.len();
        if self.idle_lines > MOST_IDLE_LINES || self.idle_bytes > MOST_IDLE_BYTES {
            let cause = format!(
                "the file passes the limit of {MOST_IDLE_LINES} lines or {} MiB with nothing to read in them",
                MOST_IDLE_BYTES >> 20
            );
            return Err(FileError::at(line.number, cause));
        }
        Ok(Some(Line { text: without_escapes(line.text), ..line }))
    }

    /// Says that the latest line was of use.
    pub fn note_progress(&mut self) {
        self.idle_lines = 0;
        self.idle_bytes = 0;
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
