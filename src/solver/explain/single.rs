//! The `all-mines` and `all-safe` techniques: what one number proves by itself.

use super::step::{Reason, Step};
use crate::solver::knowledge::{At, Knowledge, State};

/// The step for a number that needs as many mines as it has unknown neighbours.
pub fn all_mines(known: &Knowledge, clue: At) -> Option<Step> {
    let site = known.site(clue);
    (site.is_clue() && site.need as usize == site.unknown.len()).then(|| {
        Step::new(known, Reason::AllMines, &[clue])
            .proving(State::Mine, known.cells(known.unknown_around(clue)))
    })
}

/// The step for a number that already has all its mines.
pub fn all_safe(known: &Knowledge, clue: At) -> Option<Step> {
    let site = known.site(clue);
    (site.is_clue() && site.need == 0).then(|| {
        Step::new(known, Reason::AllSafe, &[clue])
            .proving(State::Safe, known.cells(known.unknown_around(clue)))
    })
}
