//! One student's result in words and figures, from which every form of report is written.
//!
//! Whatever comes from a program or from a file's name is made harmless here.

use std::collections::BTreeMap;

use serde::Serialize;

use super::reasons;
use crate::check::{Reach, Rule};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::assessment::Assessment;
use crate::grade::obstacle::Obstacle;
use crate::grade::rubric::{Mark, Rubric};
use crate::grade::submission::Student;
use crate::grade::verdict::{Fault, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    /// The grader cannot tell.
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
    /// The same in one line that needs no screen.
    pub brief: String,
    pub game: Option<usize>,
    pub screen: Vec<String>,
}

pub struct Sheet<'a> {
    pub student: &'a Student,
    pub status: Status,
    pub is_ok: bool,
    pub mark: Option<Mark>,
    pub out_of: Mark,
    /// What each cause took off.
    pub costs: Vec<(Rule, Mark)>,
    pub faults: Vec<Note>,
    pub warnings: Vec<Note>,
    pub exercised: Vec<Rule>,
    pub games: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(lang: Lang, student: &'a Student, assessment: &Assessment, rubric: &Rubric) -> Self {
        let blank = Self {
            student,
            status: Status::ByHand,
            is_ok: assessment.is_ok(),
            mark: None,
            out_of: rubric.scaled(100.0),
            costs: Vec::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            exercised: Vec::new(),
            games: assessment.games().len(),
        };
        match assessment {
            Assessment::Played(verdict) => blank.marked(lang, verdict, rubric),
            Assessment::Unplayed { reason, lack, .. } => {
                let mut note = Note::of(lang, reason);
                if let Some(lack) = lack {
                    note.message = reasons::lack(lang, lack);
                    note.brief = note.message.clone();
                }
                Self { faults: vec![note], ..blank }
            }
            Assessment::Unusable(obstacle @ Obstacle::NotCompiled(lines, lack)) => {
                let mut note = Note {
                    screen: screen(lines, 200),
                    ..Note::of_obstacle(lang, Rule::Build, obstacle)
                };
                let error = note.screen.iter().find(|line| line.to_lowercase().contains("erro"));
                if let Some(error) = error.or(note.screen.first()).filter(|_| lack.is_none()) {
                    note.brief = error.trim().into();
                }
                let sheet = Self { status: Status::NotCompiled, faults: vec![note], ..blank };
                match rubric.for_not_building() {
                    Some(deductions) => sheet.charged(deductions, rubric),
                    None => sheet,
                }
            }
            Assessment::Unusable(obstacle) => {
                Self { faults: vec![Note::of_obstacle(lang, Rule::Run, obstacle)], ..blank }
            }
        }
    }

    fn marked(self, lang: Lang, verdict: &Verdict, rubric: &Rubric) -> Self {
        let without_scene = |fault: &Fault| Note::of(lang, &Fault { scene: None, ..fault.clone() });
        Self {
            status: Status::Marked,
            faults: verdict.faults.iter().map(|fault| Note::of(lang, fault)).collect(),
            warnings: verdict.warnings.iter().map(without_scene).collect(),
            exercised: verdict.exercised.iter().copied().collect(),
            ..self.charged(rubric.deductions(verdict), rubric)
        }
    }

    fn charged(self, deductions: BTreeMap<Rule, u32>, rubric: &Rubric) -> Self {
        let mark = rubric.scaled((100 - deductions.values().sum::<u32>()).into());
        let costs = deductions.into_iter().map(|(rule, cost)| (rule, rubric.scaled(cost.into())));
        Self { mark: Some(mark), costs: costs.collect(), ..self }
    }

    /// The path that was given.
    pub fn program(&self) -> String {
        self.student.path.to_string_lossy().into_owned()
    }

    /// What a person knows the work by.
    pub fn title(&self) -> String {
        harmless(&if self.student.is_from_moodle {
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

    /// The rules that no game put to the test.
    pub fn untested(&self) -> Vec<Rule> {
        let tested = |rule: &Rule| self.exercised.contains(rule) || self.broken().contains(rule);
        Rule::all(Reach::Tested).filter(|rule| !tested(rule)).collect()
    }
}

impl Note {
    fn of(lang: Lang, fault: &Fault) -> Self {
        let scene = fault.scene.as_ref();
        let start = scene.map_or(String::new(), |scene| reasons::scene(lang, scene) + " ");
        let brief = harmless(&reasons::evidence(lang, &fault.evidence));
        Self {
            rule: fault.rule(),
            cause: fault.cause,
            message: start + &brief,
            brief,
            game: scene.map(|scene| scene.game),
            screen: scene.map_or(Vec::new(), |scene| screen(&scene.screen, 74)),
        }
    }

    fn of_obstacle(lang: Lang, rule: Rule, obstacle: &Obstacle) -> Self {
        let message = harmless(&reasons::obstacle(lang, obstacle));
        Self { rule, cause: rule, brief: message.clone(), message, game: None, screen: Vec::new() }
    }
}

/// A long line is cut, never wrapped.
fn screen(lines: &[String], width: usize) -> Vec<String> {
    let lines = lines.iter().map(|line| harmless(line.replace('\t', " ").trim_end()));
    lines.map(|line| line.chars().take(width).collect()).collect()
}
