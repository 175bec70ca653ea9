//! What the judging of one game found.

use std::collections::BTreeSet;

use super::problem::{Breach, Finding, Gap, Problem};
use super::rule::Rule;

/// A fault that makes another rule look broken too: a wrong number of mines throws the counter
/// off, and a wrong counter the ending.
const CAUSES_AND_EFFECTS: [(Rule, Rule); 3] = [
    (Rule::Restam, Rule::Ending),
    (Rule::MineCount, Rule::Ending),
    (Rule::MineCount, Rule::Restam),
];

#[derive(Debug, Default)]
pub struct Report {
    /// The game reached its win or loss.
    pub finished: bool,
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub exercised: BTreeSet<Rule>,
}

impl Report {
    /// Keeps only the first fault of each rule, since a bug shows again on every later frame.
    pub fn add(&mut self, finding: Finding) {
        match finding.problem {
            Problem::Game(Breach::Wording { .. })
            | Problem::Transcript(Gap::NotAGuess | Gap::Unproved) => self.warnings.push(finding),
            // A missing count must not hide a wrong one.
            Problem::Game(Breach::Restam { .. }) if !self.miscounts() => {
                self.faults.retain(|fault| fault.problem.rule() != Rule::Restam);
                self.faults.push(finding);
            }
            _ if self.broke(finding.problem.rule()) => {}
            _ => self.faults.push(finding),
        }
    }

    pub fn broke(&self, rule: Rule) -> bool {
        self.faults.iter().any(|fault| fault.problem.rule() == rule)
    }

    pub fn miscounts(&self) -> bool {
        self.faults
            .iter()
            .any(|fault| matches!(fault.problem, Problem::Game(Breach::Restam { .. })))
    }

    /// Drops the faults that only echo another, and puts the rest in order.
    pub(super) fn close(&mut self, strict: bool) {
        for (cause, effect) in CAUSES_AND_EFFECTS {
            if self.broke(cause) && (cause != Rule::Restam || self.miscounts()) {
                self.faults.retain(|fault| fault.problem.rule() != effect);
            }
        }
        let broken = self.faults.iter().map(|fault| fault.problem.rule());
        self.exercised.extend(broken.filter(|rule| Rule::OF_THE_GAME.contains(rule)));
        if strict {
            self.faults.extend(
                self.warnings.extract_if(.., |warning| warning.problem.rule() == Rule::Wording),
            );
        }
        self.faults.sort_by_key(|fault| fault.line);
        self.warnings.sort_by_key(|warning| warning.line);
    }
}
