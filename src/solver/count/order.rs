//! The order in which a component's groups are swept.
//!
//! A sweep's cost grows with the clues that are started but not finished, so a good order keeps
//! them few. For a frontier that is a chain, any walk from one end does. For scattered clues the
//! choice is worth orders of magnitude, so several are tried against an estimate.

use super::frontier::{Clue, Component, Frontier};

/// A component with no more clues than this is always cheap to sweep.
const SMALL: usize = 4;

/// An order of groups, with the buffers that finding one takes.
#[derive(Default)]
pub struct SweepOrder {
    pub groups: Vec<u32>,
    /// For each clue of the component, how many of its groups are not in the order yet.
    waiting: Vec<u8>,
    placed: Vec<bool>,
    started: Vec<u32>,
}

impl SweepOrder {
    /// Finds an order cheaply, in one walk along the component.
    pub fn quick(&mut self, frontier: &Frontier, part: &Component) {
        if part.clues.len() <= SMALL {
            self.groups.clear();
            self.groups.extend(part.groups.start as u32..part.groups.end as u32);
        } else {
            // Clues were found breadth first, so the last is at a far end.
            self.walk(frontier, part, part.clues.end - 1);
        }
    }

    /// Tries as many orders as `steps` allow, and keeps the one with the lowest estimated cost.
    pub fn careful(&mut self, frontier: &Frontier, part: &Component, steps: usize) {
        let tries = (steps / part.groups.len()).clamp(1, 2 * part.clues.len());
        let mut best = (f64::INFINITY, std::mem::take(&mut self.groups));
        for attempt in 0..tries {
            let start = part.clues.end - 1 - attempt * part.clues.len() / tries;
            if attempt % 2 == 0 {
                self.walk(frontier, part, start);
            } else {
                self.narrowest(frontier, part, start);
            }
            let cost = Progress::new(frontier, part).cost(&self.groups);
            if cost < best.0 {
                best = (cost, self.groups.clone());
            }
        }
        self.groups = best.1;
    }

    /// Orders the groups by always finishing the started clue that has the fewest groups left. The
    /// first clue is `start`.
    fn walk(&mut self, frontier: &Frontier, part: &Component, start: usize) {
        self.begin(frontier, part, start);
        let base = part.clues.start;
        while let Some(&clue) =
            self.started.iter().min_by_key(|&&clue| self.waiting[clue as usize - base])
        {
            frontier.clues[clue as usize]
                .groups
                .iter()
                .for_each(|&group| self.place(frontier, part, group));
            self.started.retain(|&clue| self.waiting[clue as usize - base] > 0);
            if self.started.len() > HOPELESS {
                return self.fill(part);
            }
        }
    }

    /// Orders the groups by always taking the nearby one that leaves the fewest states. The first
    /// clue is `start`.
    fn narrowest(&mut self, frontier: &Frontier, part: &Component, start: usize) {
        self.begin(frontier, part, start);
        let mut progress = Progress::new(frontier, part);
        while self.started.len() <= HOPELESS {
            let nearby =
                self.started.iter().flat_map(|&clue| frontier.clues[clue as usize].groups.iter());
            let open = nearby.filter(|&&group| !self.placed[group as usize - part.groups.start]);
            let best = open
                .map(|&group| (progress.growth(group), group))
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, group)) = best else { break };
            progress.take(group);
            self.place(frontier, part, group);
            self.started.retain(|&clue| self.waiting[clue as usize - part.clues.start] > 0);
        }
        self.fill(part);
    }

    fn begin(&mut self, frontier: &Frontier, part: &Component, start: usize) {
        self.groups.clear();
        self.waiting.clear();
        self.waiting
            .extend(frontier.clues[part.clues.clone()].iter().map(|clue| clue.groups.len() as u8));
        self.placed.clear();
        self.placed.resize(part.groups.len(), false);
        self.started.clear();
        self.started.push(start as u32);
    }

    fn place(&mut self, frontier: &Frontier, part: &Component, group: u32) {
        if std::mem::replace(&mut self.placed[group as usize - part.groups.start], true) {
            return;
        }
        self.groups.push(group);
        for &clue in frontier.groups[group as usize].clues.iter() {
            self.waiting[clue as usize - part.clues.start] -= 1;
            if !self.started.contains(&clue) {
                self.started.push(clue);
            }
        }
    }

    /// Appends the groups that are not placed, in any order.
    fn fill(&mut self, part: &Component) {
        let rest = part.groups.clone().zip(&self.placed).filter(|(_, placed)| !**placed);
        self.groups.extend(rest.map(|(group, _)| group as u32));
    }
}

/// The most started clues that a sweep can hold. The search gives up on an order that passes it.
const HOPELESS: usize = super::sweep::SLOTS;

/// Estimates a sweep's states as the product of the needs that each started clue could have.
struct Progress<'a> {
    frontier: &'a Frontier,
    base: usize,
    /// For each clue of the component, how many of its cells are swept.
    swept: Vec<usize>,
}

impl<'a> Progress<'a> {
    fn new(frontier: &'a Frontier, part: &Component) -> Self {
        Self { frontier, base: part.clues.start, swept: vec![0; part.clues.len()] }
    }

    /// The factor by which taking `group` next would multiply the states.
    fn growth(&self, group: u32) -> f64 {
        let group = &self.frontier.groups[group as usize];
        let changes = group.clues.iter().map(|&index| {
            let clue = &self.frontier.clues[index as usize];
            let swept = self.swept[index as usize - self.base];
            possible_needs(clue, swept + group.cells.len()) / possible_needs(clue, swept)
        });
        changes.product()
    }

    fn take(&mut self, group: u32) {
        let group = &self.frontier.groups[group as usize];
        group
            .clues
            .iter()
            .for_each(|&clue| self.swept[clue as usize - self.base] += group.cells.len());
    }

    /// The estimated number of states that a sweep in this `order` goes through.
    fn cost(mut self, order: &[u32]) -> f64 {
        let mut states = 1.0;
        let mut cost = 0.0;
        for &group in order {
            states *= self.growth(group);
            self.take(group);
            cost += states;
        }
        cost
    }
}

/// How many different needs a clue can have once this many of its cells are swept.
fn possible_needs(clue: &Clue, swept: usize) -> f64 {
    let need = usize::from(clue.need);
    let room = usize::from(clue.room);
    (swept.min(room - swept).min(need).min(room - need) + 1) as f64
}
