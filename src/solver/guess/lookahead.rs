//! Finding the few best guesses, by what each number that they could show would lead to.

use super::candidates::{self, Candidate, is_dead};
use super::features::{Feature, Features};
use super::strategy::Strategy;
use super::survey::Survey;
use super::weights::Weights;
use super::{outlook, place, twins};
use crate::solver::count::{Chance, Counter, Goal, Weight, Wide};
use crate::solver::knowledge::{At, Knowledge, State};

/// The steps that counting one trial position may take.
const TRIAL_BUDGET: usize = 100_000;
/// The most cells that are tested for 50/50s.
const TESTED: usize = 200;
/// The most cells that get a rough score.
const SCORED: usize = 24;
/// The most cells whose score the network corrects.
const FINALISTS: usize = 5;
/// Once the numbers that a cell could still show are this unlikely, they are not tried.
const NEGLIGIBLE: f64 = 0.002;
/// The chance of survival that is assumed for the numbers that were not tried.
const TYPICAL: f64 = 0.9;

/// Whether a position whose count took `steps` is cheap enough to count hundreds of times.
pub fn is_affordable(known: &Knowledge, steps: usize) -> bool {
    steps + known.extent() / 4 <= TRIAL_BUDGET / 2
}

/// A guess that came close to the best rough score.
#[derive(Clone)]
pub struct Finalist {
    pub at: At,
    pub features: Features,
    pub rough: f64,
}

/// Why a guess is the best one, even where another cell is safer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motive {
    /// The guess is likelier than others to lead to safe cells.
    Prospects,
    /// No number will ever settle the cell, so its risk must be run in any case.
    Unavoidable,
    /// A search of every way to end the game found that this guess wins the most.
    Endgame,
}

/// Scores guesses by trying each number that they could show.
pub struct Lookahead {
    trial: Knowledge,
    counter: Counter,
    /// The survey of the position in which the guess is made. `after` is that of `trial`.
    before: Survey,
    after: Survey,
    /// The finalists of the latest call to [`Lookahead::best`], from the best rough score down.
    pub finalists: Vec<Finalist>,
}

impl Lookahead {
    pub fn new(known: &Knowledge) -> Self {
        Self {
            trial: known.clone(),
            counter: Counter::new(TRIAL_BUDGET),
            before: Survey::default(),
            after: Survey::default(),
            finalists: Vec::new(),
        }
    }

    /// The best guess. `counted` must hold the count of `known`, which has this many `layouts`.
    pub fn best(
        &mut self,
        strategy: Strategy,
        known: &Knowledge,
        counted: &Counter,
        layouts: Wide,
    ) -> (At, Motive) {
        let mut candidates = candidates::list(known, counted);
        let safest = candidates[0].at;
        if !counted.exact || !is_affordable(known, counted.steps()) {
            return (safest, Motive::Prospects);
        }
        candidates.truncate(TESTED);
        if let Some(at) = self.weigh_twins(known, layouts, &mut candidates) {
            return (at, Motive::Unavoidable);
        }
        candidates.retain(|candidate| !is_dead(known, candidate.at));
        self.before.take(known, counted);
        self.find_finalists(strategy, known, layouts, &candidates);
        if self.finalists.len() < 2 {
            return (self.finalists.first().map_or(safest, |only| only.at), Motive::Prospects);
        }
        let mut best = (safest, f64::MIN);
        for Finalist { at, features, rough } in &mut self.finalists {
            place::add_fine(features, known, &self.before, layouts, *at);
            let score = *rough + strategy.weights.correction(features);
            if score > best.1 {
                best = (*at, score);
            }
        }
        (best.0, Motive::Prospects)
    }

    /// Works out each candidate's part in possible 50/50s. Stops at a cell whose whole risk is a
    /// 50/50, and gives it: waiting cannot lower that risk, and its number may help elsewhere.
    fn weigh_twins(
        &mut self,
        known: &Knowledge,
        layouts: Wide,
        candidates: &mut [Candidate],
    ) -> Option<At> {
        /// A cell that is less safe than this, a half less rounding, is never the best guess here.
        const EVEN_ODDS: f64 = 0.499;
        for index in 0..candidates.partition_point(|candidate| candidate.safety > EVEN_ODDS) {
            for twins in twins::around(known, candidates[index].at) {
                self.trial.copy_from(known);
                for &at in twins.mined.iter().chain(&twins.witnesses) {
                    self.trial.settle(at, State::Mine);
                }
                for &at in &twins.free {
                    self.trial.settle(at, State::Safe);
                }
                let share = self.share(layouts, Goal::Layouts);
                candidates[index].unavoidable = candidates[index].unavoidable.max(share);
                for witness in candidates.iter_mut().filter(|c| twins.witnesses.contains(&c.at)) {
                    witness.prevents = witness.prevents.max(share);
                }
            }
            let Candidate { at, safety, unavoidable, .. } = candidates[index];
            if safety + unavoidable > 1.0 - Chance::ROUNDING {
                return Some(at);
            }
        }
        None
    }

    fn find_finalists(
        &mut self,
        strategy: Strategy,
        known: &Knowledge,
        layouts: Wide,
        candidates: &[Candidate],
    ) {
        let weights = strategy.weights;
        let mut by_promise: Vec<(f64, &Candidate)> = candidates
            .iter()
            .map(|each| (each.safety + weights.rough(&place::rough(known, each)), each))
            .collect();
        by_promise.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut floor = 0.0f64;
        for (_, candidate) in by_promise.into_iter().take(SCORED) {
            if let Some(finalist) = self.try_numbers(weights, known, layouts, candidate, floor) {
                floor = floor.max(finalist.rough - strategy.margin);
                let rank = self.finalists.partition_point(|other| other.rough >= finalist.rough);
                self.finalists.insert(rank, finalist);
                self.finalists.truncate(FINALISTS);
                floor = floor.max(self.finalists.get(FINALISTS - 1).map_or(0.0, |last| last.rough));
            }
        }
        self.finalists.retain(|finalist| finalist.rough >= floor);
    }

    /// Gives a candidate its rough score, by counting the position after each number that it could
    /// show. `None` if the score is at most `floor`, or if the cell can show only one number.
    fn try_numbers(
        &mut self,
        weights: &Weights,
        known: &Knowledge,
        layouts: Wide,
        candidate: &Candidate,
        floor: f64,
    ) -> Option<Finalist> {
        let site = known.site(candidate.at);
        let information = f64::from(weights.rough[Feature::Information as usize]);
        let mut features = place::rough(known, candidate);
        let mut untried = candidate.safety;
        for mines in 0..=site.unknown.len() {
            if untried < NEGLIGIBLE * candidate.safety {
                break;
            }
            let hope = untried * (1.0 + information * (2.0 / untried).ln());
            if weights.rough(&features) + hope <= floor {
                return None;
            }
            self.trial.copy_from(known);
            self.trial.open(candidate.at, mines as u8 + site.need.unsigned_abs());
            let share = self.share(layouts, Goal::Chances);
            if share > candidate.safety - Chance::ROUNDING {
                return None;
            }
            if share > 0.0 {
                self.after.take(&self.trial, &self.counter);
                let fitting = layouts * share.into();
                let mut outlook =
                    outlook::features(&self.trial, &self.after, &self.before.totals, fitting);
                outlook.add(Feature::Information, -share.ln());
                outlook.count(Feature::Clears, usize::from(mines == 0));
                outlook.count(Feature::Fills, usize::from(mines == site.unknown.len()));
                features.mix(&outlook, share);
                features[Feature::Likeliest] = features[Feature::Likeliest].max(share as f32);
                untried -= share;
            }
        }
        features.add(Feature::Survival, untried * TYPICAL);
        let rough = weights.rough(&features);
        (rough > floor).then_some(Finalist { at: candidate.at, features, rough })
    }

    /// The share of `layouts` that fit the trial, or 0 if counting them costs too much.
    fn share(&mut self, layouts: Wide, goal: Goal) -> f64 {
        if self.trial.apply_single_clues().is_err() {
            return 0.0;
        }
        match self.counter.count(&self.trial, goal) {
            Ok(fitting) if self.counter.exact => fitting.ratio(layouts),
            _ => 0.0,
        }
    }
}
