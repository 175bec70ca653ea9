//! The cells worth considering as a guess.

use crate::solver::around::STEPS;
use crate::solver::count::Counter;
use crate::solver::knowledge::{At, Knowledge, State};

/// Cells that touch no clue are considered only if their safety is at least this share of the best
/// cell's.
const INTERIOR_SHARE: f64 = 0.92;
/// How many cells that touch no clue are considered.
const INTERIOR_CELLS: usize = 8;
/// How many of the [`INTERIOR_CELLS`] may be far from the frontier.
const LONE_CELLS: usize = 2;

/// A cell that may be guessed.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub at: At,
    pub safety: f64,
    pub touches_clue: bool,
    /// The chance that the cell is the mine of a 50/50. It is 0 until the lookahead works it out.
    pub unavoidable: f64,
    /// The chance of a 50/50 that needs this cell to be a mine. It is 0 until the lookahead works
    /// it out.
    pub prevents: f64,
}

fn candidate(at: At, safety: f64, touches_clue: bool) -> Candidate {
    Candidate { at, safety, touches_clue, unavoidable: 0.0, prevents: 0.0 }
}

/// The candidates, safest first: the frontier, and the most promising other cells. `counted` must
/// hold the count of `known`.
pub fn list(known: &Knowledge, counted: &Counter) -> Vec<Candidate> {
    let frontier = counted.frontier_cells(known);
    let mut all: Vec<_> =
        frontier.map(|(at, chance)| candidate(at, chance.safety(), true)).collect();
    let inner = counted.interior_chance.safety();
    if counted.interior > 0 && all.iter().all(|other| inner > INTERIOR_SHARE * other.safety) {
        all.extend(interior(known).map(|at| candidate(at, inner, false)));
    }
    all.sort_by(|a, b| b.safety.total_cmp(&a.safety));
    all
}

/// The cells away from the clues whose number would say the most: those with few unknown
/// neighbours, and best if the clues already speak of these.
fn interior(known: &Knowledge) -> impl Iterator<Item = At> {
    let mut frontier = vec![false; known.extent()];
    known.clues().flat_map(|clue| known.unknown_around(clue)).for_each(|at| frontier[at] = true);
    let mut ranked = Vec::new();
    for at in known.all_in(State::Unknown).filter(|&at| !frontier[at]) {
        let shared = known.unknown_around(at).filter(|&near| frontier[near]).count();
        let fresh = known.site(at).unknown.len() - shared;
        let is_lone = shared == 0 && fresh >= 3;
        ranked.push((10 * fresh + 3 * shared, at, is_lone));
    }
    ranked.sort_unstable();
    let mut lone_cells = 0;
    ranked.retain(|&(_, _, lone)| {
        lone_cells += usize::from(lone);
        !lone || lone_cells <= LONE_CELLS
    });
    ranked.into_iter().take(INTERIOR_CELLS).map(|(_, at, _)| at)
}

/// Whether a cell can plainly show only one number, and so would teach nothing: its unknown
/// neighbours are none, or are exactly the other cells of a clue.
pub fn is_dead(known: &Knowledge, at: At) -> bool {
    let unknown = known.site(at).unknown;
    let own = usize::from(known.state(at) == State::Unknown);
    unknown.is_empty()
        || STEPS.iter().any(|&step| {
            let clue = known.site(known.moved(at, step));
            clue.state == State::Open
                && clue.unknown.len() == unknown.len() + own
                && unknown.seen_from(step).len() == unknown.len()
        })
}
