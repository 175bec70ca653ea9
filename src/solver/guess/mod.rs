//! Choosing a cell when none is certainly safe.
//!
//! Where few layouts are left, [`endgame`] plays perfectly. Otherwise [`lookahead`] tries each of
//! the [`candidates`], and [`outlook`] judges the positions that it could lead to.

mod candidates;
mod endgame;
mod lookahead;
mod outlook;
mod twins;

use lookahead::Lookahead;

use super::count::{Chance, Counter, Goal};
use super::knowledge::{At, Knowledge, State};
use super::odds::Odds;
use crate::board::Cell;

/// How hard the automatic player thinks about a guess.
///
/// ```
/// assert_eq!(campo_minado::Effort::default(), campo_minado::Effort::Normal);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Looks one guess ahead, and plays small endgames perfectly.
    #[default]
    Normal,
    /// Searches larger endgames and one guess further, and takes several times as long.
    Deep,
}

impl Effort {
    /// The most layouts for which the endgame is searched.
    fn endgame_layouts(self) -> usize {
        match self {
            Self::Normal => 1000,
            Self::Deep => 10_000,
        }
    }

    /// How many guesses in a row the lookahead tries.
    fn depth(self) -> usize {
        match self {
            Self::Normal => 1,
            Self::Deep => 2,
        }
    }
}

/// The steps that counting one position may take.
const BUDGET: usize = 1_000_000;

/// The steps that the endgame search may take for each layout that it accepts.
const STEPS_PER_LAYOUT: usize = 300;

/// The automatic player's guess in a position where no cell is proved safe, with its chance of
/// being a mine. `None` if only mines are left.
pub fn best(odds: &Odds) -> Option<(Cell, Chance)> {
    let uncertain = odds.closed().filter(|(_, chance)| !chance.is_certain());
    let safest = uncertain.min_by(|a, b| a.1.get().total_cmp(&b.1.get()))?;
    if !odds.is_exact() || !lookahead::is_affordable(odds.knowledge(), 0) {
        return Some(safest);
    }
    let mut known = odds.knowledge().clone();
    odds.cells_with(Chance::MINE).for_each(|mine| known.settle(known.at(mine), State::Mine));
    known.forget_decisive();
    known.tidy();
    let mut guesser = Guesser::new(Effort::Normal, &known);
    let cell = known.cell(guesser.choose(&known).0);
    Some(if guesser.counter.exact { (cell, odds.chance(cell)?) } else { safest })
}

pub struct Guesser {
    effort: Effort,
    counter: Counter,
    lookahead: Lookahead,
}

impl Guesser {
    pub fn new(effort: Effort, known: &Knowledge) -> Self {
        let lookahead = Lookahead::new(known, effort.depth());
        Self { effort, counter: Counter::new(BUDGET), lookahead }
    }

    /// The best guess in a tidy, possible position where all that can be proved is settled, and
    /// open if safe. Some cell must still be unknown.
    pub fn choose(&mut self, known: &Knowledge) -> (At, Chance) {
        let layouts = self.counter.count(known, Goal::Chances).ok().expect("a possible position");
        let best = if known.unknown == known.size().area() {
            // A corner has the fewest neighbours, so it is the likeliest to be a 0.
            known.at(Cell::new(1, 1))
        } else {
            let searched = self.search(known, layouts.get());
            searched.unwrap_or_else(|| self.lookahead.best(known, &self.counter, layouts).0)
        };
        (best, self.counter.chance(known, best))
    }

    /// Perfect play, if there are few enough layouts.
    fn search(&self, known: &Knowledge, layouts: f64) -> Option<At> {
        let most = self.effort.endgame_layouts();
        if !self.counter.exact || layouts > most as f64 || known.unknown > endgame::MOST_CELLS {
            return None;
        }
        let frontier = self.counter.frontier_cells(known).map(|(at, _)| at);
        let cells: Vec<At> = frontier.chain(known.interior()).collect();
        endgame::best_move(known, &cells, most * STEPS_PER_LAYOUT)
    }
}
