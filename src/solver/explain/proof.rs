//! Putting steps together into a proof, with none that the conclusion does not need.

use std::collections::{BTreeSet, HashMap};

use super::prover::Prover;
use super::step::Step;
use crate::board::{Cell, Position};
use crate::solver::knowledge::{At, Knowledge, State};

/// Builds a proof step by step. A proof that passes the budget comes out with no steps.
pub struct Proof {
    prover: Prover,
    /// What was known before the first step.
    start: Knowledge,
    steps: Vec<Step>,
    /// For each cell that a step settled, the index of that step.
    settled_by: HashMap<Cell, usize>,
    /// Among equally easy cells, the nearest to this one is chosen.
    near: Option<Cell>,
}

impl Proof {
    /// Starts a proof about `position`. The `known_mines` count as proved, and get no steps.
    pub fn new(position: &Position, known_mines: &[Cell]) -> Self {
        let mut prover = Prover::new(position);
        for &mine in known_mines {
            prover.known.settle(prover.known.at(mine), State::Mine);
        }
        let start = prover.known.clone();
        Self { prover, start, steps: Vec::new(), settled_by: HashMap::new(), near: None }
    }

    pub fn near(self, near: Option<Cell>) -> Self {
        Self { near, ..self }
    }

    /// The square of the distance from `cell` to [`Proof::near`], or 0 if no cell is preferred.
    fn distance(&self, cell: Cell) -> usize {
        self.near.map_or(0, |near| {
            near.row.abs_diff(cell.row).pow(2) + near.col.abs_diff(cell.col).pow(2)
        })
    }

    /// The distance of the nearest cell that `step` proves safe.
    fn nearest(&self, step: &Step) -> Option<usize> {
        step.safe.iter().map(|&cell| self.distance(cell)).min()
    }

    /// The cell of `safe` that is easiest to prove, and its proof.
    pub fn of_a_safe_cell(mut self, position: &Position, safe: &[Cell]) -> (Cell, Vec<Step>) {
        let mut safe = safe.to_vec();
        safe.sort_by_key(|&cell| self.distance(cell));
        let targets = self.targets(&safe, State::Safe);
        let Some(last) = self.search(&targets, |step| !step.safe.is_empty()) else {
            return (safe[0], Vec::new());
        };
        let cells = last.safe.iter().copied();
        let cell = cells.min_by_key(|&cell| (position.is_flagged(cell), self.distance(cell)));
        let cell = cell.expect("the step proves a cell safe");
        (cell, self.ending_in(last, cell))
    }

    /// The proof of a cell that is in `state` in every layout.
    pub fn of_cell(mut self, cell: Cell, state: State) -> Vec<Step> {
        let targets = self.targets(&[cell], state);
        match self.search(&targets, |step| step.settles(cell)) {
            Some(last) => self.ending_in(last, cell),
            None => Vec::new(),
        }
    }

    /// The proof that all these cells are mines.
    pub fn of_mines(mut self, mines: &[Cell]) -> Vec<Step> {
        let targets = self.targets(mines, State::Mine);
        while self.prover.steps_left > 0
            && mines.iter().any(|mine| !self.settled_by.contains_key(mine))
        {
            let found = self.prover.easiest(&targets);
            if !self.extend(&found) {
                break;
            }
        }
        let mut needed: BTreeSet<usize> =
            mines.iter().filter_map(|mine| self.settled_by.get(mine).copied()).collect();
        needed.extend(self.support(needed.iter().map(|&index| &self.steps[index])));
        needed.into_iter().map(|index| self.steps[index].clone()).collect()
    }

    /// Takes the easiest steps, round after round, until some pass `is_goal`. Returns the one of
    /// those whose whole proof is shortest.
    fn search(&mut self, targets: &[(At, State)], is_goal: impl Fn(&Step) -> bool) -> Option<Step> {
        const MAX_COMPARED: usize = 200;
        while self.prover.steps_left > 0 {
            let found = self.prover.easiest(targets);
            let mut endings: Vec<&Step> = found.iter().filter(|step| is_goal(step)).collect();
            if self.near.is_some() {
                endings.sort_by_key(|step| self.nearest(step));
            }
            if let Some(last) =
                endings.into_iter().take(MAX_COMPARED).min_by_key(|step| self.length(step))
            {
                return Some(last.clone());
            }
            if !self.extend(&found) {
                break;
            }
        }
        None
    }

    /// How many clues the whole proof of `last` names.
    fn length(&self, last: &Step) -> usize {
        let earlier = self.support([last]).into_iter().map(|index| self.steps[index].clues.len());
        earlier.sum::<usize>() + last.clues.len()
    }

    fn targets(&self, cells: &[Cell], state: State) -> Vec<(At, State)> {
        cells.iter().map(|&cell| (self.prover.known.at(cell), state)).collect()
    }

    /// Takes the steps that still prove something, and says whether there were any.
    fn extend(&mut self, found: &[Step]) -> bool {
        let before = self.steps.len();
        for step in found {
            if step.settled().all(|cell| self.settled_by.contains_key(&cell)) {
                continue;
            }
            for cell in step.settled() {
                self.settled_by.entry(cell).or_insert(self.steps.len());
            }
            self.prover.apply(step);
            self.steps.push(step.clone());
        }
        self.steps.len() > before
    }

    /// The steps on which `goals` rest, directly or not.
    fn support<'a>(&'a self, goals: impl IntoIterator<Item = &'a Step>) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        let mut waiting: Vec<&Step> = goals.into_iter().collect();
        while let Some(step) = waiting.pop() {
            if step.uses_total() {
                return (0..self.steps.len()).collect();
            }
            let used = step.clues.iter().flat_map(|clue| clue.found.iter().chain(&clue.cleared));
            for &index in used.filter_map(|cell| self.settled_by.get(cell)) {
                if needed.insert(index) {
                    waiting.push(&self.steps[index]);
                }
            }
        }
        needed
    }

    /// The proof of `cell` whose final step is `last`. A step is dropped if the others, redone in
    /// order, still settle the cell.
    fn ending_in(mut self, last: Step, cell: Cell) -> Vec<Step> {
        let support = self.support([&last]);
        let mut steps: Vec<Step> = support.iter().map(|&index| self.steps[index].clone()).collect();
        steps.push(last);
        // The first pass drops nothing: it only restates each step from the ones that were kept.
        let mut dropped = steps.len();
        while self.prover.steps_left > 0 {
            let redone = self.redo_without(&steps, dropped);
            if redone.last().is_some_and(|last| last.settles(cell)) {
                dropped = redone.len();
                steps = redone;
            }
            let Some(earlier) = dropped.checked_sub(1) else { break };
            dropped = earlier;
        }
        steps
    }

    /// Redoes `steps` from the start, leaving out the one at index `dropped` and any that no longer
    /// prove anything.
    fn redo_without(&mut self, steps: &[Step], dropped: usize) -> Vec<Step> {
        let cost = self.start.extent() / 16 + 50 * steps.len();
        self.prover.steps_left = self.prover.steps_left.saturating_sub(cost);
        self.prover.known.copy_from(&self.start);
        let mut redone = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if index != dropped
                && let Some(step) = self.prover.redo(step)
            {
                self.prover.apply(&step);
                redone.push(step);
            }
        }
        redone
    }
}
