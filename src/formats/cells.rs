//! Cells as people type them and as saved games list them: pairs of whole numbers.

use crate::board::Cell;
use crate::console::text::{whole_number, words};

/// Reads whole pairs, as in `2 4`, `2,4 3,1` or `(2, 4)`. The cells may be off the board.
pub fn read(text: &str) -> Option<Vec<Cell>> {
    let mut numbers = words(text).map(whole_number);
    let mut cells = Vec::new();
    while let Some(row) = numbers.next() {
        let col = numbers.next()?;
        cells.push(nearest(row?, col?));
    }
    (!cells.is_empty()).then_some(cells)
}

/// Reads exactly one pair.
pub fn read_one(text: &str) -> Option<Cell> {
    match read(text)?[..] {
        [cell] => Some(cell),
        _ => None,
    }
}

/// The cell nearest to any two numbers. Rows and columns start at 1, so one that is raised to 0
/// is still off the board.
pub fn nearest(row: i64, col: i64) -> Cell {
    let [row, col] = [row, col].map(|number| number.clamp(0, i32::MAX.into()) as usize);
    Cell::new(row, col)
}
