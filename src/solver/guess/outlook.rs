//! The features of the position that one number of a guess would lead to.

use super::features::{Feature, Features};
use super::survey::{Survey, Totals};
use crate::solver::count::Wide;
use crate::solver::knowledge::{At, Knowledge};

/// The most safe cells that are examined. With more, the game clearly goes on.
const MAX_SAFE: usize = 8;

/// The features of `known`, the position after a guess. It has this many `layouts`, and `after` is
/// its survey. `before` describes the position in which the guess was made.
pub fn features(known: &Knowledge, after: &Survey, before: &Totals, layouts: Wide) -> Features {
    let mut features = Features::ZERO;
    features.add(Feature::Survival, 1.0);
    if !after.safe.is_empty() {
        add_progress(&mut features, known, after);
    } else if after.totals.safest[0] > 0.0 {
        add_next_guess(&mut features, known, after);
    } else {
        // No cell can teach anything more, so the player must bet on one layout.
        features[Feature::Survival] = (1.0 / layouts.get()) as f32;
    }
    add_changes(&mut features, before, &after.totals);
    features
}

fn add_next_guess(features: &mut Features, known: &Knowledge, after: &Survey) {
    let [first, second, third] = after.totals.safest;
    features.add(Feature::Stuck, 1.0);
    features.add(Feature::NextRisk, 1.0 - first);
    features.add(Feature::NextRiskSquared, (1.0 - first) * (1.0 - first));
    if second > 0.0 {
        features.add(Feature::SecondRisk, first - second);
    }
    if third > 0.0 {
        features.add(Feature::ThirdRisk, second - third);
    }
    match after.totals.next {
        Some(at) => features.add(Feature::NextOpening, Scope::of(known, after, at).all_free),
        None => features.add(Feature::NextIsInterior, 1.0),
    }
}

fn add_progress(features: &mut Features, known: &Knowledge, after: &Survey) {
    let safe = &after.safe[..after.safe.len().min(MAX_SAFE)];
    let safest = after.totals.safest[0];
    let risk = if safest > 0.0 { 1.0 - safest } else { 0.0 };
    features.add(Feature::LaterRisk, risk / f64::from(1 << (safe.len() - 1)));
    features.add(Feature::RiskBehindSafe, risk);
    features.count(Feature::SafeCells, safe.len());
    features.count(Feature::TwoSafe, usize::from(safe.len() == 2));
    if safe.len() == 1 {
        features.add(Feature::OneSafe, 1.0);
        features.add(Feature::RiskBehindOne, risk);
    }
    let mut no_opening = 1.0;
    let mut none_decisive = 1.0;
    let mut best_opening = 0.0f64;
    let mut fewest_fresh = 5;
    for &at in safe {
        let reach = Scope::of(known, after, at);
        no_opening *= 1.0 - reach.all_free;
        none_decisive *= (1.0 - reach.all_free - reach.all_mined).max(0.0);
        best_opening = best_opening.max(reach.all_free);
        fewest_fresh = fewest_fresh.min(reach.fresh);
        features.add(Feature::Openings, reach.all_free);
        features.count(Feature::Enclosed, usize::from(reach.fresh == 0 && reach.shared > 0));
        features.count(Feature::SharedReach, reach.shared);
        features.count(Feature::FreshReach, reach.fresh);
    }
    features.add(Feature::NoOpening, no_opening);
    features.add(Feature::NoneDecisive, none_decisive);
    features.add(Feature::BestOpening, best_opening);
    features.count(Feature::FewestFresh, fewest_fresh);
}

fn add_changes(features: &mut Features, before: &Totals, after: &Totals) {
    let proved = before.mines_unproved - after.mines_unproved;
    features.add(Feature::MinesProved, proved.min(8) as f64);
    features.count(Feature::IdleSafe, after.idle_safe.min(MAX_SAFE));
    features.add(Feature::FrontierGrowth, growth(before.uncertain, after.uncertain));
    features.add(Feature::ComponentGrowth, growth(before.components, after.components));
    features.add(Feature::EvenGrowth, growth(before.even, after.even));
    features.add(Feature::InteriorGrowth, growth(before.interior, after.interior));
    features.add(Feature::DoubtGrowth, (after.doubt - before.doubt).max(-3.0));
    features.add(Feature::DeadGrowth, after.dead_doubt - before.dead_doubt);
    if after.interior > 0 {
        features.add(Feature::DensityGrowth, (after.density - before.density).clamp(-0.05, 0.05));
    }
}

/// The change in a count. A fall is limited, so that one rare collapse does not outweigh the usual
/// changes.
fn growth(before: usize, after: usize) -> f64 {
    (after as f64 - before as f64).max(-12.0)
}

/// The uncertain neighbours of a cell, whose chances are treated as independent.
struct Scope {
    /// How many touch a clue, and how many do not.
    shared: usize,
    fresh: usize,
    all_free: f64,
    all_mined: f64,
}

impl Scope {
    fn of(known: &Knowledge, survey: &Survey, at: At) -> Self {
        let mut reach = Self { shared: 0, fresh: 0, all_free: 1.0, all_mined: 1.0 };
        for near in known.unknown_around(at) {
            let risk = survey.risk(near);
            if 0.0 < risk && risk < 1.0 {
                reach.all_free *= 1.0 - risk;
                reach.all_mined *= risk;
                reach.shared += usize::from(survey.is_frontier(near));
                reach.fresh += usize::from(!survey.is_frontier(near));
            }
        }
        reach
    }
}
