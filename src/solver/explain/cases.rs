//! The `cases` technique: every layout agrees on a cell. With the total of mines, it also serves
//! `mine-count` where plain counting is not enough.
//!
//! The counter proves the cell. This file finds a few clues that are enough for the proof.

use std::collections::HashSet;

use super::step::{Reason, Step, Total};
use crate::solver::count::{Chance, Counter, Goal};
use crate::solver::knowledge::{At, Knowledge, State};

/// How many cells have their proofs compared for length.
const MAX_PROOFS: usize = 8;

/// What starting a count costs, in the counter's steps.
const SET_UP_STEPS: usize = 50;

/// The search for steps of the `cases` technique.
pub struct Cases<'a> {
    pub known: &'a Knowledge,
    pub counter: &'a mut Counter,
    pub steps_left: &'a mut usize,
    /// Whether the total of mines may be used.
    pub with_total: bool,
}

impl Cases<'_> {
    /// A step for some of the `targets` that the clues force.
    pub fn find(&mut self, targets: &[(At, State)]) -> Vec<Step> {
        let all: Vec<At> = self.known.clues().collect();
        let mut targets: Vec<(At, State)> = targets
            .iter()
            .copied()
            .filter(|&(at, _)| self.known.state(at) == State::Unknown)
            .collect();
        if targets.is_empty() {
            return Vec::new();
        }
        if !self.with_total {
            self.count(&all);
            let certain =
                self.counter.frontier_cells(self.known).filter(|(_, chance)| chance.is_certain());
            let forced: HashSet<At> = certain.map(|(at, _)| at).collect();
            targets.retain(|(at, _)| forced.contains(at));
        }
        let mut steps = Vec::new();
        for &target in targets.iter().take(if self.with_total { 2 } else { MAX_PROOFS }) {
            let clues = self.fewest_clues(target, &all);
            steps.push(case_step(self.known, &clues, target, self.with_total));
            if *self.steps_left == 0 {
                break;
            }
        }
        steps
    }

    /// The step that settles `target` from these `clues`, if they force it.
    pub fn with(&mut self, clues: &[At], target: (At, State)) -> Option<Step> {
        let clues: Vec<At> =
            clues.iter().copied().filter(|&at| self.known.site(at).is_clue()).collect();
        self.forces(&clues, target).then(|| case_step(self.known, &clues, target, self.with_total))
    }

    /// A short list of clues that force `target`.
    ///
    /// It widens a circle of clues around the target until they force it, and then drops each clue
    /// that the others can do without, the farthest first. If the steps run out, it keeps what it
    /// has.
    fn fewest_clues(&mut self, target: (At, State), all: &[At]) -> Vec<At> {
        let mut clues = connected(self.known, target.0);
        if self.with_total {
            let near: HashSet<At> = clues.iter().copied().collect();
            clues.extend(all.iter().filter(|at| !near.contains(at)));
        }
        let mut sizes = std::iter::successors(Some(3), |size| Some(size * 3 / 2))
            .take_while(|&size| size < clues.len());
        if let Some(enough) =
            sizes.find(|&size| *self.steps_left > 0 && self.forces(&clues[..size], target))
        {
            clues.truncate(enough);
        }
        for index in (0..clues.len()).rev() {
            if *self.steps_left == 0 {
                break;
            }
            let others = [&clues[..index], &clues[index + 1..]].concat();
            if self.forces(&others, target) {
                clues = others;
            }
        }
        clues.sort_unstable();
        clues
    }

    /// Whether every layout that meets `clues` has the target cell in this state.
    fn forces(&mut self, clues: &[At], (target, state): (At, State)) -> bool {
        if self.known.state(target) != State::Unknown || !self.count(clues) {
            return false;
        }
        let chance = self.counter.chance(self.known, target);
        chance == if state == State::Safe { Chance::SAFE } else { Chance::MINE }
    }

    /// Counts the layouts that meet `clues`, and says whether there is any.
    fn count(&mut self, clues: &[At]) -> bool {
        self.counter.budget = *self.steps_left;
        let goal = if self.with_total { Goal::Chances } else { Goal::Cases };
        let possible = self.counter.count_some(self.known, clues.iter().copied(), goal).is_ok();
        *self.steps_left = self.steps_left.saturating_sub(self.counter.steps() + SET_UP_STEPS);
        possible
    }
}

fn case_step(known: &Knowledge, clues: &[At], (at, state): (At, State), with_total: bool) -> Step {
    let target = known.cell(at);
    let total = with_total.then(|| Total::of(known));
    Step::new(known, Reason::Cases { target, total }, clues).proving(state, vec![target])
}

/// The clues linked to a cell through shared unknown cells, the nearest first.
fn connected(known: &Knowledge, cell: At) -> Vec<At> {
    let mut clues: Vec<At> = known.around_in(cell, State::Open).collect();
    let mut seen: HashSet<At> = clues.iter().copied().collect();
    let mut next = 0;
    while let Some(&clue) = clues.get(next) {
        let linked = known.unknown_around(clue).flat_map(|at| known.around_in(at, State::Open));
        clues.extend(linked.filter(|&other| seen.insert(other)));
        next += 1;
    }
    clues
}
