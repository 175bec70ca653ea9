//! Finding the positions in a file, whichever form they take.

use std::collections::VecDeque;
use std::io::Read;

use super::pasted::PasteFixer;
use super::picture::{Picture, Shown};
use super::source::{FileError, FileErrorKind, Source};
use super::typed::{self, Block, Likeness};
use super::{frame, mine, status};
use crate::board::Position;
use crate::console::Line;

/// A position, with the line on which it starts.
type Found = (usize, Position);

/// What a file has held so far. This decides whether lines that may be typed rows are read as a
/// position.
#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Nothing,
    /// Only a frame on this line, which was skipped because it had no status line.
    BareFrame(usize),
    /// A position that was typed, or a frame under a given total.
    Unmarked,
    /// A screen or a `.mine` position. Their form is unmistakable, so other text may surround them.
    Marked,
}

/// The positions of a file, one at a time.
pub struct Positions<R> {
    source: Source<R>,
    /// The total of mines, where the user gave it.
    mines: Option<usize>,
    seen: Seen,
    /// Blocks of lines that are typed positions, unless the file turns out to be [`Seen::Marked`].
    doubtful: VecDeque<(Likeness, Block)>,
    fixer: PasteFixer,
}

impl<R: Read> Positions<R> {
    pub fn new(reader: R, mines: Option<usize>) -> Self {
        Self {
            source: Source::new(reader),
            mines,
            seen: Seen::Nothing,
            doubtful: VecDeque::new(),
            fixer: PasteFixer::default(),
        }
    }

    /// The next position. A file without any is an error.
    pub fn read(&mut self) -> Result<Option<Found>, FileError> {
        let found = self.read_next()?;
        if found.is_some() && self.seen != Seen::Marked {
            self.seen = Seen::Unmarked;
        }
        self.source.note_progress();
        match self.seen {
            Seen::Unmarked | Seen::Marked => Ok(found),
            Seen::BareFrame(line) => Err(FileError::at(
                line,
                "the frame has no status line above it: paste that too, or give the total of mines \
                 with --mines N",
            )
            .with(FileErrorKind::NoTotal)),
            Seen::Nothing => Err(FileError::whole(
                "no position in the file: paste a status line and its frame, type its rows, or give \
                 a .mine file",
            )),
        }
    }

    fn read_next(&mut self) -> Result<Option<Found>, FileError> {
        // The latest status line that no frame has followed yet, and its count of free cells.
        let mut status = None;
        while !matches!(self.doubtful.back(), Some((Likeness::Certain, _)))
            && let Some(line) = self.source.read()?
        {
            if mine::starts(&line, &mut self.source)? {
                let (picture, mines) = mine::read(&mut self.source, &line)?;
                return self.marked(line.number, &picture, Some(mines));
            } else if frame::starts_frame(&line) {
                if let Some(found) = self.read_screen(status.take(), &line)? {
                    return Ok(Some(found));
                }
            } else if let Some(free) = status::free_cells(&line.text) {
                status = Some((line.number, free));
            } else if let Some(block) = self.read_block(line)? {
                let likeness = block.likeness(self.mines.is_some() && self.seen != Seen::Marked);
                let is_in_dialogue = self.seen == Seen::Marked || status.is_some();
                match likeness {
                    Likeness::Possible | Likeness::Decoration if is_in_dialogue => {}
                    _ => self.doubtful.push_back((likeness, block)),
                }
            }
        }
        match status {
            Some((line, _)) => Err(FileError::at(line, "no frame follows this status line")),
            None => self.next_typed(),
        }
    }

    fn read_block(&mut self, first: Line) -> Result<Option<Block>, FileError> {
        let first = self.mended(first)?;
        // Under a total of mines, the rows start a line further down.
        if typed::is_number(&first)
            && let Some(top) = self.source.read()?
        {
            let top = self.mended(top)?;
            self.source.put_back(top);
        }
        Block::read(&mut self.source, first, mine::interrupts)
    }

    fn mended(&mut self, top: Line) -> Result<Line, FileError> {
        let is_row = |line: &Line| typed::is_row(&line.text) && !line.text.starts_with('#');
        self.fixer.close_up(&top, &mut self.source, is_row, |_| true)?;
        self.fixer.zeros_for_dashes(top, &mut self.source)
    }

    fn next_typed(&mut self) -> Result<Option<Found>, FileError> {
        while let Some((likeness, block)) = self.doubtful.pop_front() {
            let is_alone = self.seen == Seen::Nothing && self.doubtful.is_empty();
            if is_alone || likeness != Likeness::Decoration {
                let line = block.line();
                let (picture, stated) = block.finish(self.mines)?;
                return self.with_total(line, &picture, stated).map(Some);
            }
        }
        Ok(None)
    }

    /// Reads the frame that starts at `top`, under the `status` line if it has one. In a file that
    /// has status lines, a frame without one is a final board or a map, and is skipped.
    fn read_screen(
        &mut self,
        status: Option<(usize, i64)>,
        top: &Line,
    ) -> Result<Option<Found>, FileError> {
        if status.is_none() && (self.mines.is_none() || self.seen == Seen::Marked) {
            if self.seen == Seen::Nothing {
                self.seen = Seen::BareFrame(top.number);
            }
            return frame::skip(&mut self.source).map(|()| None);
        }
        let picture = frame::read(&mut self.source, top)?;
        match status {
            Some((line, free)) => {
                self.marked(line, &picture, Some(total_of_screen(&picture, line, free)?))
            }
            None if picture.cells.contains(&Shown::Mine) => Ok(None),
            None => self.with_total(top.number, &picture, None).map(Some),
        }
    }

    fn marked(
        &mut self,
        line: usize,
        picture: &Picture,
        stated: Option<usize>,
    ) -> Result<Option<Found>, FileError> {
        self.seen = Seen::Marked;
        self.doubtful.retain(|(likeness, _)| *likeness == Likeness::Headless);
        self.with_total(line, picture, stated).map(Some)
    }

    fn with_total(
        &self,
        line: usize,
        picture: &Picture,
        stated: Option<usize>,
    ) -> Result<Found, FileError> {
        match (stated, self.mines) {
            (Some(stated), Some(given)) if stated != given => Err(FileError::at(
                line,
                format!("the position says that it has {stated} mines, but --mines says {given}"),
            )),
            (Some(mines), _) | (_, Some(mines)) => Ok((line, picture.position(mines))),
            (None, None) => {
                let cause = "the position does not say how many mines the board has: give the \
                             total with --mines N, or on a line above it";
                Err(FileError::at(line, cause).with(FileErrorKind::NoTotal))
            }
        }
    }
}

/// The total of mines in a game in progress, whose status on `line` leaves so many cells `free`.
fn total_of_screen(picture: &Picture, line: usize, free: i64) -> Result<usize, FileError> {
    if let Some(mine) = picture.all(Shown::Mine).next() {
        return Err(FileError::at(picture.line(mine), "a game in progress shows no mine"));
    }
    let closed = picture.cells.iter().filter(|cell| cell.is_closed()).count();
    usize::try_from(free).ok().and_then(|free| closed.checked_sub(free)).ok_or_else(|| {
        let cause = format!(
            "impossible position: {free} free cells are left, but only {closed} cells are closed"
        );
        FileError::at(line, cause)
    })
}

impl std::str::FromStr for Position {
    type Err = String;

    /// Reads the first position of a `.mine` file, of text pasted from the game, or of typed rows
    /// under their total of mines.
    fn from_str(text: &str) -> Result<Self, String> {
        let found = Positions::new(text.as_bytes(), None).read().map_err(|why| why.to_string())?;
        Ok(found.expect("a file without a position is an error").1)
    }
}
