//! The probability map of a position.

use super::contradiction::Contradiction;
use super::count::{Chance, Counter, FULL_BUDGET, Goal, Impossible};
use super::knowledge::{Knowledge, State};
use crate::board::{Cell, Position};

/// Each closed cell's chance of being a mine, over all layouts that fit a position.
///
/// ```
/// # use campo_minado::{Cell, Odds};
/// let odds = Odds::of(&"2x2x1\n11\nHH".parse()?)?;
/// assert_eq!(odds.probability(Cell::new(2, 1)), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    /// The position, with what the simple rules proved.
    known: Knowledge,
    /// For each cell, its index in `chances`. Index 0 is for the cells that touch no clue.
    groups: Vec<u32>,
    chances: Vec<Chance>,
    exact: bool,
    /// The work that the count took.
    pub(crate) steps: usize,
}

impl Odds {
    /// Analyses a position, within a fixed budget of work.
    pub fn of(position: &Position) -> Result<Self, Contradiction> {
        Self::within(position, FULL_BUDGET)
    }

    /// Analyses a position in at most `budget` steps.
    pub(crate) fn within(position: &Position, budget: usize) -> Result<Self, Contradiction> {
        /// Rounds of `pair` only lighten the count, so a long chain of them can be left to it.
        const PAIR_ROUNDS: usize = 3;
        let mut known = Knowledge::new(position);
        let partial = known.is_partial();
        for round in 0..=PAIR_ROUNDS {
            known.apply_single_clues().map_err(|at| Contradiction::at(position, &known, at))?;
            if round == PAIR_ROUNDS || !known.apply_pairs() {
                break;
            }
        }
        let mut counter = Counter::new(budget);
        counter.count(&known, Goal::Chances).map_err(|impossible| match impossible {
            Impossible::Clues(clues) => Contradiction::among(&known, clues),
            Impossible::Total => Contradiction::of_total(position.mines),
        })?;
        let mut groups = vec![0; known.extent()];
        for group in 0..counter.chances.len() {
            counter.frontier.cells(&known, group).for_each(|at| groups[at] = group as u32 + 1);
        }
        let chances = [&[counter.interior_chance], &counter.chances[..]].concat();
        Ok(Self {
            known,
            groups,
            chances,
            exact: counter.exact && !partial,
            steps: counter.steps(),
        })
    }

    /// A closed cell's chance of being a mine, or `None` for a cell that is open or off the board.
    /// It is exactly 0 or 1 only where that is proved.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.chance(cell).map(Chance::get)
    }

    /// Whether the budget sufficed. If not, the values between 0 and 1 are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub(crate) fn chance(&self, cell: Cell) -> Option<Chance> {
        let at = self.known.size().contains(cell).then(|| self.known.at(cell))?;
        match self.known.state(at) {
            State::Unknown => Some(self.chances[self.groups[at] as usize]),
            State::Safe => Some(Chance::SAFE),
            State::Mine => Some(Chance::MINE),
            State::Open | State::Wall => None,
        }
    }

    pub(super) fn knowledge(&self) -> &Knowledge {
        &self.known
    }

    /// The closed cells with their chances, row by row.
    pub(crate) fn closed(&self) -> impl Iterator<Item = (Cell, Chance)> + Clone {
        self.known.size().cells().filter_map(|cell| Some((cell, self.chance(cell)?)))
    }

    /// The flags of `position` on cells that have this chance.
    pub(crate) fn flags_with(&self, position: &Position, wanted: Chance) -> Vec<Cell> {
        position.flags.iter().copied().filter(|&cell| self.chance(cell) == Some(wanted)).collect()
    }

    /// The first of the closed cells that are least likely to be a mine.
    pub(crate) fn safest(&self) -> Option<(Cell, Chance)> {
        let is_lower = |next: Chance, best: Chance| next < best && !next.is_about(best);
        self.closed().reduce(|best, next| if is_lower(next.1, best.1) { next } else { best })
    }

    /// Whether the numbers prove no cell safe without the total of mines.
    pub(crate) fn needs_total(&self) -> bool {
        let mut counter = Counter::new(FULL_BUDGET);
        self.known.safe.is_empty()
            && counter.count(&self.known, Goal::Cases).is_ok()
            && counter.frontier_cells(&self.known).all(|(_, chance)| chance != Chance::SAFE)
    }

    /// The closed cells whose chance is exactly `wanted`, row by row.
    pub(crate) fn cells_with(&self, wanted: Chance) -> impl Iterator<Item = Cell> + Clone {
        self.closed().filter(move |&(_, chance)| chance == wanted).map(|(cell, _)| cell)
    }
}
