//! 50/50s: two arrangements of a few cells that no number will ever tell apart.

use crate::solver::around::Around;
use crate::solver::knowledge::{At, Knowledge, State};

/// The most witnesses that a 50/50 may have. With more, it is too unlikely to matter.
const MAX_WITNESSES: usize = 2;

/// A possible 50/50. Either `mined` holds the mines and `free` none, or the other way round.
///
/// Every cell outside would show the same number both ways, except the `witnesses`. If those are
/// all mines, only a guess can settle it.
pub struct Twins {
    pub mined: Vec<At>,
    pub free: Vec<At>,
    pub witnesses: Vec<At>,
}

/// The possible 50/50s in which `at` is one of the mined cells: with a neighbour, in a 2x2 block,
/// or along a chain.
pub fn around(known: &Knowledge, at: At) -> Vec<Twins> {
    let pairs =
        [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().filter_map(|step| pair(known, at, step));
    let blocks =
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(|step| block(known, at, step));
    pairs.chain(blocks).chain(chain(known, at)).collect()
}

/// The 50/50 of `at` and the cell beside it. Only the three cells past each end could tell them
/// apart.
fn pair(known: &Knowledge, at: At, (down, right): (isize, isize)) -> Option<Twins> {
    let other = unknown(known, at, (down, right))?;
    let ends = [(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)];
    let outside = ends.map(|(along, across)| {
        known.moved(at, (along * down + across * right, along * right + across * down))
    });
    let witnesses = witnesses(known, outside.into_iter())?;
    Some(Twins { mined: vec![at], free: vec![other], witnesses })
}

/// The 50/50 of a 2x2 block with mines on one diagonal. Only the cells off its corners could tell
/// which diagonal.
fn block(known: &Knowledge, at: At, (down, right): (isize, isize)) -> Option<Twins> {
    let far = unknown(known, at, (down, right))?;
    let free = [unknown(known, at, (down, 0))?, unknown(known, at, (0, right))?];
    let corners = [(-down, -right), (-down, 2 * right), (2 * down, -right), (2 * down, 2 * right)];
    let witnesses = witnesses(known, corners.into_iter().map(|step| known.moved(at, step)))?;
    Some(Twins { mined: vec![at, far], free: free.to_vec(), witnesses })
}

fn unknown(known: &Knowledge, at: At, step: (isize, isize)) -> Option<At> {
    Some(known.moved(at, step)).filter(|&near| known.state(near) == State::Unknown)
}

/// The unknown cells among those that could tell the arrangements apart. `None` if one of them is
/// free, or if there are too many.
fn witnesses(known: &Knowledge, cells: impl Iterator<Item = At> + Clone) -> Option<Vec<At>> {
    let unknown = cells.clone().filter(|&at| known.state(at) == State::Unknown);
    let hidden = cells.clone().all(|at| !matches!(known.state(at), State::Open | State::Safe));
    (hidden && unknown.clone().count() <= MAX_WITNESSES).then(|| unknown.collect())
}

/// The 50/50 of the cells tied to `start` by clues that need one mine in two cells. It takes four
/// cells or more.
fn chain(known: &Knowledge, start: At) -> Option<Twins> {
    const LONGEST: usize = 16;
    links(known, start).next()?;
    let mut cells = vec![(start, true)];
    let mut next = 0;
    while next < LONGEST
        && let Some(&(at, mined)) = cells.get(next)
    {
        for other in links(known, at).flat_map(|clue| known.unknown_around(clue)) {
            if cells.iter().all(|&(cell, _)| cell != other) {
                cells.push((other, !mined));
            }
        }
        next += 1;
    }
    let mined: Vec<At> = cells.iter().filter(|(_, mined)| *mined).map(|&(at, _)| at).collect();
    let free: Vec<At> = cells.iter().filter(|(_, mined)| !mined).map(|&(at, _)| at).collect();
    if mined.len() != free.len() || mined.len() < 2 {
        return None;
    }
    let mut outside: Vec<At> =
        cells.iter().flat_map(|&(at, _)| known.members(at, Around::ALL)).collect();
    outside.sort_unstable();
    outside.dedup();
    outside.retain(|at| {
        !mined.contains(at)
            && !free.contains(at)
            && touched(known, *at, &mined) != touched(known, *at, &free)
    });
    let witnesses = witnesses(known, outside.into_iter())?;
    Some(Twins { mined, free, witnesses })
}

/// The clues around `at` that have just two unknown cells.
fn links(known: &Knowledge, at: At) -> impl Iterator<Item = At> {
    known.around_in(at, State::Open).filter(|&clue| known.site(clue).unknown.len() == 2)
}

/// How many cells of `side` touch `at`.
fn touched(known: &Knowledge, at: At, side: &[At]) -> usize {
    known.members(at, Around::ALL).filter(|near| side.contains(near)).count()
}
