//! What can be said about one closed cell.

use super::proof::Proof;
use super::step::Step;
use crate::board::{Cell, Position};
use crate::solver::count::{Chance, Counter, FULL_BUDGET, Goal};
use crate::solver::knowledge::{At, State};
use crate::solver::odds::Odds;

pub struct CellHint {
    pub cell: Cell,
    pub chance: Chance,
    /// The proof, if the cell is certain. It takes the other flags that are proved right as known.
    pub steps: Vec<Step>,
}

impl CellHint {
    /// `None` unless the cell is closed. `odds` must be those of `position`.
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

    /// For a cell that is not certain: the mines around its numbers, in one layout that has a mine
    /// on it. `None` if that is too costly to find.
    pub fn example(&self, odds: &Odds) -> Option<Vec<Cell>> {
        const MOST_CELLS: usize = 10_000;
        /// The 5x5 cells nearest to this one take a count each.
        const COUNTS: usize = 25;
        if self.chance.is_certain() || odds.knowledge().size().area() > MOST_CELLS {
            return None;
        }
        let mut known = odds.knowledge().clone();
        let at = known.at(self.cell);
        known.settle(at, State::Mine);
        let numbers: Vec<At> = known.around_in(at, State::Open).collect();
        let mut counter = Counter::new(FULL_BUDGET / COUNTS);
        while let Some(next) = numbers.iter().find_map(|&at| known.unknown_around(at).next()) {
            known.apply_single_clues().ok()?;
            counter.count(&known, Goal::Chances).ok().filter(|_| counter.exact)?;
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
