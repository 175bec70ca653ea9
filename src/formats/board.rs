//! Finding the boards in a file, whichever form they take.

use std::io::{Chain, Cursor, Read};

use super::pasted::PasteFixer;
use super::source::{FileError, Source};
use super::{digits, frame, grid, hex, link, mbf, mine, tatham};
use crate::board::{Cell, Layout};
use crate::console::Line;
use crate::console::text::excerpt;

/// A board that was read from a file.
#[derive(Debug, PartialEq)]
pub struct BoardFile {
    pub layout: Layout,
    /// The cell at which its game starts, if the file says.
    pub first: Option<Cell>,
}

impl From<Layout> for BoardFile {
    fn from(layout: Layout) -> Self {
        Self { layout, first: None }
    }
}

/// Reads a file that must hold exactly one board.
pub fn read_board(reader: impl Read) -> Result<BoardFile, FileError> {
    let mut boards = Boards::new(reader)?;
    let given = boards.read()?.expect("a file without a board is an error");
    match boards.read()? {
        None => Ok(given),
        Some(_) if boards.may_be_double_spaced => {
            let cause = "this could be one board with a blank line after each row, or several \
                         boards of one row: delete the blank lines, or use simulate --boards";
            Err(FileError { line: boards.line, ..FileError::whole(cause) })
        }
        Some(_) => {
            let cause = "the file holds more than one board, and a game needs exactly one: \
                         simulate --boards takes them all";
            Err(FileError { line: boards.line, ..FileError::whole(cause) })
        }
    }
}

/// The format of the board that starts at a line of text.
enum BoardForm {
    Frame,
    Digits,
    Grid,
    Hex,
    Mine,
    Link,
    Tatham,
    /// The `0 0` that ends the kata's file.
    End,
    /// The line starts no board.
    Text,
}

impl BoardForm {
    /// The format that starts at `line`, which was just read from `source` after the text `above`.
    fn of(line: &Line, source: &mut Source<impl Read>, above: &[Line]) -> Result<Self, FileError> {
        let form = match line {
            _ if frame::starts_frame(line) => return Ok(Self::Frame),
            _ if hex::starts_pairs(line) => return Ok(Self::Hex),
            _ if digits::starts(line, source, above.last())? => {
                if digits::has_second_row(line, source)? {
                    return Ok(Self::Digits);
                }
                // One row alone may be a title, such as `16*30`.
                Self::Digits
            }
            _ if link::starts(line) => Self::Link,
            _ if grid::starts(line) => return Ok(Self::Grid),
            _ if grid::size_line(line) == Some([0, 0]) => Self::End,
            _ if mine::header(line).is_some() => Self::Mine,
            _ if tatham::starts(line) => Self::Tatham,
            _ if hex::starts_run(line) => Self::Hex,
            _ => return Ok(Self::Text),
        };
        Ok(if is_title(source)? { Self::Text } else { form })
    }
}

/// Whether the line just read is a title, because a grid or a frame comes within a few lines.
/// Anything may be a title, even a link to the same board.
fn is_title(source: &mut Source<impl Read>) -> Result<bool, FileError> {
    const NEAR: usize = 4;
    for skipped in 0..NEAR {
        let Some(line) = source.peek(skipped)? else { break };
        if grid::is_row(line) || frame::starts_frame(line) || hex::starts_pairs(line) {
            return Ok(line.content().contains(|c: char| c != '*' && !c.is_whitespace()));
        }
    }
    Ok(false)
}

/// The bytes that were read to tell MBF from text, followed by the others.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

enum Encoding<R> {
    Binary(Rejoined<R>),
    Text(Source<Rejoined<R>>),
}

/// The boards of a file, one at a time.
pub struct Boards<R> {
    encoding: Encoding<R>,
    found_any: bool,
    /// Where the latest board starts, in a text file.
    line: Option<usize>,
    /// Whether a frame was met. Dialogue surrounds frames, so other text is then passed over.
    in_transcript: bool,
    fixer: PasteFixer,
    /// The top row of the latest grid. It is kept to check that a comment below the grid is not a
    /// mistyped row.
    last_grid: Option<Line>,
    /// Whether rows were met that are read as a board each, though they could be one.
    may_be_double_spaced: bool,
}

impl<R: Read> Boards<R> {
    pub fn new(mut reader: R) -> Result<Self, FileError> {
        let mut head = Vec::new();
        reader.by_ref().take(mbf::LONGEST as u64).read_to_end(&mut head)?;
        let binary = mbf::is_binary(&head);
        let whole = Cursor::new(head).chain(reader);
        let encoding =
            if binary { Encoding::Binary(whole) } else { Encoding::Text(Source::new(whole)) };
        Ok(Self {
            encoding,
            found_any: false,
            line: None,
            in_transcript: false,
            fixer: PasteFixer::default(),
            last_grid: None,
            may_be_double_spaced: false,
        })
    }

    /// The next board. A file without any is an error.
    pub fn read(&mut self) -> Result<Option<BoardFile>, FileError> {
        let given = self.read_next()?;
        self.found_any |= given.is_some();
        match self.line {
            _ if self.found_any => Ok(given),
            Some(line) => Err(FileError::at(
                line,
                "the frame has closed cells: paste the opened frame from the end of a game",
            )),
            None => {
                Err(FileError::whole("no board in the file: write rows of * (mine) and . (free)"))
            }
        }
    }

    fn read_next(&mut self) -> Result<Option<BoardFile>, FileError> {
        /// The most bytes of text that are kept above a board. More is no title.
        const HEADING_LIMIT: usize = 100_000;
        let source = match &mut self.encoding {
            Encoding::Binary(reader) => return Ok(mbf::read(reader)?.map(BoardFile::from)),
            Encoding::Text(source) => source,
        };
        let mut above = Vec::new();
        let mut above_bytes = 0;
        let mut comments = Vec::new();
        while let Some(line) = source.read()? {
            if self.in_transcript && !frame::starts_frame(&line) && !is_grid_in_dialogue(&line) {
                continue;
            }
            let start = line.number;
            let is_row = |line: &Line| grid::is_row(line) || digits::is_row(line);
            let is_one_board = |rows: &[Line]| is_one_board(rows, &above);
            self.may_be_double_spaced |=
                self.fixer.close_up(&line, source, is_row, is_one_board)?;
            let form = BoardForm::of(&line, source, &above)?;
            if matches!(form, BoardForm::Digits | BoardForm::Grid) {
                comments.iter().try_for_each(|comment| grid::check_comment(comment, &line))?;
                self.last_grid = Some(line.clone());
            }
            let given = match form {
                BoardForm::Frame => {
                    self.line = Some(start);
                    self.in_transcript = true;
                    above.clear();
                    let Some(layout) = read_opened(source, &line)? else { continue };
                    layout.into()
                }
                BoardForm::Digits => digits::read(source, line, &above)?.into(),
                BoardForm::Grid => grid::read(source, line, &above)?.into(),
                BoardForm::Hex => hex::read(source, line)?.into(),
                BoardForm::Mine => mine::read_layout(source, &line)?.into(),
                BoardForm::Link => link::read(&line)?.into(),
                BoardForm::Tatham => {
                    tatham::read(&line).map(|(layout, first)| BoardFile { layout, first })?
                }
                BoardForm::End => break,
                BoardForm::Text if line.content().trim().is_empty() => {
                    self.last_grid.iter().try_for_each(|row| grid::check_comment(&line, row))?;
                    comments.push(line);
                    continue;
                }
                BoardForm::Text => {
                    above_bytes += line.text.len();
                    above.push(line);
                    if above_bytes > HEADING_LIMIT {
                        break;
                    }
                    continue;
                }
            };
            source.note_progress();
            self.line = Some(start);
            return Ok(Some(given));
        }
        let Some(stray) = above.first() else { return Ok(None) };
        let cause = format!("\"{}\" is not a row of * (mine) and . (free)", excerpt(&stray.text));
        Err(FileError::at(stray.number, cause))
    }
}

/// Whether rows with blank lines between them are one board. `generate` writes a list of one-row
/// boards in that way, but then all have as many mines.
fn is_one_board(rows: &[Line], above: &[Line]) -> bool {
    let mines = |row: &Line| row.content().matches('*').count();
    let is_announced = above.last().and_then(grid::size_line).is_some_and(|size| size[0] > 1);
    let is_one_form = rows.iter().all(grid::is_row) || rows.iter().all(digits::is_row);
    is_one_form && (is_announced || rows.iter().any(|row| mines(row) != mines(&rows[0])))
}

/// Whether a line of a transcript starts a grid. The pictures of hints have dots too, but they have
/// a colon after each row's number.
fn is_grid_in_dialogue(line: &Line) -> bool {
    grid::starts(line) && !line.text.contains(':')
}

/// The layout that the frame shows, or `None` if some of it is still closed.
fn read_opened(source: &mut Source<impl Read>, top: &Line) -> Result<Option<Layout>, FileError> {
    let picture = frame::read(source, top)?;
    picture.is_opened().then(|| picture.checked_layout()).transpose()
}
