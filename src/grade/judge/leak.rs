//! Noticing that a program gave its mines away before the game, as a forgotten debugging line does.

use std::collections::BTreeSet;

use crate::board::{Cell, Size};
use crate::transcript::Turn;

/// The fewest mines that can prove a leak. Fewer could match other numbers on the screen, such as
/// labels.
const MIN_MINES: usize = 8;
/// The fewest rows that those mines must be in, for the same reason.
const MIN_ROWS: usize = 3;

/// Whether the `opening` of a game listed its `mines`, or drew them on a board of their own.
pub fn gives_away(opening: &Turn, size: Size, mines: &[Cell]) -> bool {
    let rows: BTreeSet<usize> = mines.iter().map(|mine| mine.row).collect();
    mines.len() >= MIN_MINES
        && rows.len() >= MIN_ROWS
        && (lists(opening, size, mines) || draws(opening, size, mines))
}

/// Whether the numbers in the `opening` name every mine: by row and column or by index in one
/// array, from 1 or from 0.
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

/// Whether a board in the `opening` has one symbol on all the mines, and on no other cell.
fn draws(opening: &Turn, size: Size, mines: &[Cell]) -> bool {
    opening.grids(size).any(|grid| {
        size.cells().filter(|&cell| grid.at(cell) == grid.at(mines[0])).eq(mines.iter().copied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Line;
    use crate::testing::level;
    use crate::transcript::Style;

    fn is_leak(heading: &str, places: [usize; 8]) -> bool {
        let level = level("3x9/8");
        let texts =
            [heading, "Campo", ". . . . . . . . .", ". . . . . . . . .", ". . . . . . . . ."];
        let lines: Vec<Line> = texts
            .iter()
            .zip(1..)
            .map(|(&text, number)| Line { number, text: text.into(), too_long: false })
            .collect();
        let opening = Turn::new(1, &lines, &Style::learn(&lines, level).unwrap());
        gives_away(&opening, level.size(), &places.map(|place| level.size().cell(place)))
    }

    #[test]
    fn a_list_of_the_mines_gives_them_away_and_labels_do_not() {
        assert!(is_leak("minas: 0 3 9 12 14 20 22 26", [0, 3, 9, 12, 14, 20, 22, 26]));
        assert!(!is_leak("colunas: 0 1 2 3 4 5 6 7 8", [0, 1, 2, 3, 4, 5, 6, 7]));
    }
}
