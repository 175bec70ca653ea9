//! Drawing one of the layouts that fit a position, each as likely as any other.
//!
//! One cell after another gets a mine with its exact chance, given the cells before it. The mines
//! that are left then go anywhere among the cells that touch no number.

use super::count::{Chance, Counter, Goal};
use super::knowledge::{At, Knowledge, State};
use super::odds::Odds;
use crate::board::Cell;
use crate::random::Random;

/// Why no layout was drawn.
#[derive(Debug, PartialEq)]
pub enum NoDraw {
    /// It is proved that no layout fits.
    Impossible,
    /// A count passed the budget.
    TooHard,
}

/// The mines of a layout that fits the position of `odds`, and has each of the `fixed` closed cells
/// `Safe` or a `Mine`. Each count may take `budget` steps.
pub fn draw_mines(
    odds: &Odds,
    fixed: &[(Cell, State)],
    budget: usize,
    random: &mut Random,
) -> Result<Vec<Cell>, NoDraw> {
    let mut known = odds.knowledge().clone();
    for &(cell, state) in fixed {
        known.settle(known.at(cell), state);
        if known.state(known.at(cell)) != state {
            return Err(NoDraw::Impossible);
        }
    }
    let mut counter = Counter::new(budget);
    loop {
        known.apply_single_clues().map_err(|_| NoDraw::Impossible)?;
        counter.count(&known, Goal::Chances).map_err(|_| NoDraw::Impossible)?;
        if !counter.exact {
            return Err(NoDraw::TooHard);
        }
        let cells: Vec<(At, Chance)> = counter.frontier_cells(&known).collect();
        if cells.is_empty() {
            return Ok(with_the_interior(known, random));
        }
        let certain = cells.iter().filter(|(_, chance)| chance.is_certain());
        let doubtful = cells.iter().find(|(_, chance)| !chance.is_certain());
        for &(at, chance) in certain.chain(doubtful) {
            known.settle(at, if random.happens(chance.get()) { State::Mine } else { State::Safe });
        }
    }
}

/// The known mines, and the remaining ones laid at random on the cells that are still unknown.
fn with_the_interior(known: Knowledge, random: &mut Random) -> Vec<Cell> {
    let mut interior: Vec<At> = known.all_in(State::Unknown).collect();
    random.shuffle(&mut interior);
    interior.truncate(known.mines_left.unsigned_abs());
    known.cells(known.all_in(State::Mine).chain(interior))
}
