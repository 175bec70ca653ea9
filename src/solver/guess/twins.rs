//! 50/50s: two arrangements of a few cells that no number will ever tell apart.

use crate::solver::around::Around;
use crate::solver::knowledge::{At, Knowledge, State};

/// With more witnesses than this, a 50/50 is too unlikely to matter.
const MOST_WITNESSES: usize = 2;

/// Either `mined` holds the mines and `free` none, or the other way round. Every cell outside
/// would show the same number both ways, except the `witnesses`. If those are all mines, only a
/// guess can settle it.
pub struct Twins {
    pub mined: Vec<At>,
    pub free: Vec<At>,
    pub witnesses: Vec<At>,
}

/// The possible 50/50s in which `at` is one of the mined cells: with a neighbour, in a 2x2 block,
/// or along a chain.
pub fn around(known: &Knowledge, at: At) -> Vec<Twins> {
    let mut found = Vec::new();
    let unknown =
        |step| Some(known.moved(at, step)).filter(|&near| known.state(near) == State::Unknown);
    let mut add = |mined: &[At], free: &[At], outside: &[(isize, isize)]| {
        let outside = outside.iter().map(|&step| known.moved(at, step));
        if let Some(witnesses) = witnesses(known, outside) {
            found.push(Twins { mined: mined.to_vec(), free: free.to_vec(), witnesses });
        }
    };
    for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
        if let Some(other) = unknown((down, right)) {
            let ends = [(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)];
            add(
                &[at],
                &[other],
                &ends.map(|(along, across)| {
                    (along * down + across * right, along * right + across * down)
                }),
            );
        }
    }
    for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        if let [Some(far), Some(a), Some(b)] = [(down, right), (down, 0), (0, right)].map(unknown) {
            add(
                &[at, far],
                &[a, b],
                &[(-down, -right), (-down, 2 * right), (2 * down, -right), (2 * down, 2 * right)],
            );
        }
    }
    found.extend(chain(known, at));
    found
}

/// The unknown cells among those that could tell the arrangements apart. `None` if one of them is
/// free, or if there are too many.
fn witnesses(known: &Knowledge, cells: impl Iterator<Item = At> + Clone) -> Option<Vec<At>> {
    let unknown = cells.clone().filter(|&at| known.state(at) == State::Unknown);
    let hidden = cells.clone().all(|at| !matches!(known.state(at), State::Open | State::Safe));
    (hidden && unknown.clone().count() <= MOST_WITNESSES).then(|| unknown.collect())
}

/// The cells tied to `start` by clues that need one mine in two cells, if there are four or more.
fn chain(known: &Knowledge, start: At) -> Option<Twins> {
    const LONGEST: usize = 16;
    let links =
        |at| known.around_in(at, State::Open).filter(|&clue| known.site(clue).unknown.len() == 2);
    links(start).next()?;
    let (mut cells, mut next) = (vec![(start, true)], 0);
    while let Some(&(at, mined)) = cells.get(next).filter(|_| next < LONGEST) {
        for other in links(at).flat_map(|clue| known.unknown_around(clue)) {
            if cells.iter().all(|&(cell, _)| cell != other) {
                cells.push((other, !mined));
            }
        }
        next += 1;
    }
    let side = |wanted| {
        cells.iter().filter(|cell| cell.1 == wanted).map(|cell| cell.0).collect::<Vec<_>>()
    };
    let (mined, free) = (side(true), side(false));
    if mined.len() != free.len() || mined.len() < 2 {
        return None;
    }
    let around = |at| known.members(at, Around::ALL);
    let touched = |at, side: &[At]| around(at).filter(|near| side.contains(near)).count();
    let mut outside: Vec<At> = cells.iter().flat_map(|&(at, _)| around(at)).collect();
    outside.sort_unstable();
    outside.dedup();
    outside.retain(|at| {
        !mined.contains(at) && !free.contains(at) && touched(*at, &mined) != touched(*at, &free)
    });
    let witnesses = witnesses(known, outside.into_iter())?;
    Some(Twins { mined, free, witnesses })
}
