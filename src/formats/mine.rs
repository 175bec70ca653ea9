//! `.mine` files, as David Hill's programs write them: `WIDTHxHEIGHTxMINES`, then the rows.

use std::io::Read;

use super::picture::{Picture, Shown, symbols};
use super::source::{FileError, Source};
use super::typed;
use crate::board::{Layout, Position, Size};
use crate::console::Line;
use crate::console::text::count;

/// The position as a `.mine` file.
pub fn text(position: &Position) -> String {
    let size = position.size;
    let mut text = format!("{}x{}x{}\n", size.cols(), size.rows(), position.mines);
    for cell in size.cells() {
        text.push(match position.number(cell) {
            Some(number) => char::from(b'0' + number),
            None if position.is_flagged(cell) => 'F',
            None => 'H',
        });
        if cell.col == size.cols() {
            text.push('\n');
        }
    }
    text
}

/// Reads `WIDTHxHEIGHTxMINES`.
pub fn header(line: &Line) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> =
        line.content().splitn(4, ['x', 'X', '×']).map(|part| count(part.trim())).collect();
    numbers?.try_into().ok()
}

/// Whether `line`, which was just read, is a header.
///
/// Where `x` stands for a closed cell, `1x2x1` may be a row. It is taken for one if the next line
/// is as wide as it, and not as wide as the header would say.
pub fn starts(line: &Line, source: &mut Source<impl Read>) -> Result<bool, FileError> {
    let Some([cols, ..]) = header(line) else { return Ok(false) };
    let width = symbols(line.content()).count();
    let next = source.peek(0)?.map(Line::content).filter(|next| !next.contains(['H', 'h', '?']));
    let is_as_wide = next.is_some_and(|next| typed::is_row(next) && symbols(next).count() == width);
    Ok(width == cols || !is_as_wide)
}

/// Whether `line`, which was just read below typed rows, is a header. A line that `could_be_row` is
/// a header only if the rows that it announces follow, and none of them has an `x`.
pub fn interrupts(
    line: &Line,
    source: &mut Source<impl Read>,
    could_be_row: bool,
) -> Result<bool, FileError> {
    if !could_be_row {
        return starts(line, source);
    }
    let Some([cols, height @ 1..=Size::MAX_SIDE, _]) = header(line) else { return Ok(false) };
    let mut rows = 0;
    let mut skipped = 0;
    while rows < height
        && let Some(next) = source.peek(skipped)?
    {
        let text = next.content();
        if typed::is_row(text) && symbols(text).count() == cols && !text.contains(['x', 'X']) {
            rows += 1;
        } else if !next.is_blank() {
            break;
        }
        skipped += 1;
    }
    Ok(rows == height)
}

/// The cells under the header `line`, and the total of mines that it gives.
pub fn read(source: &mut Source<impl Read>, line: &Line) -> Result<(Picture, usize), FileError> {
    let (rows, mines) = read_rows(source, line)?;
    Ok((typed::picture(&rows)?, mines))
}

/// The board of a file that marks every mine, as a flag or as a closed mine.
pub fn read_layout(source: &mut Source<impl Read>, line: &Line) -> Result<Layout, FileError> {
    let (rows, mines) = read_rows(source, line)?;
    let mut picture = typed::picture(&rows)?;
    let written = rows.iter().flat_map(|row| symbols(&row.text));
    for (cell, symbol) in picture.cells.iter_mut().zip(written) {
        if *cell == Shown::Flag || matches!(symbol, '?' | 'm') {
            *cell = Shown::Mine;
        }
    }
    let marked = picture.all(Shown::Mine).count();
    if marked != mines {
        let cause = format!("this position marks {marked} mines, but a board needs all {mines}");
        return Err(FileError::at(line.number, cause));
    }
    picture.checked_layout()
}

fn read_rows(source: &mut Source<impl Read>, top: &Line) -> Result<(Vec<Line>, usize), FileError> {
    let [cols, height, mines] = header(top).expect("the line is a header");
    Size::new(height, cols).map_err(|error| FileError::at(top.number, error))?;
    let has_hashes = has_hash_cells(source, height, cols)?;
    let mut rows = Vec::new();
    while rows.len() < height {
        let Some(line) = source.read_if(|line| !is_next_header(line, cols))? else {
            let cause = format!("the height is {height}, but {} rows follow", rows.len());
            return Err(FileError::at(top.number, cause));
        };
        let text = if has_hashes { typed::with_hashes(&line) } else { line.content() };
        let width = symbols(text).count();
        if width == 0 || (line.is_blank() && !has_hashes) {
            continue;
        }
        if width != cols && typed::is_row(text) {
            let cause =
                format!("the row has {width} cells, but the width, which comes first, is {cols}");
            return Err(FileError::at(line.number, cause));
        }
        rows.push(Line { text: text.to_owned(), ..line });
        source.note_progress();
    }
    match source.read_if(|line| is_extra_row(line.content(), cols))? {
        Some(line) => {
            Err(FileError::at(line.number, format!("more rows follow than the height, {height}")))
        }
        None => Ok((rows, mines)),
    }
}

fn is_next_header(line: &Line, cols: usize) -> bool {
    header(line).is_some() && symbols(line.content()).count() != cols
}

/// Whether the text under the last row is one row too many. A line of dots or underscores is
/// decoration, unless it is as wide as a row and has a number.
fn is_extra_row(text: &str, cols: usize) -> bool {
    let is_usual = symbols(text).all(|c| "012345678HhFf?".contains(c));
    let has_numbers = text.contains(|c: char| c.is_ascii_digit());
    typed::is_row(text)
        && !text.contains(['x', 'X'])
        && (is_usual || (has_numbers && symbols(text).count() == cols))
}

/// Whether `#` stands for a closed cell in the rows ahead. If the rows are complete without it, it
/// starts a comment.
fn has_hash_cells(
    source: &mut Source<impl Read>,
    height: usize,
    cols: usize,
) -> Result<bool, FileError> {
    let mut without = 0;
    let mut with = 0;
    let mut skipped = 0;
    while without < height
        && let Some(line) = source.peek(skipped)?
    {
        let is_whole = symbols(line.content()).count() == cols;
        let is_hashed = symbols(typed::with_hashes(line)).count() == cols;
        if is_next_header(line, cols) || !(is_whole || is_hashed || line.is_blank()) {
            break;
        }
        without += usize::from(is_whole);
        with += usize::from(is_hashed);
        skipped += 1;
    }
    Ok(without < height && with > without)
}
