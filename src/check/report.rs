//! What the judging of one game found.

use std::collections::BTreeSet;

use super::cause::{self, BrokenRule};
use super::finding::{Finding, FindingKind, TranscriptError, Violation};
use super::rule::{Rule, Scope};
use crate::formats::picture::Picture;
use crate::transcript::Unknown;

/// The faults and warnings of one game, and the rules that it put to the test.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Whether the game reached its win or loss.
    pub finished: bool,
    pub faults: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub exercised: BTreeSet<Rule>,
    /// Every mine, if they are known, with the numbers that the program showed.
    pub truth: Option<Picture>,
    /// The form of each sentence that the program said only when the game ended.
    pub last_words: BTreeSet<String>,
    /// The first symbol that could not be read.
    pub unknown: Option<Unknown>,
    /// Whether a guess off the board got a message.
    pub refuses_off_board: bool,
    /// The line of a guess off the board that got no message.
    pub accepted_off_board: Option<usize>,
}

impl Report {
    /// Adds a finding. Only the first fault of each rule is kept, since a bug shows again on every
    /// later frame.
    pub fn add(&mut self, finding: Finding) {
        match finding.kind {
            FindingKind::Game(Violation::Wording { .. })
            | FindingKind::Transcript(
                TranscriptError::NotAGuess
                | TranscriptError::Unproved
                | TranscriptError::UnknownSymbol(_),
            ) => self.warnings.push(finding),
            // A missing count must not hide a wrong one.
            FindingKind::Game(Violation::Restam { .. }) if !self.miscounts() => {
                self.faults.retain(|fault| fault.kind.rule() != Rule::Restam);
                self.faults.push(finding);
            }
            _ if self.broke(finding.kind.rule()) => {}
            _ => self.faults.push(finding),
        }
    }

    pub fn broke(&self, rule: Rule) -> bool {
        self.faults.iter().any(|fault| fault.kind.rule() == rule)
    }

    /// Whether a wrong count of free cells was found.
    pub fn miscounts(&self) -> bool {
        self.faults
            .iter()
            .any(|fault| matches!(fault.kind, FindingKind::Game(Violation::Restam { .. })))
    }

    /// Finishes the report: drops the faults that only echo another, and sorts the rest. If
    /// `strict`, other wording becomes a fault.
    pub(super) fn close(&mut self, strict: bool) {
        let all = self.faults.clone();
        let explains =
            |one: &Finding, other: &Finding| cause::link(broken_rule(one), broken_rule(other));
        self.faults.retain(|fault| all.iter().all(|other| explains(other, fault).is_none()));
        let broken = self.faults.iter().map(|fault| fault.kind.rule());
        self.exercised.extend(broken.filter(|rule| rule.has(Scope::Game)));
        if strict {
            self.faults.extend(
                self.warnings.extract_if(.., |warning| warning.kind.rule() == Rule::Wording),
            );
        }
        self.faults.sort_by_key(|fault| fault.line);
        self.warnings.sort_by_key(|warning| warning.line);
    }
}

fn broken_rule(finding: &Finding) -> BrokenRule<'_> {
    BrokenRule { rule: finding.kind.rule(), violation: finding.kind.violation() }
}
