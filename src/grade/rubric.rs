//! From an outcome to a mark, or to none. Nothing else decides that.
//!
//! Each charge costs once, out of 100 points.

use std::collections::BTreeMap;

use super::assessment::Outcome;
use super::doubt::Reason;
use super::obstacle::Obstacle;
use super::verdict::{Gravity, Verdict};
use crate::check::Rule;

/// Our own costs never take a program that draws its first board below this.
const FLOOR: u32 = 10;

/// A second fault that spoils the game finds less left to spoil, and costs as a serious one.
fn usual_cost(gravity: Gravity, is_spoilt: bool) -> u32 {
    match gravity {
        Gravity::Looks => 3,
        Gravity::Slight => 10,
        Gravity::Small => 15,
        Gravity::Grave if !is_spoilt => 40,
        Gravity::Serious | Gravity::Grave => 30,
        Gravity::Unfinished => 80,
        Gravity::NoBoard => 100,
    }
}

/// How grave a fault against each rule can be, in a game that gets going. The worst comes last.
fn gravities(rule: Rule) -> &'static [Gravity] {
    use Gravity::*;
    match rule {
        Rule::Wording => &[Looks],
        Rule::Frame => &[Looks, Serious],
        Rule::Restam => &[Looks, Small],
        Rule::Input => &[Slight],
        Rule::Repeat => &[Slight, Small],
        Rule::Index => &[Small],
        Rule::OffBoard => &[Small, Serious],
        Rule::Opening => &[Small, Grave],
        Rule::MineCount => &[Serious],
        Rule::Cascade | Rule::Ending | Rule::Random => &[Serious, Grave],
        Rule::Boom | Rule::Crash => &[Slight, Grave],
        Rule::Hang => &[Slight, Serious, Grave],
        Rule::Answer => &[Unfinished],
        _ => &[Grave],
    }
}

/// The points that each rule takes off. They add up to at most 100.
pub type Deductions = Vec<(Rule, u32)>;

#[derive(Clone)]
pub struct Rubric {
    /// The teacher's own costs, in points of 100.
    pub costs: BTreeMap<Rule, u32>,
    /// The mark of a right program.
    pub out_of: f64,
}

impl Rubric {
    /// The same costs on another scale.
    pub fn out_of(&self, out_of: f64) -> Self {
        Self { out_of, ..self.clone() }
    }

    /// `None` is no mark. Code that does not build or shows no game has a cost only if the teacher
    /// gives one, since the fault may be ours.
    pub fn deductions(&self, outcome: &Outcome) -> Option<Deductions> {
        let teachers = |rule| Some(vec![(rule, *self.costs.get(&rule)?)]);
        match outcome {
            Outcome::Judged(verdict) => {
                self.unproved(verdict).is_empty().then(|| self.charged(verdict))
            }
            Outcome::Doubted(doubt) if matches!(doubt.reason, Reason::StopsWithNoBoard { .. }) => {
                teachers(Rule::NoGame)
            }
            Outcome::Unusable(Obstacle::NotCompiled(..)) => teachers(Rule::Build),
            Outcome::Doubted(..) | Outcome::Unusable(_) => None,
        }
    }

    /// The untested rules that would cost more than any fault that was found. A fault may hide only
    /// the others.
    pub fn unproved(&self, verdict: &Verdict) -> Vec<Rule> {
        let costliest =
            verdict.charges.iter().map(|it| self.cost(it.rule, it.gravity, false)).max();
        let mut untested = verdict.untested();
        untested.retain(|&rule| {
            let mut costs = gravities(rule).iter().map(|&gravity| self.cost(rule, gravity, false));
            costs.any(|cost| cost > costliest.unwrap_or(0))
        });
        untested
    }

    fn cost(&self, rule: Rule, gravity: Gravity, is_spoilt: bool) -> u32 {
        match self.costs.get(&rule) {
            // With no board, no other rule was tested, so a lower cost would be a gift.
            Some(&cost) if gravity != Gravity::NoBoard => cost,
            _ => usual_cost(gravity, is_spoilt),
        }
    }

    fn charged(&self, verdict: &Verdict) -> Deductions {
        // Ours are taken first, so that the floor is ours alone.
        let mut charges = Vec::from_iter(&verdict.charges);
        charges.sort_by_key(|charge| self.costs.contains_key(&charge.rule));
        let mut left = 100;
        let mut is_spoilt = false;
        let mut deductions = Vec::new();
        for charge in charges {
            let has_a_floor =
                !self.costs.contains_key(&charge.rule) && charge.gravity != Gravity::NoBoard;
            let most = if has_a_floor { left - left.min(FLOOR) } else { left };
            let cost = self.cost(charge.rule, charge.gravity, is_spoilt).min(most);
            is_spoilt |= charge.gravity >= Gravity::Grave;
            left -= cost;
            deductions.push((charge.rule, cost));
        }
        deductions.sort();
        deductions
    }

    /// Points of 100, on the teacher's scale.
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
    use crate::check::Reach;
    for rule in Rule::all(Reach::Costed).filter(|rule| ![Rule::Build, Rule::NoGame].contains(rule))
    {
        let costs: Vec<String> =
            gravities(rule).iter().map(|&it| usual_cost(it, false).to_string()).collect();
        let start = format!("| `{}` | {} |", rule.name(), costs.join(", "));
        let mut rows = include_str!("../../docs/correcao.md").lines();
        assert!(rows.any(|row| row.starts_with(&start)), "{start}");
    }
}
