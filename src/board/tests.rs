use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{layout, layouts, level, seeded};

/// The rules as the assignment states them, with no thought for speed.
struct Model {
    cells: Vec<Cell>,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
}

impl Model {
    fn around(&self, a: Cell) -> Vec<Cell> {
        let touches = |b: &Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1;
        self.cells.iter().copied().filter(touches).collect()
    }

    fn number(&self, cell: Cell) -> Option<u8> {
        let mines = self.around(cell).iter().filter(|n| self.mines.contains(n)).count();
        (!self.mines.contains(&cell)).then_some(mines as u8)
    }

    fn open(&mut self, cell: Cell) {
        if !self.flags.contains(&cell) && self.open.insert(cell) && self.number(cell) == Some(0) {
            self.around(cell).into_iter().for_each(|neighbour| self.open(neighbour));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_and_floods_match_the_model(
        layout in layouts(12),
        moves in prop::collection::vec((any::<bool>(), 0..14usize, 0..14usize), 0..40),
    ) {
        let (cells, mines) = (layout.size().cells().collect(), layout.mines().collect());
        let mut model = Model { cells, mines, open: BTreeSet::new(), flags: BTreeSet::new() };
        for &cell in &model.cells {
            prop_assert_eq!(layout.number(cell), model.number(cell));
        }
        let mut board = Board::new(layout);
        for (flag, row, col) in moves {
            let (cell, before) = (Cell::new(row, col), board.clone());
            match if flag { board.toggle_flags(&[cell]) } else { board.open(cell) } {
                Err(_) => prop_assert_eq!(&board, &before),
                Ok(Outcome::Lost(mine)) => {
                    prop_assert!(mine == cell && model.mines.contains(&cell))
                }
                Ok(_) if flag => model.flags = &model.flags ^ &BTreeSet::from([cell]),
                Ok(_) => model.open(cell),
            }
            let open = board.size().cells().filter(|&cell| board.cover(cell) == Cover::Open);
            prop_assert_eq!(&open.collect::<BTreeSet<_>>(), &model.open);
            let free = model.cells.len() - model.mines.len();
            prop_assert_eq!(board.free_left(), free - model.open.len());
        }
    }
}

#[test]
fn a_large_flood_needs_no_stack() {
    let layout = Layout::from_seed(level("1500x1500/0"), 0);
    assert_eq!(Board::new(layout).open(Cell::new(700, 700)), Ok(Outcome::Won));
}

#[test]
fn rows_come_before_columns() {
    let mut board = Board::new(layout("..* ..."));
    assert_eq!(board.open(Cell::new(3, 1)), Err(Refusal::OffBoard));
    assert_eq!(board.open(Cell::new(1, 3)), Ok(Outcome::Lost(Cell::new(1, 3))));
    assert_eq!(board.open(Cell::new(1, 1)), Err(Refusal::GameOver));
}

#[test]
fn a_flag_protects_its_cell_and_wins_nothing() {
    let (mut board, mine) = (Board::new(layout("*.")), Cell::new(1, 1));
    assert_eq!(board.toggle_flags(&[mine]), Ok(Outcome::Playing));
    assert_eq!(board.open(mine), Err(Refusal::Flagged(mine)));
}

#[test]
fn one_bad_cell_refuses_a_whole_list_of_flags() {
    let mut board = Board::new(layout("*."));
    assert_eq!(board.toggle_flags(&[Cell::new(1, 1), Cell::new(9, 9)]), Err(Refusal::OffBoard));
    assert_eq!(board.cover(Cell::new(1, 1)), Cover::Closed);
}

#[test]
fn only_a_chord_chords() {
    let (mut board, number) = (Board::new(layout("*. ..")), Cell::new(2, 2));
    assert_eq!(board.chord(number), Err(Refusal::NotOpen(number)));
    board.open(number).unwrap();
    assert_eq!(board.chord(number), Err(Refusal::FlagsDiffer(number)));
    board.toggle_flags(&[Cell::new(1, 1)]).unwrap();
    assert_eq!(board.open(number), Err(Refusal::AlreadyOpen(number)));
    assert_eq!(board.chord(number), Ok(Outcome::Won));
}

#[test]
fn a_chord_on_a_wrong_flag_loses() {
    let mut board = Board::new(layout("*. .."));
    board.open(Cell::new(2, 2)).unwrap();
    board.toggle_flags(&[Cell::new(1, 2)]).unwrap();
    assert_eq!(board.chord(Cell::new(2, 2)), Ok(Outcome::Lost(Cell::new(1, 1))));
}

#[test]
fn a_zero_chords_once_the_flag_beside_it_is_gone() {
    let (mut board, flag) = (Board::new(layout("....*")), [Cell::new(1, 2)]);
    board.toggle_flags(&flag).unwrap();
    board.open(Cell::new(1, 1)).unwrap();
    assert_eq!(board.free_left(), 3);
    board.toggle_flags(&flag).unwrap();
    assert_eq!(board.chord(Cell::new(1, 1)), Ok(Outcome::Won));
}
