//! The solver against an obvious model: every way of laying mines on the closed cells.

mod hints;
mod odds;
mod player;
mod strength;

use proptest::prelude::*;

use crate::board::{Cell, Layout, Position};
use crate::random::Random;
use crate::testing::layouts;

/// Some closed cells of a [`Model`], one bit each.
type Set = u32;

struct Model {
    position: Position,
    closed: Vec<Cell>,
}

impl Model {
    fn new(position: &Position) -> Self {
        let closed = position.size.cells().filter(|&cell| position.number(cell).is_none());
        Self { position: position.clone(), closed: closed.collect() }
    }

    fn set(&self, cells: impl IntoIterator<Item = Cell>) -> Set {
        let bits = cells.into_iter().filter_map(|cell| self.closed.binary_search(&cell).ok());
        bits.fold(0, |set, bit| set | 1 << bit)
    }

    fn members(&self, set: Set) -> Vec<Cell> {
        (0..self.closed.len())
            .filter(|bit| set >> bit & 1 == 1)
            .map(|bit| self.closed[bit])
            .collect()
    }

    /// What an open cell says: these cells hold this many mines.
    fn clue(&self, cell: Cell) -> Option<(Set, u32)> {
        Some((self.set(self.position.size.neighbours(cell)), self.position.number(cell)?.into()))
    }

    fn clues(&self) -> Vec<(Set, u32)> {
        self.position.size.cells().filter_map(|cell| self.clue(cell)).collect()
    }

    fn total(&self) -> (Set, u32) {
        ((1 << self.closed.len()) - 1, self.position.mines as u32)
    }

    /// The sets of mines that agree with `facts`.
    fn fitting(&self, facts: &[(Set, u32)]) -> Vec<Set> {
        let fits = |set: &Set| facts.iter().all(|(cells, n)| (set & cells).count_ones() == *n);
        (0..1 << self.closed.len()).filter(fits).collect()
    }

    fn layouts(&self) -> Vec<Set> {
        self.fitting(&[self.clues(), vec![self.total()]].concat())
    }
}

/// The layout with its mines and `free` other cells closed, chosen at random.
fn scattered(layout: &Layout, free: usize, seed: u64) -> Position {
    let size = layout.size();
    let mut numbers = layout.values().to_vec();
    let mut open: Vec<usize> = (0..size.area()).filter(|&index| numbers[index].is_some()).collect();
    Random::new(seed).shuffle(&mut open);
    open.into_iter().take(free).for_each(|index| numbers[index] = None);
    Position { size, mines: layout.level().mines(), numbers, flags: Vec::new() }
}

/// Positions with few enough closed cells for the model.
fn positions() -> impl Strategy<Value = Position> {
    const MAX_CLOSED: usize = 13;
    let close = |(layout, seed): (Layout, u64)| {
        let room = MAX_CLOSED.checked_sub(layout.level().mines()).filter(|&room| room > 0)?;
        let free = room.min(layout.level().free_cells() * 3 / 4).max(1);
        Some(scattered(&layout, free, seed))
    };
    (layouts(5), any::<u64>()).prop_filter_map("too many mines", close)
}

/// A position in the `.mine` format, with spaces between its lines.
fn position(text: &str) -> Position {
    text.replace(' ', "\n").parse().unwrap()
}
