//! The `mine-count` technique by plain counting: numbers that share no cell account for all the
//! mines that are left.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::step::{Reason, Step, Total};
use crate::solver::knowledge::{At, Knowledge, State};

/// The most numbers that a step adds up. A longer sum is too hard to follow.
const MAX_CLUES: usize = 8;

/// The most clues from which those numbers are chosen.
const MAX_CLUES_TRIED: usize = 100;

/// The most safe cells that a step lists.
const MAX_CELLS: usize = 1000;

/// Looks for such a step. It takes clues greedily, the neediest first, from each starting point.
pub fn find(known: &Knowledge) -> Option<Step> {
    if known.mines_left > 8 * MAX_CLUES as isize {
        return None;
    }
    let mut clues: Vec<At> = known.clues().take(MAX_CLUES_TRIED).collect();
    clues.sort_by_key(|&at| (Reverse(known.site(at).need), known.site(at).unknown.len()));
    with(known, &[]).or_else(|| (0..clues.len()).find_map(|start| greedily(known, &clues, start)))
}

/// Tries the step that takes each clue which shares no cell with those already taken. It begins at
/// index `start`, and wraps round.
fn greedily(known: &Knowledge, clues: &[At], start: usize) -> Option<Step> {
    let mut taken = Vec::new();
    let mut covered = BTreeSet::new();
    for &clue in clues[start..].iter().chain(&clues[..start]) {
        if known.unknown_around(clue).all(|at| !covered.contains(&at)) {
            covered.extend(known.unknown_around(clue));
            taken.push(clue);
        }
    }
    if taken.len() > MAX_CLUES {
        return None;
    }
    taken.sort_unstable();
    with(known, &taken)
}

/// The step that proves all other cells safe, if `clues` share no cell and need every mine that is
/// left.
pub fn with(known: &Knowledge, clues: &[At]) -> Option<Step> {
    let covered: BTreeSet<At> = clues.iter().flat_map(|&clue| known.unknown_around(clue)).collect();
    let apart =
        covered.len() == clues.iter().map(|&clue| known.site(clue).unknown.len()).sum::<usize>();
    let needed: isize = clues.iter().map(|&clue| isize::from(known.site(clue).need)).sum();
    (apart && needed == known.mines_left && covered.len() < known.unknown).then(|| {
        let others =
            known.all_in(State::Unknown).filter(|at| !covered.contains(at)).take(MAX_CELLS);
        Step::new(known, Reason::PlainCount(Total::of(known)), clues)
            .proving(State::Safe, known.cells(others))
    })
}
