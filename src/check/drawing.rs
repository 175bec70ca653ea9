//! One frame as another program drew it.

use super::report::{Finding, Problem};
use crate::board::{Cell, Size};
use crate::console::Line;
use crate::console::text::shortened;
use crate::formats::frame::{Row, Shown};
use crate::render::{column_numbers, label_width};

/// Up to this many columns the assignment fixes the column numbers and the width of a cell.
const FIXED_COLUMNS: usize = 9;

pub fn is_row(text: &str) -> bool {
    let Some(row) = Row::split(text) else { return false };
    let is_label = |label: &str| label.trim().bytes().all(|byte| byte.is_ascii_digit());
    let is_cell = |c: char| c.is_ascii_digit() || ".*#".contains(c);
    is_label(row.left)
        && is_label(row.right)
        && (row.body.contains(is_cell) || (!row.left.trim().is_empty() && !row.body.is_empty()))
}

/// Anything that is meant as a border, even a wrong one.
pub fn is_border(text: &str) -> bool {
    text.contains(['-', '=']) && text.trim().len() > 2 && text.chars().all(|c| "+-= ".contains(c))
}

pub struct Drawing {
    pub above: Option<Line>,
    pub top: Option<Line>,
    pub rows: Vec<Line>,
    pub bottom: Option<Line>,
    pub below: Option<Line>,
}

/// The cells of a frame, and where its rows are in the transcript.
pub struct Picture {
    pub size: Size,
    pub cells: Vec<Shown>,
    lines: Vec<usize>,
}

impl Picture {
    pub fn at(&self, cell: Cell) -> Shown {
        self.cells[self.size.index(cell)]
    }

    pub fn line(&self, cell: Cell) -> usize {
        self.lines[cell.row - 1]
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        matches!(self.at(cell), Shown::Closed | Shown::Flag)
    }

    /// Whether every cell is shown, as at the end of a game.
    pub fn is_opened(&self) -> bool {
        !self.size.cells().any(|cell| self.is_closed(cell))
    }
}

impl Drawing {
    pub fn line(&self) -> usize {
        self.rows[0].number
    }

    /// The size that it seems to have.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.rows.len(), Row::split(&self.rows[0].text)?.cells().ok()?.len()).ok()
    }

    /// Reads the cells of a board of `size`.
    pub fn picture(&self, size: Size) -> Result<Picture, Finding> {
        if self.rows.len() != size.rows() {
            return Err((
                self.line(),
                Problem::Rows { expected: size.rows(), found: self.rows.len() },
            ));
        }
        let mut cells = Vec::new();
        for (line, row) in self.split_rows() {
            let row = row.cells().map_err(|symbol| (line.number, Problem::NotACell(symbol)))?;
            if row.len() != size.cols() {
                return Err((
                    line.number,
                    Problem::Columns { expected: size.cols(), found: row.len() },
                ));
            }
            cells.extend(row);
        }
        Ok(Picture { size, cells, lines: self.rows.iter().map(|line| line.number).collect() })
    }

    /// The first line that is not drawn as the assignment fixes it. The left margin is not judged,
    /// since copying from a terminal can change it.
    pub fn flaw(&self, picture: &Picture) -> Option<Finding> {
        let (size, width) = (picture.size, label_width(picture.size));
        let fixed = size.cols() <= FIXED_COLUMNS;
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        let inner =
            if fixed { 2 * size.cols() } else { Row::split(&first.text)?.body.chars().count() };
        let border = format!("{:width$} +{}+", "", "-".repeat(inner));
        let numbers = column_numbers(size);
        let drawn = |line: Option<&Line>, near: &Line, expected: &str| {
            let found = line.map_or("", |line| &line.text[..]);
            let problem = || Problem::Drawn {
                expected: shortened(expected.trim_end(), 60),
                found: shortened(found, 60),
            };
            let same = if fixed {
                found.trim() == expected.trim()
            } else {
                symbols(found) == symbols(expected)
            };
            (!same).then(|| (line.unwrap_or(near).number, problem()))
        };
        let rows = self.rows.iter().zip(picture.cells.chunks(size.cols())).zip(1..).map(
            |((line, cells), label): (_, usize)| {
                let cells: String =
                    cells.iter().map(|cell| format!("{:>2}", cell.text())).collect();
                drawn(Some(line), line, &format!("{label:width$} |{cells}|{label:width$}"))
            },
        );
        let numbers =
            |line: &Option<Line>, near| drawn(line.as_ref(), near, &numbers).filter(|_| fixed);
        let crooked = |line: &Option<Line>| {
            let line = line
                .as_ref()
                .filter(|line| fixed && line.text.find('+') != first.text.find('|'))?;
            let expected = format!("{:1$}{2}", "", first.text.find('|')?, border.trim());
            Some((line.number, Problem::Drawn { expected, found: shortened(&line.text, 60) }))
        };
        let edges = [
            drawn(self.top.as_ref(), first, &border),
            numbers(&self.above, first),
            drawn(self.bottom.as_ref(), last, &border),
            numbers(&self.below, last),
        ];
        edges
            .into_iter()
            .chain(rows)
            .chain([crooked(&self.top), crooked(&self.bottom)])
            .flatten()
            .next()
    }

    fn split_rows(&self) -> impl Iterator<Item = (&Line, Row<'_>)> {
        self.rows.iter().filter_map(|line| Some((line, Row::split(&line.text)?)))
    }
}

/// A line without its spacing, and with any run of dashes as one.
fn symbols(text: &str) -> Vec<char> {
    let mut symbols: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    symbols.dedup_by(|a, b| *a == '-' && *b == '-');
    symbols
}
