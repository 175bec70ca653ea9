//! Writing boards, and finding those in a file whichever form they take.

use std::io::{self, Chain, Cursor, Read, Write};

use super::picture::Picture;
use super::source::{FileError, Source};
use super::{frame, grid, mbf};
use crate::board::{Layout, Size};
use crate::console::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Rows of * and .
    Grid,
    /// The binary format of Minesweeper Arbiter
    Mbf,
    /// The same bytes, as hex pairs
    MbfHex,
}

impl Format {
    /// Refuses a size that the format cannot hold.
    pub fn holds(self, size: Size) -> Result<(), String> {
        let fits = self == Self::Grid || size.rows().max(size.cols()) <= 255;
        fits.then_some(())
            .ok_or_else(|| format!("MBF holds at most 255 cells a side, and the board is {size}"))
    }

    /// What goes between two boards.
    pub fn separator(self) -> &'static [u8] {
        if self == Self::Mbf { b"" } else { b"\n" }
    }

    pub fn write(self, out: &mut dyn Write, layout: &Layout) -> io::Result<()> {
        self.holds(layout.size()).map_err(io::Error::other)?;
        match self {
            Self::Grid => grid::rows(layout).try_for_each(|row| writeln!(out, "{row}")),
            Self::Mbf => out.write_all(&mbf::bytes(layout)),
            Self::MbfHex => {
                let pairs: Vec<String> =
                    mbf::bytes(layout).iter().map(|byte| format!("{byte:02x}")).collect();
                writeln!(out, "{}", pairs.join(" "))
            }
        }
    }
}

/// Reads a file that must hold exactly one board.
pub fn read_board(reader: impl Read) -> Result<Layout, FileError> {
    let mut boards = Boards::new(reader)?;
    let layout = boards.read()?.expect("a file without a board is an error");
    match boards.read()? {
        None => Ok(layout),
        Some(_) => Err(FileError {
            line: boards.line,
            cause: "the file holds more than one board, and a game needs exactly one".into(),
        }),
    }
}

/// The bytes that were read to tell the format, followed by the others.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

enum Form<R> {
    Binary(Rejoined<R>),
    Text(Source<Rejoined<R>>),
}

/// The boards of a file, one at a time.
pub struct Boards<R> {
    form: Form<R>,
    found_any: bool,
    /// Where the latest board starts, in a text file.
    line: Option<usize>,
    /// Whether a frame was met. Dialogue surrounds frames, so other text is then passed over.
    in_transcript: bool,
}

impl<R: Read> Boards<R> {
    pub fn new(mut reader: R) -> Result<Self, FileError> {
        let mut head = Vec::new();
        reader.by_ref().take(mbf::LONGEST as u64).read_to_end(&mut head)?;
        let binary = mbf::is_binary(&head);
        let whole = Cursor::new(head).chain(reader);
        let form = if binary { Form::Binary(whole) } else { Form::Text(Source::new(whole)) };
        Ok(Self { form, found_any: false, line: None, in_transcript: false })
    }

    /// The next board. A file without any is an error.
    pub fn read(&mut self) -> Result<Option<Layout>, FileError> {
        let layout = self.read_next()?;
        self.found_any |= layout.is_some();
        match self.line {
            _ if self.found_any => Ok(layout),
            Some(line) => Err(FileError::at(
                line,
                "the frame has closed cells: paste the opened frame from the end of a game",
            )),
            None => {
                Err(FileError::whole("no board in the file: write rows of * (mine) and . (free)"))
            }
        }
    }

    fn read_next(&mut self) -> Result<Option<Layout>, FileError> {
        /// More text than this above a board is no title, and is not worth keeping in memory.
        const HEADING_LIMIT: usize = 100_000;
        let source = match &mut self.form {
            Form::Binary(reader) => return mbf::read(reader),
            Form::Text(source) => source,
        };
        let mut above = Vec::new();
        let mut above_bytes = 0;
        while let Some(line) = source.read()? {
            if frame::starts_frame(&line) {
                self.line = Some(line.number);
                self.in_transcript = true;
                above.clear();
                match opened_layout(frame::read(source, &line)?)? {
                    None => {}
                    layout => return Ok(layout),
                }
            } else if grid::starts_grid(&line) {
                self.line = Some(line.number);
                return grid::read(source, line, &above).map(Some);
            } else if mbf::starts_hex(&line) && !self.in_transcript {
                self.line = Some(line.number);
                return mbf::read_hex(source, line).map(Some);
            } else if !line.content().trim().is_empty() && !self.in_transcript {
                above_bytes += line.text.len();
                above.push(line);
                if above_bytes > HEADING_LIMIT {
                    break;
                }
            }
        }
        let Some(stray) = above.first() else { return Ok(None) };
        let cause = format!("\"{}\" is not a row of * (mine) and . (free)", excerpt(&stray.text));
        Err(FileError::at(stray.number, cause))
    }
}

/// The layout that a frame shows, or `None` if some of it is still closed.
fn opened_layout(picture: Picture) -> Result<Option<Layout>, FileError> {
    if !picture.is_opened() {
        return Ok(None);
    }
    let layout = picture.layout().map_err(|error| FileError::at(picture.lines[0], error))?;
    if let Some(wrong) = picture.wrong_number(&layout) {
        return Err(FileError::at(picture.line(wrong.cell), wrong));
    }
    Ok(Some(layout))
}
