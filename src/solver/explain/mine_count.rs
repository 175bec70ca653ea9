//! `mine-count` by plain counting: numbers that share no cell account for all the mines left.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::step::{Reason, Step, Total};
use crate::solver::knowledge::{At, Knowledge, State};

/// A sum of more numbers than this is no longer plain.
const MOST_CLUES: usize = 8;

/// A count that proves more cells safe than this lists only the first.
const MOST_CELLS: usize = 1000;

/// Takes clues greedily, the neediest first, from each starting point.
pub fn find(known: &Knowledge) -> Option<Step> {
    if known.mines_left > 8 * MOST_CLUES as isize {
        return None;
    }
    let mut clues: Vec<At> = known.clues().take(100).collect();
    clues.sort_by_key(|&at| (Reverse(known.site(at).need), known.site(at).unknown.len()));
    with(known, &[]).or_else(|| (0..clues.len()).find_map(|start| greedily(known, &clues, start)))
}

/// Takes each clue, from `start` round, that shares no cell with those already taken.
fn greedily(known: &Knowledge, clues: &[At], start: usize) -> Option<Step> {
    let mut taken = Vec::new();
    let mut covered = BTreeSet::new();
    for &clue in clues[start..].iter().chain(&clues[..start]) {
        if known.unknown_around(clue).all(|at| !covered.contains(&at)) {
            covered.extend(known.unknown_around(clue));
            taken.push(clue);
        }
    }
    taken.sort_unstable();
    with(known, &taken).filter(|_| taken.len() <= MOST_CLUES)
}

/// If `clues` share no cell and need every mine that is left, all other cells are safe.
pub fn with(known: &Knowledge, clues: &[At]) -> Option<Step> {
    let covered: BTreeSet<At> = clues.iter().flat_map(|&clue| known.unknown_around(clue)).collect();
    let apart =
        covered.len() == clues.iter().map(|&clue| known.site(clue).unknown.len()).sum::<usize>();
    let needed: isize = clues.iter().map(|&clue| isize::from(known.site(clue).need)).sum();
    (apart && needed == known.mines_left && covered.len() < known.unknown).then(|| {
        let others =
            known.all_in(State::Unknown).filter(|at| !covered.contains(at)).take(MOST_CELLS);
        Step::new(known, Reason::PlainCount(Total::of(known)), clues)
            .proving(State::Safe, known.cells(others))
    })
}
