//! What can be said about one closed cell.

use super::proof::Proof;
use super::step::Step;
use crate::board::{Cell, Position};
use crate::solver::count::{Chance, Counter, FULL_BUDGET, Goal};
use crate::solver::knowledge::{At, State};
use crate::solver::odds::Odds;

/// The chance of a mine on one closed cell, with a proof if the cell is certain.
pub struct CellHint {
    pub cell: Cell,
    pub chance: Chance,
    /// The proof, if the cell is certain. Other flags that are proved right count as known mines in
    /// it.
    pub steps: Vec<Step>,
}

impl CellHint {
    /// Analyses `cell`, or returns `None` if it is not closed. `odds` must be those of `position`.
    pub fn new(position: &Position, odds: &Odds, cell: Cell) -> Option<Self> {
        let chance = odds.chance(cell)?;
        let mut known_mines = odds.flags_with(position, Chance::MINE);
        known_mines.retain(|&flag| flag != cell);
        let steps = match chance {
            Chance::SAFE => Proof::new(position, &known_mines).of_cell(cell, State::Safe),
            Chance::MINE => Proof::new(position, &known_mines).of_cell(cell, State::Mine),
            _ => Vec::new(),
        };
        Some(Self { cell, chance, steps })
    }

    /// Shows how an uncertain cell could be a mine: returns the mines around its numbers in one
    /// such layout. `None` if the cell is certain, or if the layout is too costly to find.
    pub fn example(&self, odds: &Odds) -> Option<Vec<Cell>> {
        const MAX_CELLS: usize = 10_000;
        /// The most counts that the search takes: one for each of the 5x5 cells around this one.
        const COUNTS: usize = 25;
        if self.chance.is_certain() || odds.knowledge().size().area() > MAX_CELLS {
            return None;
        }
        let mut known = odds.knowledge().clone();
        let at = known.at(self.cell);
        known.settle(at, State::Mine);
        let numbers: Vec<At> = known.around_in(at, State::Open).collect();
        let mut counter = Counter::new(FULL_BUDGET / COUNTS);
        while let Some(next) = numbers.iter().find_map(|&at| known.unknown_around(at).next()) {
            known.apply_single_clues().ok()?;
            if counter.count(&known, Goal::Chances).is_err() || !counter.exact {
                return None;
            }
            if known.state(next) == State::Unknown {
                let is_likely = counter.chance(&known, next).get() > 0.5;
                known.settle(next, if is_likely { State::Mine } else { State::Safe });
            }
        }
        let mut mines =
            known.cells(numbers.iter().flat_map(|&at| known.around_in(at, State::Mine)));
        mines.sort_unstable();
        mines.dedup();
        Some(mines)
    }
}
