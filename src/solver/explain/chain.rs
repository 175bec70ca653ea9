//! The `shared-mines` technique. If a group with k mines lies wholly around another number, that
//! number's other neighbours hold the rest of its mines. Those neighbours are a group in turn, so
//! the reasoning can chain.

use std::collections::HashSet;

use super::step::{Link, Reason, Step};
use crate::solver::around::{Around, NEARBY};
use crate::solver::knowledge::{At, Knowledge, State};

/// What trying to extend one group costs, in the counter's steps.
const GROUP_STEPS: usize = 20;

/// Some neighbours of a clue, and the mines among them.
#[derive(Clone, Copy)]
struct Remainder {
    clue: At,
    cells: Around,
    mines: i8,
}

impl Remainder {
    fn whole(known: &Knowledge, clue: At) -> Self {
        Self { clue, cells: known.site(clue).unknown, mines: known.site(clue).need }
    }

    /// The remainder of the clue `step` away once this group is taken off it. `None` unless this
    /// group lies wholly around that clue.
    fn rest(self, known: &Knowledge, step: (isize, isize)) -> Option<Self> {
        let clue = known.moved(self.clue, step);
        let site = known.site(clue);
        let inside = self.cells.seen_from(step);
        let rest =
            Self { clue, cells: site.unknown.without(inside), mines: site.need - self.mines };
        (site.is_clue() && inside.len() == self.cells.len() && !rest.cells.is_empty())
            .then_some(rest)
    }

    fn link(self, known: &Knowledge) -> Link {
        Link {
            cells: known.cells(known.members(self.clue, self.cells)),
            mines: self.mines as usize,
        }
    }

    /// The state of all the cells, if they are all safe or all mines.
    fn verdict(self) -> Option<State> {
        match self.mines {
            0 => Some(State::Safe),
            mines => (mines as usize == self.cells.len()).then_some(State::Mine),
        }
    }
}

/// Up to `most` chains that settle their last group, shortest first.
pub fn find(known: &Knowledge, most: usize, steps_left: &mut usize) -> Vec<Step> {
    // Each group comes with the index of the one that left it.
    let mut groups: Vec<(Remainder, Option<usize>)> =
        known.clues().map(|clue| (Remainder::whole(known, clue), None)).collect();
    let mut seen = HashSet::new();
    let mut steps = Vec::new();
    let mut next = 0;
    while steps.len() < most
        && *steps_left > 0
        && let Some(&(group, _)) = groups.get(next)
    {
        for rest in NEARBY
            .into_iter()
            .filter_map(|step| group.rest(known, step))
            .filter(|rest| seen.insert((rest.clue, rest.cells)))
        {
            if rest.verdict().is_none() {
                groups.push((rest, Some(next)));
                continue;
            }
            let earlier = std::iter::successors(Some(next), |&index| groups[index].1);
            let mut clues: Vec<At> =
                [rest.clue].into_iter().chain(earlier.map(|index| groups[index].0.clue)).collect();
            clues.reverse();
            *steps_left = steps_left.saturating_sub(GROUP_STEPS * clues.len());
            steps.extend(follow(known, &clues));
        }
        *steps_left = steps_left.saturating_sub(GROUP_STEPS);
        next += 1;
    }
    steps
}

/// The step that goes through `clues` in order, if its last group is settled.
pub fn follow(known: &Knowledge, clues: &[At]) -> Option<Step> {
    let mut group =
        Some(Remainder::whole(known, clues[0])).filter(|group| !group.cells.is_empty())?;

    let mut links = vec![group.link(known)];
    for &clue in &clues[1..] {
        group = group.rest(known, known.step_between(group.clue, clue))?;
        links.push(group.link(known));
    }
    Some(
        Step::new(known, Reason::Chain(links), clues)
            .proving(group.verdict()?, group.link(known).cells),
    )
}
