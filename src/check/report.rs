//! What the judging of one game found.

use std::collections::BTreeSet;

use super::cause::{LINKS, Symptom};
use super::problem::{Breach, Finding, Gap, Problem};
use super::rule::{Reach, Rule};

#[derive(Clone, Debug, Default)]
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
        for link in &LINKS {
            let is_cause = |fault: &Finding| (link.is_cause)(symptom(fault));
            if self.faults.iter().any(is_cause) {
                self.faults.retain(|fault| is_cause(fault) || !(link.is_effect)(symptom(fault)));
            }
        }
        let broken = self.faults.iter().map(|fault| fault.problem.rule());
        self.exercised.extend(broken.filter(|rule| rule.has(Reach::Game)));
        if strict {
            self.faults.extend(
                self.warnings.extract_if(.., |warning| warning.problem.rule() == Rule::Wording),
            );
        }
        self.faults.sort_by_key(|fault| fault.line);
        self.warnings.sort_by_key(|warning| warning.line);
    }
}

fn symptom(finding: &Finding) -> Symptom<'_> {
    Symptom { rule: finding.problem.rule(), breach: finding.problem.breach() }
}
