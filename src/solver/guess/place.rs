//! The features of a guess that do not depend on the number that it shows.

use super::candidates::{Candidate, is_dead};
use super::features::{Feature, Features};
use super::survey::Survey;
use crate::solver::around::NEARBY;
use crate::solver::count::Wide;
use crate::solver::knowledge::{At, Knowledge, State};

/// The most cells of a pocket that are counted. A pocket is a connected region of unknown cells.
const LARGE_POCKET: usize = 24;

/// The features of a candidate's place that the rough score uses.
pub fn rough(known: &Knowledge, candidate: &Candidate) -> Features {
    let mut features = Features::ZERO;
    features.add(Feature::Unavoidable, candidate.unavoidable);
    features.add(Feature::Prevents, candidate.prevents);
    features.count(Feature::Corner, usize::from(walls(known, candidate.at) > 3));
    features.count(Feature::Neighbours, known.site(candidate.at).unknown.len());
    if candidate.touches_clue {
        features.add(Feature::AtClue, 1.0);
        features.add(Feature::RiskAtClue, 1.0 - candidate.safety);
    }
    features
}

/// Adds the features of the place `at` that only the network uses. `survey` describes `known`,
/// which has this many `layouts`.
pub fn add_fine(
    features: &mut Features,
    known: &Knowledge,
    survey: &Survey,
    layouts: Wide,
    at: At,
) {
    add_location(features, known, at);
    add_surroundings(features, known, survey, at);
    let pocket = pocket_size(known, at);
    features.add(Feature::Pocket, log(pocket as f64));
    features.count(Feature::SmallPocket, usize::from(pocket < 8));
    features.add(Feature::Sacrifice, survey.totals.safest[0] - (1.0 - survey.risk(at)));

    features.add(Feature::Phase, known.unknown as f64 / known.size().area() as f64);
    features.add(Feature::Density, (known.mines_left as f64 / known.unknown as f64).min(0.5));
    features.add(Feature::Layouts, log(layouts.get().min(1e20)));
    features.add(Feature::FrontierSize, log(survey.totals.uncertain.min(150) as f64));
    features.add(Feature::InteriorSize, log(survey.totals.interior.min(480) as f64));
}

fn log(count: f64) -> f64 {
    (1.0 + count).ln()
}

fn walls(known: &Knowledge, at: At) -> usize {
    known.around_in(at, State::Wall).count()
}

fn add_location(features: &mut Features, known: &Knowledge, at: At) {
    let cell = known.cell(at);
    let from_top_or_bottom = (cell.row - 1).min(known.size().rows() - cell.row);
    let from_side = (cell.col - 1).min(known.size().cols() - cell.col);
    match from_top_or_bottom.min(from_side) {
        0 => features.add(Feature::Edge, 1.0),
        1 => features.add(Feature::BesideEdge, 1.0),
        _ => {}
    }
    features.add(Feature::NearCorner, 1.0 / (1 + from_top_or_bottom + from_side) as f64);
    let steps = known.clues().map(|clue| known.step_between(at, clue));
    let nearest = steps.map(|(down, right)| down.abs().max(right.abs())).min();
    features.add(Feature::NearClue, nearest.map_or(0.0, |steps| 1.0 / (1 + steps) as f64));
}

fn add_surroundings(features: &mut Features, known: &Knowledge, survey: &Survey, at: At) {
    features.count(Feature::OpenNeighbours, known.around_in(at, State::Open).count());
    features.count(Feature::MinedNeighbours, known.around_in(at, State::Mine).count());
    for near in known.unknown_around(at) {
        let risk = survey.risk(near);
        features.add(Feature::MinesAround, risk);
        features.add(Feature::DoubtAround, risk * (1.0 - risk));
        features.count(Feature::FreshNeighbours, usize::from(!survey.is_frontier(near)));
        features.count(Feature::DeadAround, usize::from(is_dead(known, near)));
        features.count(Feature::EdgeAround, usize::from(walls(known, near) > 0));
    }
    let ring = NEARBY.iter().filter(|(down, right)| down.abs() == 2 || right.abs() == 2);
    for far in ring.map(|&step| known.moved(at, step)) {
        features.count(Feature::RingUnknown, usize::from(known.state(far) == State::Unknown));
        features.count(Feature::RingMines, usize::from(known.state(far) == State::Mine));
        features.count(Feature::RingFrontier, usize::from(survey.is_frontier(far)));
    }
}

/// How many unknown cells can be reached from `start` through unknown cells.
fn pocket_size(known: &Knowledge, start: At) -> usize {
    let mut pocket = vec![start];
    let mut next = 0;
    while next < pocket.len() && pocket.len() < LARGE_POCKET {
        for near in known.unknown_around(pocket[next]) {
            if !pocket.contains(&near) {
                pocket.push(near);
            }
        }
        next += 1;
    }
    pocket.len().min(LARGE_POCKET)
}
