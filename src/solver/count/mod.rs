//! Counting the layouts that fit a position, and from that the exact chance on every cell.
//!
//! [`frontier`] groups the cells, [`order`] lines the groups up, [`sweep`] folds their layouts
//! into a graph, and [`sums`] counts the paths through it.
//!
//! Closed cells that touch the same numbers form a group, and groups that numbers link form a
//! component. Each component is swept a group at a time, merging the partial layouts that leave the
//! same needs on the remaining numbers. One pass forward and one back count the layouts with a mine
//! on each cell. Last, the components are weighted by the ways to put the other mines elsewhere.
//!
//! Counts are only added and multiplied, in a type that cannot overflow or underflow. So a chance
//! of 0 or 1 is a proof, and never a result of rounding.
//!
//! Work is counted in steps. What does not fit the budget is left out: a component's clues, or the
//! total of mines. Leaving a constraint out only adds layouts, so every certainty still holds.

mod frontier;
mod order;
mod sums;
mod sweep;
mod weight;

use frontier::{Component, Frontier};
use order::SweepOrder;
use sums::Sums;
use sweep::{Failure, Graph, Swept};
use weight::F64_CELLS;
pub use weight::{Chance, Weight, Wide};

use super::knowledge::{At, Knowledge, State};

/// The most steps that the analysis of one position may take.
pub const FULL_BUDGET: usize = 40_000_000;

/// The steps that each group may take whatever has been spent, so that a costly component does
/// not starve the cheap ones.
const STEPS_PER_GROUP: usize = 40;

/// The steps after which the quick order is dropped for a careful one.
const QUICK_STEPS: usize = 100_000;

/// Why no layout fits.
pub enum Impossible {
    /// These clues cannot all be met.
    Clues(Vec<At>),
    /// No way of meeting the clues uses the mines that are left.
    Total,
}

/// Counts the layouts of a position. It keeps its buffers between counts, and its public fields
/// describe the latest one.
pub struct Counter {
    pub frontier: Frontier,
    /// The chance of a mine on each cell of each group of the frontier.
    pub chances: Vec<Chance>,
    /// How many unknown cells touch none of the clues, and the chance on each.
    pub interior: usize,
    pub interior_chance: Chance,
    /// Whether the count used every clue and the total of mines.
    pub exact: bool,
    pub budget: usize,
    order: SweepOrder,
    graph: Graph,
    parts: Vec<Swept>,
    skipped: Vec<Component>,
    small: Sums<f64>,
    large: Sums<Wide>,
}

/// How much of a count is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Only the number of layouts.
    Layouts,
    /// The number of layouts, and the chance on each cell.
    Chances,
    /// What the clues force by themselves, without the total of mines.
    Cases,
}

/// How the counts of the components are put together.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// The components are joined exactly, under the total of mines.
    Joined,
    /// Each component is weighted by a rough density, since joining them would cost too much.
    Estimated,
    /// Each component is counted by itself, and the total of mines is ignored.
    CluesAlone,
}

impl Counter {
    pub fn new(budget: usize) -> Self {
        Self {
            frontier: Frontier::default(),
            chances: Vec::new(),
            interior: 0,
            interior_chance: Chance::SAFE,
            exact: true,
            budget,
            order: SweepOrder::default(),
            graph: Graph::default(),
            parts: Vec::new(),
            skipped: Vec::new(),
            small: Sums::default(),
            large: Sums::default(),
        }
    }

    /// Counts the layouts that meet every clue. The number returned is right only if `exact` is
    /// then true.
    pub fn count(&mut self, known: &Knowledge, goal: Goal) -> Result<Wide, Impossible> {
        self.count_some(known, known.clues(), goal)
    }

    /// Counts the layouts that meet some of the clues, each of which must be possible by itself.
    pub fn count_some(
        &mut self,
        known: &Knowledge,
        clues: impl Iterator<Item = At> + Clone,
        goal: Goal,
    ) -> Result<Wide, Impossible> {
        self.frontier.build(known, clues);
        self.sweep_all()?;
        let cells = self.frontier.groups.iter().map(|group| group.cells.len()).sum::<usize>();
        self.interior = known.unknown - cells;
        if (if goal == Goal::Cases { cells } else { known.unknown }) <= F64_CELLS {
            self.sum(known, goal, |counter| &mut counter.small)
        } else {
            self.sum(known, goal, |counter| &mut counter.large)
        }
    }

    /// The steps that the latest count took.
    pub fn steps(&self) -> usize {
        self.graph.steps
    }

    /// Each frontier cell with its chance.
    pub fn frontier_cells(&self, known: &Knowledge) -> impl Iterator<Item = (At, Chance)> {
        self.chances.iter().enumerate().flat_map(|(group, &chance)| {
            self.frontier.cells(known, group).map(move |at| (at, chance))
        })
    }

    /// The chance on one unknown cell.
    pub fn chance(&self, known: &Knowledge, at: At) -> Chance {
        let on_frontier = self.frontier_cells(known).find(|&(cell, _)| cell == at);
        on_frontier.map_or(self.interior_chance, |(_, chance)| chance)
    }

    /// Counts under all the clues, and gives the cells that are certain, with their states.
    pub fn proved(&mut self, known: &Knowledge) -> Vec<(At, State)> {
        if self.count(known, Goal::Chances).is_err() {
            return Vec::new();
        }

        let mut proved: Vec<(At, State)> = self.frontier_cells(known).filter_map(verdict).collect();
        if self.interior > 0 && self.interior_chance.is_certain() {
            proved.extend(known.interior().filter_map(|at| verdict((at, self.interior_chance))));
        }
        proved
    }

    /// Sweeps each component into the graph. One that passes the budget goes into `skipped`.
    fn sweep_all(&mut self) -> Result<(), Impossible> {
        let Self { frontier, order, graph, .. } = self;
        graph.clear();
        self.parts.clear();
        self.skipped.clear();
        for part in &frontier.components {
            let own = STEPS_PER_GROUP * part.groups.len();
            let shared = self.budget.saturating_sub(graph.steps);
            order.quick(frontier, part);
            let mut swept =
                graph.sweep(frontier, part, &order.groups, own + shared.min(QUICK_STEPS));
            if matches!(swept, Err(Failure::TooCostly)) && shared > 2 * QUICK_STEPS {
                order.careful(frontier, part, QUICK_STEPS / 8);
                graph.steps += QUICK_STEPS;
                swept = graph.sweep(frontier, part, &order.groups, shared - 2 * QUICK_STEPS);
            }
            match swept {
                Ok(swept) => self.parts.push(swept),
                Err(Failure::TooCostly) => self.skipped.push(part.clone()),
                Err(Failure::NoLayout) => {
                    return Err(Impossible::Clues(
                        frontier.clues[part.clues.clone()].iter().map(|clue| clue.at).collect(),
                    ));
                }
            }
        }
        Ok(())
    }

    /// Calls [`Counter::sum_with`] on the buffers that `select` picks, which set the type of the
    /// arithmetic.
    fn sum<W: Weight>(
        &mut self,
        known: &Knowledge,
        goal: Goal,
        select: fn(&mut Self) -> &mut Sums<W>,
    ) -> Result<Wide, Impossible> {
        let mut sums = std::mem::take(select(self));
        let layouts = self.sum_with(known, goal, &mut sums);
        *select(self) = sums;
        layouts
    }

    /// Adds up the paths of the swept graph, and returns the number of layouts.
    fn sum_with<W: Weight>(
        &mut self,
        known: &Knowledge,
        goal: Goal,
        sums: &mut Sums<W>,
    ) -> Result<Wide, Impossible> {
        let method = self.method(goal);
        self.exact = self.skipped.is_empty() && method != Method::Estimated;
        if method != Method::CluesAlone && !self.exact && !self.could_hold(known.mines_left) {
            return Err(Impossible::Total);
        }

        sums.forward(&self.frontier, &self.graph, &self.parts);
        let mut layouts = W::from(1.0);
        match method {
            Method::Joined => {
                (layouts, self.interior_chance) =
                    sums.join(&self.parts, known.mines_left, self.unconstrained());
                if !layouts.exists() {
                    return Err(Impossible::Total);
                }
            }
            Method::Estimated => {
                self.interior_chance = self.rough_density(known);
                let density = self.interior_chance.get().clamp(0.01, 0.99);
                sums.keep_apart(&self.parts, density / (1.0 - density));
            }
            Method::CluesAlone => {
                self.interior_chance = self.rough_density(known);
                sums.keep_apart(&self.parts, 1.0);
            }
        }
        if goal != Goal::Layouts {
            self.find_chances(method, sums);
        }
        Ok(layouts.into())
    }

    fn method(&self, goal: Goal) -> Method {
        // Joining costs the square of the range of mines, which is affordable where `f64` serves.
        let spread: usize = self.parts.iter().map(|part| part.last.counts().len() - 1).sum();
        match goal {
            Goal::Cases => Method::CluesAlone,
            _ if spread <= F64_CELLS || spread * spread <= self.budget => Method::Joined,
            _ => Method::Estimated,
        }
    }

    fn find_chances<W: Weight>(&mut self, method: Method, sums: &mut Sums<W>) {
        if method == Method::Joined {
            sums.split();
        }
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), self.interior_chance);
        sums.backward(&self.frontier, &self.graph, &mut self.chances);
        self.estimate_skipped();
    }

    /// How many unknown cells no swept clue touches.
    fn unconstrained(&self) -> usize {
        let groups =
            self.skipped.iter().flat_map(|part| &self.frontier.groups[part.groups.clone()]);
        self.interior + groups.map(|group| group.cells.len()).sum::<usize>()
    }

    /// An estimate of the chance on the cells that no swept clue touches. It supposes that each
    /// component holds the middle of its range of mines.
    fn rough_density(&self, known: &Knowledge) -> Chance {
        let middle: usize =
            self.parts.iter().map(|part| (part.last.low + part.last.high) as usize / 2).sum();
        let left = known.mines_left as f64 - middle as f64;
        Chance::uncertain(left / self.unconstrained().max(1) as f64)
    }

    /// Whether `mines` is between the fewest and the most that the unknown cells can plainly hold.
    fn could_hold(&self, mines: isize) -> bool {
        let mut fewest: usize = self.parts.iter().map(|part| part.last.low as usize).sum();
        let mut most: usize = self.parts.iter().map(|part| part.last.high as usize).sum();
        most += self.interior;
        // In a component that was not swept, clues that share no cell still count exactly.
        let mut counted = vec![false; self.frontier.groups.len()];
        for part in &self.skipped {
            let groups = &self.frontier.groups[part.groups.clone()];
            most += groups.iter().map(|group| group.cells.len()).sum::<usize>();
            for clue in &self.frontier.clues[part.clues.clone()] {
                if clue.groups.iter().all(|&group| !counted[group as usize]) {
                    clue.groups.iter().for_each(|&group| counted[group as usize] = true);
                    fewest += usize::from(clue.need);
                    most -= usize::from(clue.room - clue.need);
                }
            }
        }
        usize::try_from(mines).is_ok_and(|mines| (fewest..=most).contains(&mines))
    }

    /// Gives skipped groups a rough chance, by scaling each clue's cells in turn to meet its need.
    fn estimate_skipped(&mut self) {
        const ROUNDS: usize = 10;
        if self.interior_chance.is_certain() {
            return;
        }
        let Frontier { clues, groups, .. } = &self.frontier;
        for part in &self.skipped {
            self.chances[part.groups.clone()]
                .fill(Chance::uncertain(self.interior_chance.get().clamp(0.05, 0.95)));
            for clue in (0..ROUNDS).flat_map(|_| &clues[part.clues.clone()]) {
                let mines = clue.groups.iter().map(|&group| {
                    self.chances[group as usize].get() * groups[group as usize].cells.len() as f64
                });
                let scale = f64::from(clue.need) / mines.sum::<f64>();
                for &group in clue.groups.iter() {
                    let chance = &mut self.chances[group as usize];
                    *chance = Chance::uncertain((chance.get() * scale).clamp(0.01, 0.99));
                }
            }
        }
    }
}

/// The state of a cell whose chance is certain.
fn verdict((at, chance): (At, Chance)) -> Option<(At, State)> {
    match chance {
        Chance::SAFE => Some((at, State::Safe)),
        Chance::MINE => Some((at, State::Mine)),
        _ => None,
    }
}
