//! A text file as numbered lines, and the error that points into one.

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::console::text::as_shown;
use crate::console::{Line, Lines};

/// Why a file was refused. The caller adds the file's name.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
    pub kind: FileErrorKind,
}

/// The kind of a [`FileError`]. It decides which other command is suggested for the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileErrorKind {
    Malformed,
    /// The file would be a position if it gave its total of mines.
    NoTotal,
    /// The file is a transcript, but its moves cannot be followed.
    NoMoves,
}

impl FileError {
    /// An error at one line.
    pub fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), cause: cause.to_string(), kind: FileErrorKind::Malformed }
    }

    pub fn with(self, kind: FileErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// An error about the file as a whole.
    pub fn whole(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string(), kind: FileErrorKind::Malformed }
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

/// The most lines in a row that may hold nothing of use before the file is refused. A stream that
/// keeps giving boards or positions may be of any length.
const MAX_IDLE_LINES: usize = 100_000;
const MAX_IDLE_BYTES: usize = 32 << 20;

/// The lines of a file, without colour codes or Markdown fences. A reader may look ahead to tell
/// what comes next.
pub struct Source<R> {
    lines: Lines<R>,
    ahead: VecDeque<Line>,
    /// How much was read since the last call to [`Source::note_progress`].
    idle_lines: usize,
    idle_bytes: usize,
}

impl<R: Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self { lines: Lines::new(reader), ahead: VecDeque::new(), idle_lines: 0, idle_bytes: 0 }
    }

    pub fn read(&mut self) -> Result<Option<Line>, FileError> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The line that comes after `skipped` others. All of them stay to be read.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Line>, FileError> {
        while self.ahead.len() <= skipped {
            let Some(line) = self.fetch()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    /// Leaves the line that was just read to be read again.
    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    fn fetch(&mut self) -> Result<Option<Line>, FileError> {
        let Some(line) = self.lines.read()? else { return Ok(None) };
        if line.too_long {
            return Err(FileError::at(line.number, "the line is over 16 MiB"));
        }
        self.idle_lines += 1;
        self.idle_bytes += line.text.len();
        if self.idle_lines > MAX_IDLE_LINES || self.idle_bytes > MAX_IDLE_BYTES {
            let cause = format!(
                "the file passes the limit of {MAX_IDLE_LINES} lines or {} MiB with nothing to read in them",
                MAX_IDLE_BYTES >> 20
            );
            return Err(FileError::at(line.number, cause));
        }
        let text = if is_fence(&line.text) { String::new() } else { as_shown(line.text) };
        Ok(Some(Line { text, ..line }))
    }

    /// Replaces each of the next `count` lines by what `mend` returns for it, or drops it for
    /// `None`. The lines must have been peeked at.
    pub fn mend(&mut self, count: usize, mend: impl FnMut(Line) -> Option<Line>) {
        let mended: Vec<Line> = self.ahead.drain(..count).filter_map(mend).collect();
        mended.into_iter().rev().for_each(|line| self.ahead.push_front(line));
    }

    /// Records that the latest line was of use, which restarts the count against
    /// [`MAX_IDLE_LINES`].
    pub fn note_progress(&mut self) {
        self.idle_lines = 0;
        self.idle_bytes = 0;
    }

    /// The next line if it is `wanted`. Otherwise the line stays to be read.
    pub fn read_if(
        &mut self,
        wanted: impl FnOnce(&Line) -> bool,
    ) -> Result<Option<Line>, FileError> {
        if self.peek(0)?.is_some_and(wanted) { self.read() } else { Ok(None) }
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

    /// The next row of a block, past any comment lines that `check_comment` lets by. A blank line
    /// or the end gives `None`.
    pub fn read_in_block(
        &mut self,
        check_comment: impl Fn(&Line) -> Result<(), FileError>,
    ) -> Result<Option<Line>, FileError> {
        loop {
            match self.read_if(|line| !line.text.trim().is_empty())? {
                Some(line) if line.content().trim().is_empty() => check_comment(&line)?,
                line => return Ok(line),
            }
        }
    }
}

fn is_fence(text: &str) -> bool {
    let language = text.trim().strip_prefix("```").map(|rest| rest.trim_start_matches('`'));
    language.is_some_and(|name| name.trim().chars().all(char::is_alphanumeric))
}
