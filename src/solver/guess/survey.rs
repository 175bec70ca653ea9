//! One pass over a counted position, gathering what the features are made of.

use super::candidates::is_dead;
use crate::solver::count::{Chance, Counter};
use crate::solver::knowledge::{At, Knowledge};

/// A cell is tested for being dead, and so able to show only one number, only if its chances of
/// being a mine and of being free both reach this.
const DEAD_FROM: f64 = 0.3;

/// What the features need to know of one position. Each [`Survey::take`] replaces the contents.
#[derive(Default)]
pub struct Survey {
    /// The chance of a mine on each frontier cell, indexed by cell.
    chances: Vec<Option<Chance>>,
    frontier: Vec<At>,
    /// The safe cells whose number would teach something.
    pub safe: Vec<At>,
    pub totals: Totals,
}

/// The sums over a position that the features compare before and after a guess.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The three best safeties among the uncertain cells that would teach something.
    pub safest: [f64; 3],
    /// The cell that has `safest[0]`, if it is on the frontier.
    pub next: Option<At>,
    pub idle_safe: usize,
    pub mines_unproved: isize,
    pub uncertain: usize,
    pub components: usize,
    pub even: usize,
    pub doubt: f64,
    pub dead_doubt: f64,
    pub interior: usize,
    pub density: f64,
}

impl Survey {
    /// Surveys `known`. `counted` must hold its count.
    pub fn take(&mut self, known: &Knowledge, counted: &Counter) {
        self.chances.resize(known.extent(), None);
        for at in self.frontier.drain(..) {
            self.chances[at] = None;
        }
        self.safe.clone_from(&known.safe);
        self.totals = Totals {
            mines_unproved: known.mines_left,
            components: counted.frontier.components.len(),
            interior: counted.interior,
            density: counted.interior_chance.get(),
            ..Totals::default()
        };
        if counted.interior_chance == Chance::SAFE && counted.interior > 0 {
            self.safe.extend(known.interior());
        } else {
            self.totals.safest[..counted.interior.min(3)].fill(counted.interior_chance.safety());
        }
        for (at, chance) in counted.frontier_cells(known) {
            self.chances[at] = Some(chance);
            self.frontier.push(at);
            match chance {
                Chance::SAFE => self.safe.push(at),
                Chance::MINE => self.totals.mines_unproved -= 1,
                _ => self.totals.add_uncertain(known, at, chance),
            }
        }
        let all_safe = self.safe.len();
        self.safe.retain(|&at| !is_dead(known, at));
        self.totals.idle_safe = all_safe - self.safe.len();
    }

    pub fn is_frontier(&self, at: At) -> bool {
        self.chances[at].is_some()
    }

    /// An unknown cell's chance of being a mine.
    pub fn risk(&self, at: At) -> f64 {
        self.chances[at].map_or(self.totals.density, Chance::get)
    }
}

impl Totals {
    fn add_uncertain(&mut self, known: &Knowledge, at: At, chance: Chance) {
        let doubt = chance.get() * chance.safety();
        self.uncertain += 1;
        self.doubt += doubt;
        self.even += usize::from(doubt > 0.25 - Chance::ROUNDING);
        let is_among_safest = chance.safety() > self.safest[2];
        if !is_among_safest && chance.get().min(chance.safety()) < DEAD_FROM {
            return;
        }
        if is_dead(known, at) {
            self.dead_doubt += doubt;
        } else if is_among_safest {
            if chance.safety() > self.safest[0] {
                self.next = Some(at);
            }
            self.safest[2] = chance.safety();
            self.safest.sort_by(|a, b| b.total_cmp(a));
        }
    }
}
