//! Scoring a guess by what each number that it could show would lead to.

use super::candidates::{self, Candidate, is_dead};
use super::outlook::{Judge, Outlook};
use super::twins;
use crate::solver::count::{Counter, Goal, Weight, Wide};
use crate::solver::knowledge::{At, Knowledge, State};

/// The steps that counting one trial position may take.
const TRIAL_BUDGET: usize = 100_000;
/// The most cells that are tested for 50/50s, and the most that are scored.
const TESTED: usize = 200;
const SCORED: usize = 24;
/// Numbers less likely than this, taken together, are not tried but given a typical outlook.
const NEGLIGIBLE: f64 = 0.002;
const TYPICAL: f64 = 0.9;

/// The worth of the information in the number shown, for each nat.
const INFORMATION: f64 = 0.0118;
/// The share of a risk that is forgiven because it is a 50/50, which must be faced some time.
const UNAVOIDABLE: f64 = 0.4795;
/// The share that is forgiven next to a clue, where surviving is itself news.
const AT_CLUE: f64 = 0.0494;
/// The worth of a corner, and the cost of each unknown neighbour.
const CORNER: f64 = 0.0104;
const NEIGHBOUR: f64 = 0.0022;

/// A second guess is tried for the best few candidates that come this close to the best score.
const CLOSE: f64 = 0.012;
const DEEPENED: usize = 4;
/// Its score, raised to the scale of an outlook, is averaged with the plain outlook.
const DEEPER_SCALE: f64 = 1.03;
const DEEPER_SHARE: f64 = 0.5;

/// Whether a position whose count took `steps` is cheap enough to count hundreds of times.
pub fn is_affordable(known: &Knowledge, steps: usize) -> bool {
    steps + known.extent() / 4 <= TRIAL_BUDGET / 2
}

pub struct Lookahead {
    trial: Knowledge,
    counter: Counter,
    judge: Judge,
    /// Chooses the guess that would follow in a trial position.
    deeper: Option<Box<Lookahead>>,
}

impl Lookahead {
    pub fn new(known: &Knowledge, depth: usize) -> Self {
        let deeper = (depth > 1).then(|| Box::new(Self::new(known, depth - 1)));
        Self {
            trial: known.clone(),
            counter: Counter::new(TRIAL_BUDGET),
            judge: Judge::default(),
            deeper,
        }
    }

    /// The best guess, and its score if it was chosen by score. `counted` describes `known`.
    pub fn best(
        &mut self,
        known: &Knowledge,
        counted: &Counter,
        layouts: Wide,
    ) -> (At, Option<f64>) {
        let mut candidates = candidates::list(known, counted);
        let safest = candidates[0].at;
        if !counted.exact || !is_affordable(known, counted.steps()) {
            return (safest, None);
        }
        candidates.truncate(TESTED);
        for candidate in candidates.iter_mut().take_while(|candidate| candidate.safety > 0.499) {
            candidate.unavoidable = self.unavoidable(known, layouts, candidate.at);
            // Waiting cannot lower this risk, and the number may help elsewhere.
            if candidate.safety + candidate.unavoidable > 1.0 - 1e-9 {
                return (candidate.at, None);
            }
        }
        candidates.retain(|candidate| !is_dead(known, candidate.at));
        let promise = |candidate: &Candidate| candidate.safety + bonus(known, candidate);
        candidates.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        candidates.truncate(SCORED);

        let margin = if self.deeper.is_some() { CLOSE } else { 0.0 };
        let mut leaders = self.leaders(known, layouts, &candidates, margin, false);
        if leaders.len() > 1 {
            let close: Vec<_> = leaders.iter().take(DEEPENED).map(|leader| leader.0).collect();
            leaders = self.leaders(known, layouts, &close, 0.0, true);
        }
        leaders.first().map_or((safest, None), |&(candidate, score)| (candidate.at, Some(score)))
    }

    /// The best candidate and those less than `margin` behind it, with their scores, best first.
    fn leaders(
        &mut self,
        known: &Knowledge,
        layouts: Wide,
        candidates: &[Candidate],
        margin: f64,
        deep: bool,
    ) -> Vec<(Candidate, f64)> {
        let mut leaders = Vec::new();
        let mut floor = 0.0f64;
        for candidate in candidates {
            if let Some(score) = self.score(known, layouts, candidate, floor, deep) {
                leaders.push((*candidate, score));
                floor = floor.max(score - margin);
            }
        }
        leaders.retain(|leader| leader.1 >= floor);
        leaders.sort_by(|a, b| b.1.total_cmp(&a.1));
        leaders
    }

    /// `None` if the score is at most `floor`, or if the cell can show only one number.
    fn score(
        &mut self,
        known: &Knowledge,
        layouts: Wide,
        candidate: &Candidate,
        floor: f64,
        deep: bool,
    ) -> Option<f64> {
        let site = known.site(candidate.at);
        let mut score = bonus(known, candidate);
        let mut untried = candidate.safety;
        for mines in 0..=site.unknown.len() as u8 {
            if untried < NEGLIGIBLE * candidate.safety {
                break;
            }
            if score + untried * (1.0 + INFORMATION * (2.0 / untried).ln()) <= floor {
                return None;
            }
            self.trial.copy_from(known);
            self.trial.open(candidate.at, mines + site.need.unsigned_abs());
            let share = self.share(layouts, Goal::Chances);
            if share > candidate.safety - 1e-9 {
                return None;
            }
            if share > 0.0 {
                let outlook = self.outlook(layouts * share.into(), deep);
                score += share * (outlook - INFORMATION * share.ln());
                untried -= share;
            }
        }
        Some(score + untried * TYPICAL).filter(|&score| score > floor)
    }

    /// The outlook of the trial, once it is counted.
    fn outlook(&mut self, layouts: Wide, deep: bool) -> f64 {
        match (self.judge.outlook(&self.trial, &self.counter, layouts), &mut self.deeper) {
            (Outlook::Stuck(plain), Some(deeper)) if deep => {
                let (_, score) = deeper.best(&self.trial, &self.counter, layouts);
                score.map_or(plain, |score| plain + DEEPER_SHARE * (DEEPER_SCALE * score - plain))
            }
            (Outlook::Stuck(plain) | Outlook::Settled(plain), _) => plain,
        }
    }

    /// The chance that `at` is the mine of a 50/50.
    fn unavoidable(&mut self, known: &Knowledge, layouts: Wide, at: At) -> f64 {
        let shares = twins::around(known, at).into_iter().map(|twins| {
            self.trial.copy_from(known);
            twins
                .mined
                .iter()
                .chain(&twins.witnesses)
                .for_each(|&at| self.trial.settle(at, State::Mine));
            twins.free.iter().for_each(|&at| self.trial.settle(at, State::Safe));
            self.share(layouts, Goal::Layouts)
        });
        shares.fold(0.0, f64::max)
    }

    /// The share of `layouts` that fit the trial, or 0 if counting them costs too much.
    fn share(&mut self, layouts: Wide, goal: Goal) -> f64 {
        if self.trial.apply_single_clues().is_err() {
            return 0.0;
        }
        let fitting = self.counter.count(&self.trial, goal).ok().filter(|_| self.counter.exact);
        fitting.map_or(0.0, |fitting| fitting.ratio(layouts))
    }
}

/// The part of a score that does not depend on the number shown.
fn bonus(known: &Knowledge, candidate: &Candidate) -> f64 {
    let corner = known.around_in(candidate.at, State::Wall).count() > 3;
    let risk_at_clue = if candidate.touches_clue { 1.0 - candidate.safety } else { 0.0 };
    UNAVOIDABLE * candidate.unavoidable + AT_CLUE * risk_at_clue + CORNER * f64::from(corner)
        - NEIGHBOUR * known.site(candidate.at).unknown.len() as f64
}
