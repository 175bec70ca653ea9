//! The `pair` technique, as a step of a proof.

use super::step::{Reason, Step};
use crate::solver::around::NEARBY;
use crate::solver::knowledge::{At, Knowledge, State};
use crate::solver::pair::Overlap;

/// A step in which `x` is the number with more mines, preferring one that proves a cell safe.
pub fn find(known: &Knowledge, x: At) -> Option<Step> {
    NEARBY
        .into_iter()
        .filter_map(|step| explain(known, Overlap::new(known, x, step)?))
        .min_by_key(|step| step.safe.is_empty())
}

/// The step that the clues `x` and `y` give together, if they settle any cell.
pub fn between(known: &Knowledge, x: At, y: At) -> Option<Step> {
    explain(known, Overlap::new(known, x, known.step_between(x, y))?)
}

fn explain(known: &Knowledge, pair: Overlap) -> Option<Step> {
    let cells = |centre, set| known.cells(known.members(centre, set));
    pair.is_decisive(known).then(|| {
        let shared = cells(pair.x, known.site(pair.x).unknown.without(pair.only_x));
        Step::new(known, Reason::Pair { shared }, &[pair.x, pair.y])
            .proving(State::Mine, cells(pair.x, pair.only_x))
            .proving(State::Safe, cells(pair.y, pair.only_y))
    })
}
