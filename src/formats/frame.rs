//! Reading our own frame as a board or a position. `transcript/style.rs` reads the boards of other
//! programs, and borrows only [`Row`] from here.

use std::io::Read;

use super::picture::{Picture, Shown};
use super::source::{FileError, Source, not_a_cell};
use crate::board::{Digit, Size};
use crate::console::Line;
use crate::console::text::excerpt;

/// A border or a row of a frame. A line that is drawn a little wrongly counts too, so that `check`
/// can judge it.
pub enum Part<'a> {
    /// A run of dashes or the like. `dashes` counts them if it is a proper `+----+`.
    Border {
        dashes: Option<usize>,
    },
    Row(Row<'a>),
}

impl<'a> Part<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let text = text.trim();
        if text.len() > 2 && text.contains(['-', '=']) && text.chars().all(|c| "+-= ".contains(c)) {
            let inside = text.strip_prefix('+').and_then(|rest| rest.strip_suffix('+'));
            let dashes = inside.filter(|inside| inside.bytes().all(|byte| byte == b'-'));
            return Some(Self::Border { dashes: dashes.map(str::len) });
        }
        Row::of(text).map(Self::Row)
    }
}

/// One row of a frame, cut at its bars.
pub struct Row<'a> {
    /// The number on the row's left. `right_label` says whether there is one on its right.
    pub label: Option<usize>,
    pub right_label: bool,
    pub body: &'a str,
}

impl<'a> Row<'a> {
    /// Cuts a line at its bars. `None` if it is no row, such as a banner or a legend with words
    /// between bars.
    pub fn of(text: &'a str) -> Option<Self> {
        let (left, rest) = text.split_once('|')?;
        let (body, right) = rest.rsplit_once('|').unwrap_or((rest, ""));
        let label = left.trim().parse().ok();
        let right_label = right.trim().parse::<usize>().is_ok();
        let bare = left.trim().is_empty() && (right_label || right.trim().is_empty());
        let is_row = (label.is_some() || bare) && !body.is_empty() && !has_word(body);
        is_row.then_some(Self { label, right_label, body })
    }

    /// The cells of a row that should have `cols`. `-1` is a mine, and `read` says what any other
    /// symbol is, a blank cell's space included. `Err` holds the first symbol that it refuses.
    pub fn cells(
        &self,
        cols: usize,
        read: impl Fn(char) -> Option<Shown>,
    ) -> Result<Vec<Shown>, char> {
        let symbols = self.in_slots(cols).unwrap_or_else(|| self.spaced());
        let shown = symbols.into_iter().map(|symbol| match symbol {
            ['-', '1'] => Ok(Shown::Mine),
            ['-', _] => read('-').ok_or('-'),
            [_, symbol] => read(symbol).ok_or(symbol),
        });
        shown.collect()
    }

    /// The last two characters of each cell, if the row is `cols` cells of one width. Only then can
    /// a blank be a cell. The first character may be a marker or a guide that `play` drew.
    fn in_slots(&self, cols: usize) -> Option<Vec<[char; 2]>> {
        let body: Vec<char> =
            self.body.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        let width = [2, 3].into_iter().find(|width| body.len() == width * cols)?;
        let slots = body.chunks(width).map(|slot| match *slot {
            [' ', before, symbol] | [before, symbol] => {
                let fits = " >!Fx:".contains(before) || (before == '-' && symbol.is_ascii_digit());
                fits.then_some([before, symbol])
            }
            _ => None,
        });
        slots.collect()
    }

    /// Each symbol, however it is spaced, with the minus sign before it if it has one.
    fn spaced(&self) -> Vec<[char; 2]> {
        let mut characters = self.body.chars().peekable();
        let mut symbols = Vec::new();
        while let Some(symbol) = characters.next() {
            match characters.next_if(|next| symbol == '-' && next.is_ascii_digit()) {
                Some(digit) => symbols.push(['-', digit]),
                None if symbol.is_whitespace() => {}
                None => symbols.push([' ', symbol]),
            }
        }
        symbols
    }
}

/// Whether two different letters stand side by side.
pub fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && !a.eq_ignore_ascii_case(&b))
}

/// What a symbol means in our own frames, where `play` leaves a 0 blank.
pub fn our_symbol(symbol: char) -> Option<Shown> {
    match symbol {
        '.' => Some(Shown::Closed),
        'F' => Some(Shown::Flag),
        '*' => Some(Shown::Mine),
        ' ' => Some(Shown::Number(Digit::Zero)),
        _ => Shown::digit(symbol),
    }
}

/// Whether a line is a proper border or a labelled row.
pub fn starts_frame(line: &Line) -> bool {
    matches!(
        Part::of(&line.text),
        Some(Part::Border { dashes: Some(_) } | Part::Row(Row { label: Some(_), .. }))
    )
}

/// Reads the frame whose top border is `top`, through its bottom border. Both borders are
/// required: they are what shows that a paste lost no row.
pub fn read(source: &mut Source<impl Read>, top: &Line) -> Result<Picture, FileError> {
    let Some(Part::Border { dashes: Some(dashes) }) = Part::of(&top.text) else {
        return Err(FileError::at(top.number, "the frame has no +--+ border above this row"));
    };
    let mut rows: Vec<Line> = Vec::new();
    let mut last = top.number;
    while let Some(line) = source.read()? {
        last = line.number;
        let expected = rows.len() + 1;
        match Part::of(&line.text) {
            Some(Part::Border { dashes: Some(_) }) => return picture(&rows, dashes, last),
            Some(Part::Row(row)) if row.label == Some(expected) => {
                Size::new(expected, 1).map_err(|error| FileError::at(last, error))?;
                // Rows are held until the bottom border, so their size is bounded here.
                if row.body.chars().count() > 2 * dashes.min(3 * Size::MAX_SIDE) + 80 {
                    return Err(FileError::at(
                        last,
                        "the row is far wider than the frame's border",
                    ));
                }
                let text = format!("{expected} |{}|", row.body);
                rows.push(Line { text, ..line });
                source.note_progress();
            }
            None if line.text.trim().is_empty() => {}
            _ => {
                let found = excerpt(&line.text);
                return Err(FileError::at(
                    last,
                    format!("expected row {expected} of the frame, found \"{found}\""),
                ));
            }
        }
    }
    Err(FileError::at(last, "the frame is cut short: its bottom border is missing"))
}

/// The cells between two borders of so many `dashes`, the second of them on line `bottom`.
fn picture(lines: &[Line], dashes: usize, bottom: usize) -> Result<Picture, FileError> {
    let rows: Vec<Row> = lines.iter().filter_map(|line| Row::of(&line.text)).collect();
    // No board with a mine can be read at both widths.
    let is_wide = dashes.is_multiple_of(3)
        && rows
            .iter()
            .all(|row| row.body.chars().count() == dashes && row.in_slots(dashes / 3).is_some());
    let cols = if is_wide { dashes / 3 } else { dashes / 2 };
    let size = Size::new(rows.len(), cols).map_err(|error| FileError::at(bottom, error))?;
    let mut cells = Vec::new();
    for (line, row) in lines.iter().zip(rows) {
        let row = row
            .cells(cols, our_symbol)
            .map_err(|symbol| FileError::at(line.number, not_a_cell(symbol)))?;
        if row.len() != cols {
            let cause = format!("the row has {} cells, but the frame is {cols} wide", row.len());
            return Err(FileError::at(line.number, cause));
        }
        cells.extend(row);
    }
    let picture = Picture { size, cells, lines: lines.iter().map(|line| line.number).collect() };
    let is_lost_in_play = lines.iter().any(|line| line.text.contains(">*"));
    if is_lost_in_play { opened(picture) } else { Ok(picture) }
}

/// Fills in the closed cells of a board that was lost in `play`. Such a board shows every mine,
/// which gives all the numbers.
fn opened(picture: Picture) -> Result<Picture, FileError> {
    let layout = picture.checked_layout()?;
    let cells = layout.values().iter().map(|value| value.map_or(Shown::Mine, Shown::Number));
    Ok(Picture { cells: cells.collect(), ..picture })
}

/// Passes over the rest of a frame, whatever its cells are.
pub fn skip(source: &mut Source<impl Read>) -> Result<(), FileError> {
    let mut rows = 0;
    while let Some(line) = source.read_if(starts_frame)? {
        if rows < Size::MAX_SIDE
            && Row::of(&line.text).is_some_and(|row| row.label == Some(rows + 1))
        {
            rows += 1;
            source.note_progress();
        }
    }
    Ok(())
}
