//! One student's result in words and figures, from which every form of report is written.
//!
//! Whatever comes from a program or from a file's name is made harmless here.

use serde::Serialize;

use super::reasons;
use crate::check::Rule;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::outcome::Outcome;
use crate::grade::rubric::{Mark, RULES, Rubric};
use crate::grade::submission::Student;
use crate::grade::verdict::{Fault, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    /// The grader cannot tell. Its 0 only holds the place of a mark.
    ByHand,
    NotCompiled,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::ByHand => "by-hand",
            Self::NotCompiled => "not-compiled",
        }
    }
}

/// A fault, a warning, or the reason for a status.
pub struct Note {
    pub rule: Rule,
    /// The rule that it is charged to.
    pub cause: Rule,
    pub message: String,
    pub screen: Vec<String>,
}

pub struct Sheet<'a> {
    pub student: &'a Student,
    pub status: Status,
    pub is_ok: bool,
    pub mark: Mark,
    pub out_of: Mark,
    /// What each cause took off.
    pub costs: Vec<(Rule, Mark)>,
    pub faults: Vec<Note>,
    pub warnings: Vec<Note>,
    pub exercised: Vec<Rule>,
    pub games: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(lang: Lang, student: &'a Student, outcome: &Outcome, rubric: &Rubric) -> Self {
        let blank = Self {
            student,
            status: Status::ByHand,
            is_ok: outcome.is_ok(),
            mark: Mark(0.0),
            out_of: rubric.scaled(100.0),
            costs: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            exercised: Vec::new(),
            games: outcome.games().len(),
        };
        match outcome {
            Outcome::Played(verdict) => blank.marked(lang, verdict, rubric),
            Outcome::Unplayed { reason, .. } => {
                Self { faults: vec![Note::of(lang, reason)], ..blank }
            }
            Outcome::Unusable(obstacle) => {
                let message = harmless(&reasons::obstacle(lang, obstacle));
                let note = Note { rule: Rule::Run, cause: Rule::Run, message, screen: Vec::new() };
                Self { faults: vec![note], ..blank }
            }
            Outcome::NotCompiled(lines) => {
                let message = reasons::not_compiled(lang);
                let screen = screen(lines, 200);
                let note = Note { rule: Rule::Build, cause: Rule::Build, message, screen };
                Self { status: Status::NotCompiled, faults: vec![note], ..blank }
            }
        }
    }

    fn marked(self, lang: Lang, verdict: &Verdict, rubric: &Rubric) -> Self {
        let deductions = rubric.deductions(verdict);
        let notes = |faults: &[Fault]| faults.iter().map(|fault| Note::of(lang, fault)).collect();
        Self {
            status: Status::Marked,
            mark: rubric.scaled((100 - deductions.values().sum::<u32>()).into()),
            costs: deductions
                .into_iter()
                .map(|(rule, cost)| (rule, rubric.scaled(cost.into())))
                .collect(),
            faults: notes(&verdict.faults),
            warnings: notes(&verdict.warnings),
            exercised: verdict.exercised.iter().copied().collect(),
            ..self
        }
    }

    /// The path that was given.
    pub fn program(&self) -> String {
        self.student.paths[0].to_string_lossy().into_owned()
    }

    /// What a person knows the work by.
    pub fn title(&self) -> String {
        harmless(&if self.student.id.is_some() {
            self.student.name.clone()
        } else {
            self.program()
        })
    }

    pub fn cost(&self, cause: Rule) -> Option<Mark> {
        self.costs.iter().find(|(rule, _)| *rule == cause).map(|&(_, cost)| cost)
    }

    /// The rules that were broken, each once.
    pub fn broken(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = self.faults.iter().map(|note| note.rule).collect();
        rules.dedup();
        rules
    }

    /// The rules that no game put to the test. The last three can be broken, but need no test.
    pub fn untested(&self) -> Vec<Rule> {
        let tested = |rule: &Rule| self.exercised.contains(rule) || self.broken().contains(rule);
        RULES[..RULES.len() - 3].iter().copied().filter(|rule| !tested(rule)).collect()
    }
}

impl Note {
    fn of(lang: Lang, fault: &Fault) -> Self {
        let message = harmless(&reasons::fault(lang, fault));
        Self { rule: fault.rule(), cause: fault.cause, message, screen: screen(&fault.screen, 74) }
    }
}

/// A long line is cut, never wrapped.
fn screen(lines: &[String], width: usize) -> Vec<String> {
    let lines = lines.iter().map(|line| harmless(line.replace('\t', " ").trim_end()));
    lines.map(|line| line.chars().take(width).collect()).collect()
}
