//! What the judging of one game found.

use std::collections::BTreeSet;

use super::cause::{self, Symptom};
use super::problem::{Breach, Finding, Gap, Problem};
use super::rule::{Reach, Rule};
use crate::formats::picture::Picture;
use crate::transcript::Unknown;

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The game reached its win or loss.
    pub finished: bool,
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub exercised: BTreeSet<Rule>,
    /// Every mine, if they are known, with the numbers that the program showed.
    pub truth: Option<Picture>,
    /// The first symbol that could not be read.
    pub unknown: Option<Unknown>,
    /// Whether a guess off the board got a message, and the line of one that got none.
    pub refuses_off_board: bool,
    pub accepted_off_board: Option<usize>,
}

impl Report {
    /// Keeps only the first fault of each rule, since a bug shows again on every later frame.
    pub fn add(&mut self, finding: Finding) {
        match finding.problem {
            Problem::Game(Breach::Wording { .. })
            | Problem::Transcript(Gap::NotAGuess | Gap::Unproved | Gap::UnknownSymbol(_)) => {
                self.warnings.push(finding)
            }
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
        let all = self.faults.clone();
        let explains = |one: &Finding, other: &Finding| cause::link(symptom(one), symptom(other));
        self.faults.retain(|fault| all.iter().all(|other| explains(other, fault).is_none()));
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
