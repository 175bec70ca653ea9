//! Which flags `m` and `desmarcar` put or remove.

use crate::board::{Board, Cell, Cover};

/// Why `m` changes no flag.
#[derive(Debug, PartialEq)]
pub enum FlagError {
    /// This open number has more closed neighbours than mines, so it does not say which they are.
    Undecided(Cell),
    /// This open number has no closed neighbour left to flag.
    NothingAround(Cell),
    NothingInRange,
}

/// The cells whose flag `m` toggles.
///
/// - A closed cell that is `named` gets a flag, or loses the one that it has.
/// - An open number that is `named` flags its closed neighbours, if they must all be mines.
/// - The closed cells of `ranges` get flags, and none loses one.
///
/// A cell that is off the board stays in the list, for the game to refuse.
pub fn to_flag(board: &Board, named: &[Cell], ranges: &[Cell]) -> Result<Vec<Cell>, FlagError> {
    let (numbers, mut toggled): (Vec<Cell>, Vec<Cell>) =
        named.iter().partition(|&&cell| board.playable(cell) == Ok(Cover::Open));
    let mut added = ranges.to_vec();
    for &number in &numbers {
        added.extend(certain_mines(board, number)?);
    }
    added.sort_unstable();
    added.dedup();
    added.retain(|&cell| !matches!(board.playable(cell), Ok(Cover::Open | Cover::Flagged)));
    toggled.retain(|cell| added.binary_search(cell).is_err());
    toggled.extend(added);
    match (toggled.is_empty(), numbers.first()) {
        (true, Some(&number)) => Err(FlagError::NothingAround(number)),
        (true, None) => Err(FlagError::NothingInRange),
        (false, _) => Ok(toggled),
    }
}

/// The unflagged neighbours of an open `number`, if all that are not open must be mines.
fn certain_mines(board: &Board, number: Cell) -> Result<Vec<Cell>, FlagError> {
    let closed = board.around(number, Cover::Closed);
    let covered = closed.len() + board.around(number, Cover::Flagged).len();
    if closed.is_empty() || board.shown_number(number).map(usize::from) == Some(covered) {
        Ok(closed)
    } else {
        Err(FlagError::Undecided(number))
    }
}

/// Those of `cells` that have a flag for `desmarcar` to remove, each once.
pub fn to_unflag(board: &Board, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&cell| board.playable(cell) == Ok(Cover::Flagged));
    cells
}

#[test]
fn a_number_flags_its_neighbours_only_when_they_must_all_be_mines() {
    let mut board = Board::new(crate::testing::layout("*.* ... ... .*. *.*"));
    let [left, middle, right] = [1, 2, 3].map(|col| Cell::new(1, col));
    let [one, two] = [Cell::new(2, 1), Cell::new(2, 2)];
    for cell in [2, 3].into_iter().flat_map(|row| [1, 2, 3].map(|col| Cell::new(row, col))) {
        board.open(cell).unwrap();
    }
    assert_eq!(to_flag(&board, &[left, two], &[]), Err(FlagError::Undecided(two)));
    board.open(middle).unwrap();
    assert_eq!(to_flag(&board, &[one, two], &[]), Ok(vec![left, right]));
    board.toggle_flag(left).unwrap();
    assert_eq!(to_flag(&board, &[two], &[]), Ok(vec![right]));
    assert_eq!(to_flag(&board, &[one], &[]), Err(FlagError::NothingAround(one)));
    assert_eq!(to_flag(&board, &[], &[two]), Err(FlagError::NothingInRange));
}
