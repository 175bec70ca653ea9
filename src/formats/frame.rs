//! Reading back a frame that the game drew.

use std::io::Read;

use super::{FileError, Source};
use crate::board::{Digit, Size};
use crate::console::Line;
use crate::console::text::excerpt;

/// What a frame shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Closed,
    Flag,
    Mine,
    Number(Digit),
}

impl Shown {
    /// As the classic game draws it.
    pub fn text(self) -> String {
        match self {
            Self::Closed => ".".into(),
            Self::Flag => "F".into(),
            Self::Mine => "-1".into(),
            Self::Number(number) => number.get().to_string(),
        }
    }

    pub fn number(self) -> Option<Digit> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub struct Frame {
    pub size: Size,
    pub cells: Vec<Shown>,
    /// The line of the first row.
    pub line: usize,
}

/// One row of a frame, cut at its two bars.
pub struct Row<'a> {
    pub left: &'a str,
    pub body: &'a str,
    pub right: &'a str,
}

impl<'a> Row<'a> {
    /// Recognises a row with a number for its left label.
    pub fn labelled(text: &'a str) -> Option<Self> {
        Self::split(text).filter(|row| row.left.trim().parse::<usize>().is_ok())
    }

    pub fn split(text: &'a str) -> Option<Self> {
        let (left, rest) = text.split_once('|')?;
        let (body, right) = rest.rsplit_once('|').unwrap_or((rest, ""));
        Some(Self { left, body, right })
    }

    /// The cells, however wide. `Err` holds the first character that is no cell.
    pub fn cells(&self) -> Result<Vec<Shown>, char> {
        let mut symbols = self.body.chars().filter(|c| !c.is_whitespace());
        let mut cells = Vec::new();
        while let Some(symbol) = symbols.next() {
            cells.push(match symbol {
                '.' => Shown::Closed,
                'F' => Shown::Flag,
                '*' => Shown::Mine,
                '-' if symbols.next() == Some('1') => Shown::Mine,
                '0'..='8' => Shown::Number(Digit::new(symbol as u8 - b'0')),
                _ => return Err(symbol),
            });
        }
        Ok(cells)
    }

    /// The cells as either the classic game or `play` draws them. In two-character cells, `play`
    /// leaves a 0 blank, and puts a marker before the fatal mine and before a wrong flag.
    fn cells_of_any_look(&self, cols: usize) -> Result<Vec<Shown>, char> {
        let body: Vec<char> = self.body.chars().collect();
        if body.len() != 2 * cols {
            return self.cells();
        }
        let classic = body.as_chunks().0.iter().flat_map(|&[marker, symbol]| match marker {
            '>' | 'x' => [' ', symbol],
            _ if marker.is_whitespace() && symbol.is_whitespace() => [' ', '0'],
            _ => [marker, symbol],
        });
        Row { body: &classic.collect::<String>(), ..*self }.cells()
    }
}

/// How many dashes a `+----+` line has.
pub fn border_width(text: &str) -> Option<usize> {
    let dashes = text.trim().strip_prefix('+')?.strip_suffix('+')?;
    (!dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')).then_some(dashes.len())
}

pub fn starts_frame(line: &Line) -> bool {
    border_width(&line.text).is_some() || Row::labelled(&line.text).is_some()
}

/// Reads the frame whose top border is `top`, through its bottom border. Both borders are
/// required: they are what shows that a paste lost no row.
pub fn read(source: &mut Source<impl Read>, top: &Line) -> Result<Frame, FileError> {
    let no_border = || FileError::at(top.number, "the frame has no +--+ border above this row");
    let cols = border_width(&top.text).ok_or_else(no_border)? / 2;
    let (mut cells, mut rows, mut last) = (Vec::new(), 0, top.number);
    while let Some(line) = source.read()? {
        last = line.number;
        let fail = |cause: String| FileError::at(line.number, cause);
        if border_width(&line.text).is_some() {
            let size = Size::new(rows, cols).map_err(|error| fail(error.to_string()))?;
            return Ok(Frame { size, cells, line: top.number + 1 });
        }
        if line.text.trim().is_empty() {
            continue;
        }
        rows += 1;
        Size::new(rows, cols).map_err(|error| fail(error.to_string()))?;
        let row = Row::labelled(&line.text).filter(|row| row.left.trim().parse() == Ok(rows));
        let found = excerpt(&line.text);
        let row = row
            .ok_or_else(|| fail(format!("expected row {rows} of the frame, found \"{found}\"")))?;
        let row = row.cells_of_any_look(cols).map_err(|symbol| fail(not_a_cell(symbol)))?;
        if row.len() != cols {
            return Err(fail(format!(
                "the row has {} cells, but the frame is {cols} wide",
                row.len()
            )));
        }
        cells.extend(row);
    }
    Err(FileError::at(last, "the frame is cut short: its bottom border is missing"))
}

pub fn not_a_cell(symbol: char) -> String {
    format!("'{}' is not a cell", symbol.escape_default())
}
