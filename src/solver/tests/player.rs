use std::collections::BTreeMap;
use std::convert::Infallible;

use proptest::prelude::*;

use super::{Model, Set, position, positions};
use crate::board::{Cell, Layout};
use crate::solver::odds::Odds;
use crate::solver::{self, Chance, Effort, Lesson, Tutor, guess};
use crate::testing::{layouts, level, seeded};

impl Model {
    /// In how many of `layouts` perfect play wins, by trying every cell that some layout tells on.
    fn wins(&self, layouts: &[Set]) -> usize {
        let tries = (0..self.closed.len()).filter_map(|bit| self.wins_after(layouts, bit));
        tries.max().unwrap_or(1)
    }

    /// `None` where opening the cell would change nothing.
    fn wins_after(&self, layouts: &[Set], bit: usize) -> Option<usize> {
        let around = self.set(self.position.size.neighbours(self.closed[bit]));
        let mut by_number: BTreeMap<u32, Vec<Set>> = BTreeMap::new();
        for &layout in layouts.iter().filter(|&layout| layout >> bit & 1 == 0) {
            by_number.entry((layout & around).count_ones()).or_default().push(layout);
        }
        let narrows = !by_number.is_empty() && by_number.values().all(|part| part != layouts);
        narrows.then(|| by_number.values().map(|part| self.wins(part)).sum())
    }
}

/// Keeps the guesses, and holds each proof against the true layout.
struct Listener<'a>(&'a Layout, Vec<Cell>);

impl Tutor for Listener<'_> {
    type Error = Infallible;

    fn wants_reasons(&self) -> bool {
        true
    }

    fn explain(&mut self, lesson: Lesson) -> Result<(), Infallible> {
        match lesson {
            Lesson::Guess(cell, _) => self.1.push(cell),
            Lesson::Counted(cell) => assert!(self.0.number(cell).is_some()),
            Lesson::Proof(step) => assert!(step.mined.iter().all(|&m| self.0.number(m).is_none())),
        }
        Ok(())
    }

    fn open(&mut self, cell: Cell) -> Result<Option<u8>, Infallible> {
        Ok(self.0.number(cell))
    }
}

const CORNER: Cell = Cell { row: 1, col: 1 };

/// Whether the silent player wins, and the cells that it opens.
fn played(layout: &Layout, effort: Effort) -> (bool, Vec<Cell>) {
    let mut opened = Vec::new();
    let won = solver::play(layout.level(), CORNER, effort, |cell| {
        opened.push(cell);
        layout.number(cell)
    });
    (won, opened)
}

fn assert_one_player(layout: &Layout) {
    let mut listener = Listener(layout, Vec::new());
    let (won, mut opened) = played(layout, Effort::Normal);
    assert_eq!(listener.play(layout.level(), CORNER), Ok(won));
    assert_eq!(
        won,
        opened.len() == layout.level().free_cells()
            && opened.iter().all(|&cell| layout.number(cell).is_some())
    );
    opened.retain(|cell| listener.1.contains(cell));
    assert_eq!(opened, listener.1);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_endgame_is_played_perfectly(position in positions()) {
        let model = Model::new(&position);
        let odds = Odds::of(&position).unwrap();
        let layouts = model.layouts();
        let is_a_guess = odds.cells_with(Chance::SAFE).next().is_none() && !position.is_untouched();
        if is_a_guess && layouts.len() <= 10 {
            let bit = model.closed.binary_search(&guess::best(&odds).unwrap().0).unwrap();
            prop_assert_eq!(model.wins_after(&layouts, bit), Some(model.wins(&layouts)));
        }
    }

    #[test]
    fn the_player_that_explains_is_the_one_that_simulates(layout in layouts(7)) {
        assert_one_player(&layout);
    }
}

#[test]
fn expert_games_are_the_same_with_explanations() {
    (0..40).for_each(|seed| assert_one_player(&Layout::from_seed(level("expert"), seed)));
}

#[test]
fn a_large_board_is_the_same_game_with_explanations() {
    (0..6).for_each(|seed| assert_one_player(&Layout::from_seed(level("101x101/1700"), seed)));
}

#[test]
fn a_fifty_fifty_is_taken_before_a_safer_guess() {
    // Mines wall in the two cells at the top left, so no number will ever tell them apart.
    let rows = "HHHHHHHHHHHH 13HHHHHHHHHH 134HHHHHHHHH";
    let wall = "HHHHHHHHHHHH ".repeat(5);
    let odds = Odds::of(&position(&format!("12x8x20 {rows} {wall}"))).unwrap();
    let (cell, chance, _) = guess::best(&odds).unwrap();
    assert_eq!((cell, chance.get()), (CORNER, 0.5));
}
