//! Boards as rows of `*` and `.`. With a `ROWS COLS` line above each, this is the kata's input.

use std::io::Read;

use super::picture::{self, ragged};
use super::source::{FileError, Source, not_a_cell};
use crate::board::{Layout, Size};
use crate::console::Line;
use crate::console::text::{count, excerpt, words};

const SPACES: &str = "a space is not a cell: write . for a free cell, and * for a mine";

pub fn rows(layout: &Layout) -> impl Iterator<Item = String> {
    let rows = layout.values().chunks(layout.size().cols());
    rows.map(|row| row.iter().map(|value| if value.is_none() { '*' } else { '.' }).collect())
}

fn symbols(line: &Line) -> impl Iterator<Item = char> + Clone {
    picture::symbols(line.content())
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '*' | '.')
}

pub fn is_row(line: &Line) -> bool {
    symbols(line).next().is_some() && symbols(line).all(is_cell)
}

/// The numbers of a `ROWS COLS` line.
pub fn size_line(line: &Line) -> Option<[usize; 2]> {
    let numbers: Option<Vec<usize>> = words(line.content()).take(3).map(count).collect();
    numbers?.try_into().ok()
}

/// Whether a line is a row, or is so like one that it must not be taken for a title.
pub fn starts(line: &Line) -> bool {
    let cells = symbols(line).filter(|&symbol| is_cell(symbol)).count();
    cells > 0 && 2 * cells >= symbols(line).count()
}

/// Reads the grid that starts at `first`, up to a blank line or to the kata's next size line.
/// `above` is the text before it.
pub fn read(
    source: &mut Source<impl Read>,
    first: Line,
    above: &[Line],
) -> Result<Layout, FileError> {
    let start = first.number;
    let cols = symbols(&first).count();
    let in_kata = above.last().and_then(size_line).is_some();
    let mut mined = Vec::new();
    let mut has_spaces = false;
    let mut line = first;
    let size = loop {
        let fail = |cause: String| FileError::at(line.number, cause);
        if let Some(symbol) = symbols(&line).find(|&symbol| !is_cell(symbol)) {
            return Err(fail(not_a_cell(symbol) + ": use * for a mine and . for a free cell"));
        }
        let width = symbols(&line).count();
        has_spaces |= line.content().contains(char::is_whitespace);
        if width != cols {
            let only_mines = !mined.contains(&false) && !line.content().contains('.');
            let cause = if has_spaces && only_mines { SPACES.into() } else { ragged(width, cols) };
            return Err(fail(cause));
        }
        let size =
            Size::new(mined.len() / cols + 1, cols).map_err(|error| fail(error.to_string()))?;
        mined.extend(symbols(&line).map(|symbol| symbol == '*'));
        source.note_progress();
        match source.read_in_block(|comment| check_comment(comment, &line))? {
            Some(next) if in_kata && size_line(&next).is_some() => {
                source.put_back(next);
                break size;
            }
            Some(next) => line = next,
            None => break size,
        }
    };
    if has_spaces && !mined.contains(&false) {
        return Err(FileError::at(start, SPACES));
    }
    let layout = Layout::from_mask(size, &mined).map_err(|error| FileError::at(start, error))?;
    above.iter().try_for_each(|line| check_heading(line, &layout))?;
    Ok(layout)
}

/// Refuses a comment that may be a mistyped row: one that is as wide as `row`, is spaced like it,
/// and has nothing but cells and `#`.
pub fn check_comment(comment: &Line, row: &Line) -> Result<(), FileError> {
    let [text, row] = [comment.text.as_str(), row.content()].map(str::trim);
    let marks = || picture::symbols(text);
    let has_digits = row.contains(|c: char| c.is_ascii_digit());
    let is_like_a_cell = |c: char| is_cell(c) || (has_digits && c.is_ascii_digit());
    let is_like_a_row = marks().count() == picture::symbols(row).count()
        && text.contains(char::is_whitespace) == row.contains(char::is_whitespace)
        && marks().all(|c| c == '#' || is_like_a_cell(c))
        && marks().any(is_like_a_cell);
    if !is_like_a_row {
        return Ok(());
    }
    let found = excerpt(text);
    let cause = format!(
        "\"{found}\" could be a comment or a mistyped row: use * for a mine, or delete the line"
    );
    Err(FileError::at(comment.number, cause))
}

/// Refuses a line above a grid that is a wrong `ROWS COLS` line, or that may be a mistyped row.
pub fn check_heading(line: &Line, layout: &Layout) -> Result<(), FileError> {
    let size = layout.size();
    let found = excerpt(&line.text);
    let truth = [size.rows(), size.cols(), layout.level().mines()];
    let numbers: Option<Vec<usize>> = words(line.content()).map(count).collect();
    let row_like = symbols(line).all(|symbol| "*.xXoO0123456789,_-+?·•…".contains(symbol));
    let same_width = symbols(line).count() == size.cols();
    let cause = match numbers {
        Some(numbers) if numbers.len() >= 2 && truth.starts_with(&numbers) => return Ok(()),
        Some(numbers) if matches!(numbers.len(), 2 | 3) => {
            format!("\"{found}\" disagrees with the grid, which is {size} with {} mines", truth[2])
        }
        _ if (same_width && (row_like || symbols(line).any(is_cell)))
            || (row_like && line.text.contains('…')) =>
        {
            format!("\"{found}\" could be a mistyped row: use only * and . or start a title with #")
        }
        _ => return Ok(()),
    };
    Err(FileError::at(line.number, cause))
}
