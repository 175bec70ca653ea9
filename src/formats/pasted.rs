//! Rows that copying and pasting has changed, put right before a reader sees them.

use std::io::Read;

use super::picture::symbols;
use super::source::{FileError, Source};
use crate::board::Size;
use crate::console::Line;

/// Repairs pasted rows. It remembers how far it has looked, so that each run of rows is examined
/// once.
#[derive(Default)]
pub struct PasteFixer {
    spacing_seen_to: usize,
    dashes_seen_to: usize,
}

impl PasteFixer {
    /// Drops the blank lines between `first` and the rows below it, if one follows each row and the
    /// rows `belong_together`. Returns true if it met such rows and left them apart.
    pub fn close_up<R: Read>(
        &mut self,
        first: &Line,
        source: &mut Source<R>,
        is_row: impl Fn(&Line) -> bool,
        belong_together: impl Fn(&[Line]) -> bool,
    ) -> Result<bool, FileError> {
        if first.number <= self.spacing_seen_to || !is_row(first) {
            return Ok(false);
        }
        let width = symbols(first.content()).count();
        let is_blank = |line: &Line| line.text.trim().is_empty();
        let mut rows = vec![first.clone()];
        while rows.len() < Size::MAX_SIDE {
            let gap = 2 * (rows.len() - 1);
            if !source.peek(gap)?.is_some_and(is_blank) {
                break;
            }
            let Some(row) = source.peek(gap + 1)?.cloned() else { break };
            let is_alone = source.peek(gap + 2)?.is_none_or(is_blank);
            if !is_alone || !is_row(&row) || symbols(row.content()).count() != width {
                break;
            }
            rows.push(row);
        }
        self.spacing_seen_to = rows[rows.len() - 1].number;
        let is_one = rows.len() > 1 && belong_together(&rows);
        if is_one {
            source.mend(2 * (rows.len() - 1), |line| (!is_blank(&line)).then_some(line));
        }
        Ok(rows.len() > 1 && !is_one)
    }

    /// Replaces `-` with `0` in `first` and the rows below it, if they were copied from Simon
    /// Tatham's Mines. That game writes `-` for 0, `?` for a closed cell and `*` for a flag.
    pub fn zeros_for_dashes<R: Read>(
        &mut self,
        first: Line,
        source: &mut Source<R>,
    ) -> Result<Line, FileError> {
        let width = first.text.trim().len();
        let as_row = |line: &Line| {
            let row = line.text.trim().as_bytes();
            let is_row = row.len() == width && row.iter().all(|cell| b"-?*12345678".contains(cell));
            (is_row && width > 0).then(|| row.to_vec())
        };
        if first.number <= self.dashes_seen_to {
            return Ok(first);
        }
        let Some(top) = as_row(&first) else {
            return Ok(first);
        };
        let mut rows = vec![top];
        while rows.len() <= Size::MAX_SIDE
            && let Some(row) = source.peek(rows.len() - 1)?.and_then(as_row)
        {
            rows.push(row);
        }
        self.dashes_seen_to = first.number + rows.len() - 1;
        if !dashes_are_zeros(&rows) {
            return Ok(first);
        }
        let mended = |line: Line| Line { text: line.text.replace('-', "0"), ..line };
        source.mend(rows.len() - 1, |line| Some(mended(line)));
        Ok(mended(first))
    }
}

/// Whether the dashes in `rows` can be zeros. A 0 opens its neighbours, so a dash beside a closed
/// cell stands for something else.
fn dashes_are_zeros(rows: &[Vec<u8>]) -> bool {
    let Ok(size) = Size::new(rows.len(), rows[0].len()) else { return false };
    let cells = rows.concat();
    let mut closed = size.cells().filter(|&cell| b"?*".contains(&cells[size.index(cell)]));
    cells.contains(&b'?')
        && closed.all(|cell| size.neighbours(cell).all(|near| cells[size.index(near)] != b'-'))
}
