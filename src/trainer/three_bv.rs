//! 3BV, the usual measure of how much work a board is.

use crate::board::{Board, Layout};

/// The fewest clicks that clear a board: one for each region of zeros, and one for each number
/// that none of them opens.
pub fn three_bv(layout: &Layout) -> usize {
    let mut board = Board::new(layout.clone());
    let zeros = layout.size().cells().filter(|&cell| layout.number(cell) == Some(0));
    let regions = zeros.filter(|&cell| board.open(cell).is_ok()).count();
    regions + board.free_left()
}

#[test]
fn three_bv_counts_regions_and_lone_numbers() {
    use crate::testing::layout;
    assert_eq!(three_bv(&layout("... .*. ...")), 8);
    assert_eq!(three_bv(&layout("..*..*.*...")), 5);
    assert_eq!(three_bv(&layout("...* .... .... *...")), 1);
}
