//! What all the games of one program come to, and its score.

use std::collections::BTreeSet;

use super::record::{Fault, Record};
use crate::check::problem::{Problem, Rule};

/// The points that a rule earns if it was exercised and never broken. They add up to 100.
pub const POINTS: [(Rule, u32); 15] = [
    (Rule::Frame, 6),
    (Rule::Wording, 4),
    (Rule::Restam, 8),
    (Rule::Numbers, 10),
    (Rule::MineCount, 8),
    (Rule::Opening, 8),
    (Rule::Cascade, 10),
    (Rule::OpenCells, 4),
    (Rule::Repeat, 6),
    (Rule::OffBoard, 6),
    (Rule::Boom, 6),
    (Rule::Ending, 8),
    (Rule::Random, 6),
    (Rule::Crash, 5),
    (Rule::Hang, 5),
];

/// The line of [`POINTS`] that a broken rule costs.
fn charged_to(rule: Rule) -> Rule {
    match rule {
        Rule::Answer | Rule::NoGame | Rule::Input | Rule::Run => Rule::Crash,
        Rule::Limit => Rule::Hang,
        other => other,
    }
}

#[derive(Default)]
pub struct Verdict {
    /// The first fault of each rule.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    pub exercised: BTreeSet<Rule>,
    /// The transcript of each game.
    pub games: Vec<Vec<String>>,
}

impl Verdict {
    /// For a program that could not be played at all.
    pub fn of(problem: Problem) -> Self {
        Self { faults: vec![problem.into()], ..Self::default() }
    }

    pub fn is_ok(&self) -> bool {
        self.faults.is_empty() && self.score() == 100
    }

    pub fn score(&self) -> u32 {
        POINTS.iter().filter(|&&(rule, _)| self.earns(rule)).map(|(_, points)| points).sum()
    }

    pub fn earns(&self, rule: Rule) -> bool {
        self.exercised.contains(&rule) && self.charged_to(rule).next().is_none()
    }

    pub fn charged_to(&self, rule: Rule) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(move |fault| charged_to(fault.problem.rule()) == rule)
    }

    /// The rules that were neither exercised nor broken.
    pub fn untested(&self) -> impl Iterator<Item = Rule> {
        let rules = POINTS.into_iter().map(|(rule, _)| rule);
        rules.filter(|&rule| !self.earns(rule) && self.charged_to(rule).next().is_none())
    }

    pub fn broke(&self, rule: Rule) -> bool {
        self.faults.iter().any(|fault| fault.problem.rule() == rule)
    }

    pub(super) fn add(&mut self, fault: Fault) {
        if !self.broke(fault.problem.rule()) {
            self.faults.push(fault);
        }
    }

    pub(super) fn add_game(&mut self, record: &Record) {
        let report = &record.report;
        self.games.push(record.lines.clone());
        self.exercised.extend(&report.exercised);
        if report.exercised.contains(&Rule::Frame) {
            self.exercised.insert(Rule::Wording);
        }
        if report.finished {
            self.exercised.extend([Rule::Crash, Rule::Hang]);
        }
        for finding in &report.faults {
            self.add(record.fault(finding));
        }
        for finding in &report.warnings {
            let topic = topic(&finding.problem);
            if self.warnings.iter().all(|known| self::topic(&known.problem) != topic) {
                self.warnings.push(finding.problem.clone().into());
            }
        }
    }

    /// `was_won`: some game was won, without which the ending is only half tested.
    pub(super) fn close(&mut self, was_won: bool, strict: bool) {
        if !was_won && !self.broke(Rule::Ending) {
            self.exercised.remove(&Rule::Ending);
        }
        // In a game that never showed its mines, too few of them look like these other faults.
        if self.broke(Rule::MineCount) {
            self.faults.retain(|fault| {
                !matches!(fault.problem, Problem::NoLayout(_) | Problem::EndedEarly { .. })
            });
        }
        if strict {
            let wording =
                self.warnings.extract_if(.., |found| found.problem.rule() == Rule::Wording);
            self.faults.extend(wording);
        }
    }
}

/// What makes two warnings the same one, though their counts differ from game to game.
fn topic(problem: &Problem) -> String {
    match problem {
        Problem::Wording { expected, .. } => expected.replace(|c: char| c.is_ascii_digit(), ""),
        other => other.rule().name().into(),
    }
}
