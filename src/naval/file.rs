//! Fleet files: ten rows of ten cells, `#` for a ship and `.` for water.

use std::io::{self, Read, Write};

use super::fleet::Fleet;
use super::grid::{SIDE, Square, Squares};
use super::ship::Carrier;
use super::wording::placing as text;
use crate::console::text::excerpt;
use crate::console::{Lang, Line};
use crate::formats::frame::{Part, Row};
use crate::formats::{FileError, Source};

pub fn write(out: &mut dyn Write, fleet: Fleet) -> io::Result<()> {
    for square in Squares::ALL.iter() {
        let symbol = if fleet.squares().contains(square) { "#" } else { "." };
        write!(out, "{symbol}{}", if square.col() == SIDE - 1 { "\n" } else { "" })?;
    }
    Ok(())
}

/// Reads the fleets of a file, one at a time. Their faults are worded in `lang`, as at the prompt.
pub struct Fleets<R> {
    source: Source<R>,
    carrier: Carrier,
    lang: Lang,
    found_any: bool,
}

impl<R: Read> Fleets<R> {
    pub fn new(reader: R, carrier: Carrier, lang: Lang) -> Self {
        Self { source: Source::new(reader), carrier, lang, found_any: false }
    }

    /// Reads a file that must hold exactly one fleet.
    pub fn only(mut self) -> Result<Fleet, FileError> {
        let fleet = self.read()?.expect("a file without a fleet is an error");
        match self.source.skip_to(is_row)? {
            Some(line) => Err(FileError::at(
                line.number,
                "a second fleet starts here, and a player needs exactly one",
            )),
            None => Ok(fleet),
        }
    }

    /// The next fleet. A file without any is an error.
    pub fn read(&mut self) -> Result<Option<Fleet>, FileError> {
        let Some(first) = self.source.skip_to(is_row)? else {
            let cause = "no fleet in the file: write ten rows of ten # (ship) and . (water)";
            return if self.found_any { Ok(None) } else { Err(FileError::whole(cause)) };
        };
        self.found_any = true;
        let start = first.number;
        let mut squares = read_row(&first, 0)?;
        let mut rows = 1;
        let in_grid = |line: &Line| {
            !line.text.trim().is_empty()
                && !matches!(Part::of(&line.text), Some(Part::Border { .. }))
        };
        while let Some(line) =
            self.source.read_if(|line| in_grid(line) && (rows < SIDE || is_row(line)))?
        {
            squares = squares | read_row(&line, rows)?;
            rows += 1;
        }
        self.source.note_progress();
        if rows < SIDE {
            return Err(FileError::at(
                start,
                format!("the fleet that starts here has {rows} rows, not {SIDE}"),
            ));
        }
        Fleet::new(&squares.pieces().collect::<Vec<_>>(), self.carrier).map(Some).map_err(
            |faults| {
                let lines: Vec<String> =
                    faults.iter().map(|fault| text::fault(self.lang, fault)).collect();
                FileError::at(
                    start,
                    format!("the fleet that starts here breaks the rules\n{}", lines.join("\n")),
                )
            },
        )
    }
}

/// The characters that stand for cells, without the labels of a pasted grid.
fn symbols(line: &Line) -> impl Iterator<Item = char> + Clone {
    let cells = Row::of(&line.text)
        .filter(|row| row.label.is_some())
        .map_or(&line.text[..], |row| row.body);
    cells.chars().filter(|c| !c.is_whitespace())
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '.' | '#' | 'X' | 'x')
}

/// Whether a line is a row, or is so like one that it must not be taken for a title.
fn is_row(line: &Line) -> bool {
    let cells = symbols(line).filter(|&symbol| is_cell(symbol)).count();
    cells >= SIDE / 2 && 3 * cells > 2 * symbols(line).count()
}

fn read_row(line: &Line, row: usize) -> Result<Squares, FileError> {
    let width = symbols(line).count();
    let found = excerpt(&line.text);
    let cause = match symbols(line).find(|&symbol| !is_cell(symbol)) {
        Some(symbol) => format!(
            "'{}' in \"{found}\" is neither # (ship) nor . (water)",
            symbol.escape_default()
        ),
        None if width != SIDE => format!("the row has {width} cells, not {SIDE}"),
        None if row >= SIDE => format!("the fleet has more than {SIDE} rows"),
        None => {
            let ships = symbols(line).enumerate().filter(|&(_, symbol)| symbol != '.');
            return Ok(ships.filter_map(|(col, _)| Square::new(row, col)).collect());
        }
    };
    Err(FileError::at(line.number, cause))
}
