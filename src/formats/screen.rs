//! Screens pasted from the game: a frame as a position, or an opened frame as a board.

use std::io::Read;

use super::frame;
use super::picture::{Picture, Shown};
use super::source::{FileError, Source};
use crate::board::Layout;
use crate::console::Line;

/// The layout that the frame shows, or `None` if some of it is still closed.
pub fn read_opened(
    source: &mut Source<impl Read>,
    top: &Line,
) -> Result<Option<Layout>, FileError> {
    let picture = frame::read(source, top)?;
    picture.is_opened().then(|| picture.checked_layout()).transpose()
}

/// The total of mines in a game in progress, whose status on `line` leaves so many cells `free`.
pub fn total(picture: &Picture, line: usize, free: i64) -> Result<usize, FileError> {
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
