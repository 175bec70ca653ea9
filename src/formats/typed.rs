//! Positions typed by hand, as in forum questions: digits, one symbol for closed cells, and flags.

use std::io::Read;

use super::picture::{Picture, Shown, symbols};
use super::source::{FileError, Source};
use crate::board::Size;
use crate::console::Line;
use crate::console::text::{count, words};

/// The ways to write a closed cell. David Hill's programs mix those of the first set.
const CLOSED: [&str; 5] = ["Hh?m", "xX", ".", "#", "_"];
const FLAGS: &str = "FfM!*";

fn closed_set(symbol: char) -> Option<usize> {
    CLOSED.iter().position(|set| set.contains(symbol))
}

fn meaning(symbol: char) -> Option<Shown> {
    match symbol {
        '0'..='9' => Shown::digit(symbol),
        _ if FLAGS.contains(symbol) => Some(Shown::Flag),
        _ => closed_set(symbol).map(|_| Shown::Closed),
    }
}

pub fn is_row(text: &str) -> bool {
    symbols(text).next().is_some() && symbols(text).all(|c| meaning(c).is_some())
}

/// The cells of a line, where `#` stands for a closed cell. A `#` then starts a comment only if
/// something that is no cell follows it.
pub fn with_hashes(line: &Line) -> &str {
    let text = &line.text;
    let Some(other) = text.find(|c: char| !c.is_whitespace() && meaning(c).is_none()) else {
        return text;
    };
    let row = text[..other].rsplit_once('#').map_or(&text[..], |(row, _)| row);
    if row.chars().all(|c| c == '#') { "" } else { row }
}

/// Reads rows that hold nothing but their cells.
pub fn picture(rows: &[Line]) -> Result<Picture, FileError> {
    let mut first: Option<char> = None;
    for row in rows {
        for symbol in symbols(&row.text).filter(|&c| meaning(c) == Some(Shown::Closed)) {
            let usual = *first.get_or_insert(symbol);
            if closed_set(symbol) != closed_set(usual) {
                let cause = format!(
                    "both '{usual}' and '{symbol}' could be the closed cells: use one of them for \
                     those, and 0 for an empty cell"
                );
                return Err(FileError::at(row.number, cause));
            }
        }
    }
    Picture::from_rows(rows, meaning, "use 0 to 8, H or x for a closed cell, and F for a flag")
}

/// How surely a block of lines is a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// The block is a position, whatever else the file holds.
    Certain,
    /// The block is a `.mine` position whose header was lost or mistyped. It must not be skipped.
    Headless,
    /// The block is a position, unless the file turns out to hold screens or `.mine` positions.
    Possible,
    /// The block may as well be a comment or a ruled line. It is a position only if the file holds
    /// nothing else.
    Decoration,
}

/// Consecutive lines that may be a position. Text between positions can look like one.
pub struct Block {
    /// A lone number above the rows, which may be the total of mines or the first row.
    number: Option<Line>,
    rows: Vec<Line>,
}

impl Block {
    /// Reads the block that starts at `first`. `None` if it cannot be a position.
    ///
    /// The block stops at a line for which `ends` is true. The last argument of `ends` says whether
    /// that line could be the next row.
    pub fn read<R: Read>(
        source: &mut Source<R>,
        first: Line,
        ends: impl Fn(&Line, &mut Source<R>, bool) -> Result<bool, FileError>,
    ) -> Result<Option<Self>, FileError> {
        let is_number = is_number(&first);
        if !is_number && !is_like_a_row(&first) {
            return Ok(None);
        }
        let mut lines = vec![first];
        if is_number && source.peek(0)?.is_some_and(|line| line.text.trim().is_empty()) {
            source.read()?;
        }
        while lines.len() <= Size::MAX_SIDE + 1
            && let Some(line) = source.read_if(|line| is_like_a_row(line) || is_comment(line))?
        {
            let is_as_wide =
                symbols(&line.text).count() == symbols(&lines[lines.len() - 1].text).count();
            let could_be_row =
                is_as_wide && lines.len() > usize::from(is_number) && !is_comment(&lines[0]);
            if ends(&line, source, could_be_row)? {
                source.put_back(line);
                break;
            }
            if is_like_a_row(&line) {
                lines.push(line);
            }
        }
        let number = is_number.then(|| lines.remove(0));
        let rows = cells_of(&lines);
        let has_closed = rows.iter().any(|row| {
            symbols(&row.text).any(|c| c != '*' && meaning(c).is_some_and(Shown::is_closed))
        });
        Ok(has_closed.then_some(Self { number, rows }))
    }

    pub fn line(&self) -> usize {
        self.number.as_ref().unwrap_or(&self.rows[0]).number
    }

    /// How surely this block is a position. `is_total_given` says whether the user gave a total of
    /// mines that may be this block's.
    ///
    /// No block is certain without a total, since column numbers beside a `...` look like two rows.
    pub fn likeness(&self, is_total_given: bool) -> Likeness {
        let is_decoration = self.is_decoration();
        if (is_total_given || self.number.is_some()) && self.is_rectangle() && !is_decoration {
            Likeness::Certain
        } else if self.is_hills() {
            Likeness::Headless
        } else if is_decoration {
            Likeness::Decoration
        } else {
            Likeness::Possible
        }
    }

    fn has(&self, wanted: impl Fn(char) -> bool) -> bool {
        self.rows.iter().any(|row| row.text.contains(&wanted))
    }

    fn is_decoration(&self) -> bool {
        let has_numbers = self.number.is_some() || self.has(|c| c.is_ascii_digit());
        matches!(&self.rows[..], [only] if is_comment(only)) || !has_numbers
    }

    /// Whether the block has the rows of a `.mine` file. One spaced line is too little, since
    /// column numbers with a stray letter look the same.
    fn is_hills(&self) -> bool {
        let row = &self.rows[0];
        let is_unspaced = words(&row.text).next().is_some_and(|word| word.len() > 1);
        let is_enough = is_unspaced || self.rows.len() > 1;
        !is_comment(row) && is_row(&row.text) && row.text.contains('H') && is_enough
    }

    fn is_rectangle(&self) -> bool {
        let width = symbols(&self.rows[0].text).count();
        let is_even = self.rows.iter().all(|row| symbols(&row.text).count() == width);
        let is_comment = self.rows.iter().all(is_comment);
        self.rows.len() > 1 && width > 1 && is_even && !is_comment
    }

    /// The cells, and the total of mines if the block states one. `given` is `--mines`.
    pub fn finish(mut self, given: Option<usize>) -> Result<(Picture, Option<usize>), FileError> {
        if self.has(|c| c == '*') && !self.has(|c| !matches!(c, '*' | '.') && !c.is_whitespace()) {
            let cause = "rows of * and . could be a board, or flags and closed cells: for a \
                         position, write F for the flags";
            return Err(FileError::at(self.line(), cause));
        }
        let below = picture(&self.rows)?;
        let Some(line) = self.number.take() else { return Ok((below, None)) };
        let digits = line.text.trim();
        let total = count(digits).expect("the line is a number");
        let closed = below.cells.iter().filter(|cell| cell.is_closed()).count();
        let is_spaced = self.rows[0].text.trim().contains(char::is_whitespace);
        let could_be_row = digits.len() == below.size.cols() && is_row(digits) && !is_spaced;
        let could_be_total = total <= closed
            && total.to_string() == digits
            && given.is_none_or(|given| given == total);
        match (could_be_row, could_be_total) {
            (false, _) => Ok((below, Some(total))),
            (true, false) => Ok((picture(&[vec![line], self.rows].concat())?, None)),
            (true, true) => Err(FileError::at(
                line.number,
                format!(
                    "\"{digits}\" could be the total of mines or the first row: put spaces \
                     between the cells, or start with a WIDTHxHEIGHTxMINES line"
                ),
            )),
        }
    }
}

pub fn is_number(line: &Line) -> bool {
    count(line.content().trim()).is_some() && !line.text.contains('#')
}

fn is_comment(line: &Line) -> bool {
    line.text.trim_start().starts_with('#')
}

/// Whether a line is mostly cells. A row with one typing error must not be skipped, or the rows
/// beside it would be read without it.
fn is_like_a_row(line: &Line) -> bool {
    let text = with_hashes(line);
    let cells = symbols(text).filter(|&c| meaning(c).is_some()).count();
    let others = symbols(text).count() - cells;
    !text.contains([':', '|', '+', '/']) && cells > 0 && cells >= 2 * others
}

/// The rows without their comments. Where another symbol closes cells, `#` starts a comment, unless
/// the rows are even only with it as a cell.
fn cells_of(lines: &[Line]) -> Vec<Line> {
    let hashed = cut(lines, with_hashes);
    let plain = cut(lines, Line::content);
    let has_other = plain.iter().any(|row| row.text.contains(|c| closed_set(c).is_some()));
    let mut widths = hashed.iter().map(|row| symbols(&row.text).count());
    let first = widths.next();
    if has_other && !widths.all(|width| Some(width) == first) { plain } else { hashed }
}

fn cut(lines: &[Line], part: impl Fn(&Line) -> &str) -> Vec<Line> {
    let rows = lines.iter().map(|line| Line { text: part(line).to_owned(), ..*line });
    rows.filter(|row| !row.text.trim().is_empty()).collect()
}
