//! From an outcome to a mark, to a suggested mark, or to neither. Nothing else decides that.
//!
//! A program starts with 100 points, and each charge takes some off.

use std::collections::BTreeMap;

use super::assessment::Outcome;
use super::error::SubmissionError;
use super::judge::doubt::Reason;
use super::judge::verdict::{Severity, SeverityRange, Verdict};
use crate::check::Rule;

/// The default costs never take a program that draws its first board below this.
const FLOOR: u32 = 10;

/// The default cost of a fault. If the game `is_spoilt` by a grave fault already, a second one has
/// less left to spoil, and costs as a serious one.
fn usual_cost(severity: Severity, is_spoilt: bool) -> u32 {
    match severity {
        Severity::Looks => 3,
        Severity::Slight => 10,
        Severity::Small => 15,
        Severity::Grave if !is_spoilt => 40,
        Severity::Serious | Severity::Grave => 30,
        Severity::Unfinished => 80,
        Severity::NoBoard => 100,
    }
}

/// Whether two or more charges cost 30 or more each by default. A hopeless program, one slip that
/// shows in many ways and our own misreading all look like that, and only a teacher can tell which.
fn has_several_costly_faults(verdict: &Verdict) -> bool {
    verdict.charges.iter().filter(|charge| charge.severity >= Severity::Serious).count() > 1
}

/// The points that each rule takes off. They add up to at most 100.
pub type Deductions = Vec<(Rule, u32)>;

/// What the rubric makes of an outcome.
pub enum Decision {
    /// A mark that can be published unread.
    Mark(Deductions),
    /// A mark that a teacher should confirm.
    Suggestion(Deductions),
    NoMark,
}

/// The teacher's costs and scale.
#[derive(Clone)]
pub struct Rubric {
    /// The teacher's own costs, in points of 100.
    pub costs: BTreeMap<Rule, u32>,
    /// The mark of a right program.
    pub out_of: f64,
    /// Whether the teacher has chosen to publish suggestions as provisional marks.
    pub takes_suggestions: bool,
}

impl Rubric {
    /// The same costs on another scale.
    pub fn out_of(&self, out_of: f64) -> Self {
        Self { out_of, ..self.clone() }
    }

    /// Decides on a mark. Code that does not build or shows no game gets one only if the teacher
    /// gives that a cost, since the fault may be ours.
    pub fn decide(&self, outcome: &Outcome) -> Decision {
        let teachers_mark = |rule| Some(Decision::Mark(vec![(rule, *self.costs.get(&rule)?)]));
        let suggestion =
            |rule, severity| Decision::Suggestion(vec![(rule, self.cost(rule, severity, false))]);
        match outcome {
            Outcome::Judged(verdict) if has_several_costly_faults(verdict) => {
                Decision::Suggestion(self.charged(verdict))
            }
            Outcome::Judged(verdict) if self.unproved(verdict).is_empty() => {
                Decision::Mark(self.charged(verdict))
            }
            Outcome::Doubted(doubt) => match doubt.reason {
                Reason::StopsWithNoBoard(_) => {
                    teachers_mark(Rule::NoGame).unwrap_or(Decision::NoMark)
                }
                Reason::RaisesWithNoBoard(_) => teachers_mark(Rule::NoGame)
                    .unwrap_or(suggestion(Rule::Crash, Severity::NoBoard)),
                Reason::ShowsEverything => suggestion(Rule::MinesShown, Severity::Unfinished),
                _ => Decision::NoMark,
            },
            Outcome::Unusable(SubmissionError::NotCompiled(..)) => {
                teachers_mark(Rule::Build).unwrap_or(Decision::NoMark)
            }
            _ => Decision::NoMark,
        }
    }

    /// The untested rules that could cost more than any fault that was found. Any of them leaves
    /// the program with no mark.
    pub fn unproved(&self, verdict: &Verdict) -> Vec<Rule> {
        let costs =
            verdict.charges.iter().map(|charge| self.cost(charge.rule, charge.severity, false));
        let costliest = costs.max().unwrap_or(0);
        let mut untested = verdict.untested();
        untested.retain(|&rule| self.cost(rule, SeverityRange::of(rule).worst, false) > costliest);
        untested
    }

    fn cost(&self, rule: Rule, severity: Severity, is_spoilt: bool) -> u32 {
        match self.costs.get(&rule) {
            // With no board, no other rule was tested, so a lower cost would be a gift.
            Some(&cost) if severity != Severity::NoBoard => cost,
            _ => usual_cost(severity, is_spoilt),
        }
    }

    fn charged(&self, verdict: &Verdict) -> Deductions {
        // Apply the default costs before the teacher's, because only the defaults stop at `FLOOR`.
        let mut charges = Vec::from_iter(&verdict.charges);
        charges.sort_by_key(|charge| self.costs.contains_key(&charge.rule));
        let mut left = 100;
        let mut is_spoilt = false;
        let mut deductions = Vec::new();
        for charge in charges {
            let has_a_floor =
                !self.costs.contains_key(&charge.rule) && charge.severity != Severity::NoBoard;
            let most = if has_a_floor { left - left.min(FLOOR) } else { left };
            let cost = self.cost(charge.rule, charge.severity, is_spoilt).min(most);
            is_spoilt |= charge.severity >= Severity::Grave;
            left -= cost;
            deductions.push((charge.rule, cost));
        }
        deductions.sort();
        deductions
    }

    /// Converts points of 100 to the teacher's scale.
    pub fn scaled(&self, points: f64) -> Mark {
        Mark((points * self.out_of).round() / 100.0)
    }
}

/// A mark on the teacher's scale, to two decimal places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark(pub f64);

impl Mark {
    /// Reads a number with either decimal mark, and rounds it to two places.
    pub fn parse(text: &str) -> Option<Self> {
        let number: f64 = text.trim().replace(',', ".").parse().ok()?;
        Some(Self((100.0 * number).round() / 100.0))
    }
}

impl std::fmt::Display for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A whole mark is a whole number in JSON too.
impl serde::Serialize for Mark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

#[test]
fn the_portuguese_guide_has_each_rule_with_its_costs() {
    use crate::check::Scope;
    for rule in Rule::all(Scope::Costed).filter(|rule| ![Rule::Build, Rule::NoGame].contains(rule))
    {
        let range = SeverityRange::of(rule);
        let mut severities = match rule {
            Rule::Hang => vec![Severity::Slight, range.mild, range.worst],
            Rule::Answer => vec![Severity::Unfinished],
            _ => vec![range.mild, range.worst],
        };
        severities.dedup();
        let costs: Vec<String> =
            severities.iter().map(|&severity| usual_cost(severity, false).to_string()).collect();
        let start = format!("| `{}` | {} |", rule.name(), costs.join(", "));
        let mut rows = include_str!("../../docs/correcao.md").lines();
        assert!(rows.any(|row| row.starts_with(&start)), "{start}");
    }
}
