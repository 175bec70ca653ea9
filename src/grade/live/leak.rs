//! Noticing that a program gave its mines away before the game, as a forgotten debugging line does.

use std::collections::BTreeSet;

use crate::board::{Cell, Size};
use crate::transcript::Turn;

/// Fewer mines than this could match some other numbers on the screen by chance.
const FEWEST_MINES: usize = 8;

/// Whether the `opening` of a game listed its `mines`, or drew them on a board of their own.
pub fn gives_away(opening: &Turn, size: Size, mines: &[Cell]) -> bool {
    mines.len() >= FEWEST_MINES && (lists(opening, size, mines) || draws(opening, size, mines))
}

/// As rows and columns or as places in one array, counted from 1 or from 0.
fn lists(opening: &Turn, size: Size, mines: &[Cell]) -> bool {
    let rows = opening.drawings.iter().flat_map(|drawing| &drawing.rows);
    let words = opening
        .talk
        .iter()
        .chain(rows)
        .flat_map(|line| line.text.split(|c: char| !c.is_ascii_digit()));
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    let pairs: BTreeSet<&[usize]> = numbers.windows(2).collect();
    [0, 1].into_iter().any(|less| {
        mines.iter().all(|mine| pairs.contains(&[mine.row - less, mine.col - less][..]))
            || mines.iter().all(|&mine| numbers.contains(&(size.index(mine) + less)))
    })
}

/// With one symbol on them all, and on no other cell.
fn draws(opening: &Turn, size: Size, mines: &[Cell]) -> bool {
    opening.drawings.iter().filter_map(|drawing| drawing.cells.as_ref()).any(|cells| {
        let symbol = cells.symbols[size.index(mines[0])];
        size.cells()
            .filter(|&cell| cells.symbols[size.index(cell)] == symbol)
            .eq(mines.iter().copied())
    })
}
