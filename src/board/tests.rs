use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::*;
use crate::random::Random;
use crate::testing::{is_thorough, layout, layouts, level, seeded};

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
        let cells = layout.size().cells().collect();
        let mines = layout.mines().collect();
        let mut model = Model { cells, mines, open: BTreeSet::new(), flags: BTreeSet::new() };
        for &cell in &model.cells {
            prop_assert_eq!(layout.number(cell), model.number(cell));
        }
        let mut board = Board::new(layout);
        for (flag, row, col) in moves {
            let cell = Cell::new(row, col);
            let before = board.clone();
            match if flag { board.toggle_flag(cell) } else { board.open(cell) } {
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
    let layout =
        Layout::from_seed(level(if is_thorough() { "1500x1500/0" } else { "700x700/0" }), 0);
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
    let mut board = Board::new(layout("*."));
    let mine = Cell::new(1, 1);
    assert_eq!(board.toggle_flag(mine), Ok(Outcome::Playing));
    assert_eq!(board.open(mine), Err(Refusal::Flagged(mine)));
}

#[test]
fn only_a_chord_chords() {
    let mut board = Board::new(layout("*. .."));
    let number = Cell::new(2, 2);
    assert_eq!(board.chord(number), Err(Refusal::NotOpen(number)));
    board.open(number).unwrap();
    assert_eq!(board.chord(number), Err(Refusal::FlagsDiffer(number)));
    board.toggle_flag(Cell::new(1, 1)).unwrap();
    assert_eq!(board.open(number), Err(Refusal::AlreadyOpen(number)));
    assert_eq!(board.chord(number), Ok(Outcome::Won));
}

#[test]
fn a_chord_on_a_wrong_flag_loses() {
    let mut board = Board::new(layout("*. .."));
    board.open(Cell::new(2, 2)).unwrap();
    board.toggle_flag(Cell::new(1, 2)).unwrap();
    assert_eq!(board.chord(Cell::new(2, 2)), Ok(Outcome::Lost(Cell::new(1, 1))));
}

#[test]
fn a_zero_chords_once_the_flag_beside_it_is_gone() {
    let mut board = Board::new(layout("....*"));
    let flag = Cell::new(1, 2);
    board.toggle_flag(flag).unwrap();
    board.open(Cell::new(1, 1)).unwrap();
    assert_eq!(board.free_left(), 3);
    board.toggle_flag(flag).unwrap();
    assert_eq!(board.chord(Cell::new(1, 1)), Ok(Outcome::Won));
}

#[test]
fn seeds_give_these_boards_for_ever() {
    assert_eq!(Layout::from_seed(level("4x4/5"), 0), layout("*..* **.* .... ...."));
    assert_eq!(Layout::from_seed(level("3x7/18"), u64::MAX), layout("**.**** ******* **.**.*"));
    assert_eq!(
        Layout::random(level("4x5/6"), &[0, 1, 5, 6], &mut Random::nth(7, 3)),
        layout("..... ..*.* .*.*. ..**.")
    );
}

#[test]
fn every_density_gets_exactly_its_mines() {
    for mines in 0..400 {
        let level = Level::of([20, 20, mines]).unwrap();
        assert_eq!(Layout::from_seed(level, 5).mines().count(), mines);
    }
}

#[test]
fn every_layout_is_equally_likely() {
    // Three mines among seven cells make 35 layouts.
    for (name, spared) in [("1x7/3", &[][..]), ("3x3/3", &[0, 4])] {
        let mut seen = HashMap::new();
        for seed in 0..35_000 {
            let layout = Layout::random(level(name), spared, &mut Random::new(seed));
            assert!(spared.iter().all(|&index| layout.values()[index].is_some()));
            *seen.entry(layout.mines().collect::<Vec<_>>()).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
        assert_eq!(seen.len(), 35);
        assert!(chi_squared < 65.2, "{chi_squared} is past the 99.9% point");
    }
}
