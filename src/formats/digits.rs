//! Boards with `*` for a mine and the number in every free cell: the kata's answer form.

use std::io::Read;

use super::grid;
use super::picture::{Picture, Shown, ragged, symbols};
use super::source::{FileError, Source};
use crate::board::{Layout, Size};
use crate::console::Line;

fn meaning(symbol: char) -> Option<Shown> {
    if symbol == '*' { Some(Shown::Mine) } else { Shown::digit(symbol) }
}

/// How many cells a row of digits and `*` has, and whether spaces separate them. `None` for any
/// other line.
fn shape(line: &Line) -> Option<(usize, bool)> {
    let row = line.content().trim();
    let is_row = !row.is_empty() && symbols(row).all(|c| c == '*' || c.is_ascii_digit());
    is_row.then(|| (symbols(row).count(), row.contains(char::is_whitespace)))
}

pub fn is_row(line: &Line) -> bool {
    shape(line).is_some()
}

/// Whether a board of digits starts at `line`. A size line, a title or the top of a plain grid can
/// look like its first row, so all the rows of the same shape are examined.
pub fn starts(
    line: &Line,
    source: &mut Source<impl Read>,
    previous: Option<&Line>,
) -> Result<bool, FileError> {
    let wanted = shape(line);
    let was_tried = previous.is_some_and(|up| up.number + 1 == line.number && shape(up) == wanted);
    if wanted.is_none() || was_tried {
        return Ok(false);
    }
    let mut seen: Vec<char> = Vec::new();
    note_symbols(&mut seen, line);
    let mut rows = 1;
    let mut is_followed = false;
    while rows <= Size::MAX_SIDE
        && let Some(next) = source.peek(rows - 1)?
    {
        if shape(next) != wanted {
            is_followed = next.content().contains('.') && grid::starts(next);
            break;
        }
        note_symbols(&mut seen, next);
        rows += 1;
    }
    let has_no_mines = seen == ['0'] && (rows > 1 || source.peek(0)?.is_none());
    let is_the_end = rows == 1 && grid::size_line(line).is_some();
    Ok(!is_followed && !is_the_end && (has_no_mines || (seen.contains(&'*') && seen.len() > 1)))
}

/// Whether a second row follows `first`, which was just read.
pub fn has_second_row(first: &Line, source: &mut Source<impl Read>) -> Result<bool, FileError> {
    Ok(source.peek(0)?.is_some_and(|next| shape(next) == shape(first)))
}

fn note_symbols(seen: &mut Vec<char>, line: &Line) {
    for symbol in symbols(line.content()) {
        if !seen.contains(&symbol) {
            seen.push(symbol);
        }
    }
}

/// Reads the board that starts at `first`. `above` is the text before it.
pub fn read(
    source: &mut Source<impl Read>,
    first: Line,
    above: &[Line],
) -> Result<Layout, FileError> {
    let wanted = shape(&first);
    let mut rows = Vec::new();
    let mut next = Some(first);
    while rows.len() <= Size::MAX_SIDE + 1
        && let Some(line) = next
    {
        let is_size = grid::size_line(&line).is_some() && shape(&line) != wanted;
        if is_size || line.text.trim_end().ends_with(':') {
            source.put_back(line);
            break;
        }
        next = source.read_in_block(|comment| grid::check_comment(comment, &line))?;
        rows.push(Line { text: line.content().to_owned(), ..line });
    }
    let layout = with_or_without_size(&rows)?;
    for line in above {
        grid::check_heading(line, &layout)?;
    }
    // A row that has lost a cell must not pass for a title.
    if let Some(line) = above.last()
        && line.number + 1 == rows[0].number
        && let Some((width, false)) = shape(line)
    {
        return Err(FileError::at(rows[0].number, ragged(layout.size().cols(), width)));
    }
    Ok(layout)
}

fn from_rows(rows: &[Line]) -> Result<Layout, FileError> {
    Picture::from_rows(rows, meaning, "use * for a mine and 0 to 8")?.checked_layout()
}

/// Reads `rows`, whose first line may be the size. On a spaced board of two columns, a size looks
/// like a row.
fn with_or_without_size(rows: &[Line]) -> Result<Layout, FileError> {
    let whole = from_rows(rows);
    if rows.len() < 2 || grid::size_line(&rows[0]) != Some([rows.len() - 1, 2]) {
        return whole;
    }
    match (whole, from_rows(&rows[1..])) {
        (Ok(_), Ok(_)) => Err(FileError::at(
            rows[0].number,
            "this could be the size or the first row: write the rows without spaces",
        )),
        (whole, rest) => whole.or(rest),
    }
}
