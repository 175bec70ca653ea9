//! From a verdict to a mark: each cause of faults costs once, out of 100 points.

use std::collections::BTreeMap;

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

    /// Code that does not build has a cost only if the teacher gives one, since the fault may be ours.
    pub fn for_not_building(&self) -> Option<BTreeMap<Rule, u32>> {
        Some([(Rule::Build, *self.costs.get(&Rule::Build)?)].into())
    }

    /// The points that each cause takes off. They add up to at most 100.
    pub fn deductions(&self, verdict: &Verdict) -> BTreeMap<Rule, u32> {
        let mut causes: BTreeMap<Rule, Gravity> = BTreeMap::new();
        for fault in &verdict.faults {
            let gravest = causes.entry(fault.cause).or_insert(fault.gravity);
            *gravest = fault.gravity.max(*gravest);
        }
        // Ours are taken first, the gravest before the others, so that the floor is ours alone.
        let mut causes = Vec::from_iter(causes);
        causes.sort_by_key(|&(rule, gravity)| {
            (self.costs.contains_key(&rule), std::cmp::Reverse(gravity))
        });
        let mut left = 100;
        let mut is_spoilt = false;
        let mut deductions = BTreeMap::new();
        for (rule, gravity) in causes {
            let cost = match self.costs.get(&rule) {
                // With no board, no other rule was tested, so a lower cost would be a gift.
                _ if !verdict.has_board => left,
                Some(&cost) => cost.min(left),
                None => usual_cost(gravity, is_spoilt).min(left - FLOOR),
            };
            is_spoilt |= gravity >= Gravity::Grave;
            left -= cost;
            deductions.insert(rule, cost);
        }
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
