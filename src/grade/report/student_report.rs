//! One student's result in words and figures, from which every form of report is written.
//!
//! Whatever comes from a program or from a file's name is made harmless here.

use serde::Serialize;

use super::{doubts, example, reasons};
use crate::check::{Rule, Scope};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::assessment::{Assessment, Outcome};
use crate::grade::error::SubmissionError;
use crate::grade::judge::verdict::{Charge, FaultExample, RuleStatus, Scene, Verdict};
use crate::grade::rubric::{Mark, Rubric};
use crate::grade::submission::Student;

/// A line of a student's screen is cut to this width, which leaves room for a margin in 80 columns.
const SCREEN_COLUMNS: usize = 74;

/// A line of a compiler's message is cut to this width.
const COMPILER_COLUMNS: usize = 200;

/// Whether a student has a mark, as the reports name it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    /// The grader cannot tell, so the teacher must.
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

/// One entry of a student's report: a fault, a warning, or the reason for having no mark.
pub struct Note {
    pub rule: Rule,
    pub message: String,
    /// The message in one line that needs no screen.
    pub brief: String,
    /// The number of the game that shows it.
    pub game: Option<usize>,
    pub screen: Vec<String>,
    /// The mines and the guesses, which go before the screen.
    pub setting: Vec<String>,
    /// The expected board beside the student's, which goes after the screen.
    pub comparison: Vec<String>,
}

/// One student's result, in words and figures.
pub struct StudentReport<'a> {
    pub student: &'a Student,
    pub status: Status,
    pub is_ok: bool,
    pub mark: Option<Mark>,
    pub out_of: Mark,
    /// What each rule took off.
    pub costs: Vec<(Rule, Mark)>,
    pub faults: Vec<Note>,
    pub warnings: Vec<Note>,
    /// The rules that no game put to the test.
    pub untested: Vec<Rule>,
    /// The rules that cannot be tested on this kind of program.
    pub untestable: Vec<Rule>,
    /// Which file was graded and which were not, if the submission holds other code.
    pub set_aside: Option<String>,
    /// Each rule that was broken at no cost, with the rule under which its bug is charged.
    pub echoes: Vec<(Rule, Rule)>,
    pub games: usize,
    /// What the teacher can do about a submission with no program. No student is shown this.
    pub advice: Option<String>,
}

impl<'a> StudentReport<'a> {
    pub fn new(lang: Lang, student: &'a Student, assessment: &Assessment, rubric: &Rubric) -> Self {
        let deductions = rubric.deductions(&assessment.outcome);
        let points =
            deductions.as_ref().map(|costs| 100 - costs.iter().map(|(_, cost)| cost).sum::<u32>());
        let costs =
            deductions.into_iter().flatten().map(|(rule, cost)| (rule, rubric.scaled(cost.into())));
        let mut report = Self {
            student,
            status: if points.is_some() { Status::Marked } else { Status::ByHand },
            is_ok: assessment.is_ok(),
            mark: points.map(|points| rubric.scaled(points.into())),
            out_of: rubric.scaled(100.0),
            costs: costs.collect(),
            faults: Vec::new(),
            warnings: Vec::new(),
            untested: Rule::all(Scope::Tested).collect(),
            untestable: assessment.untestable.clone(),
            set_aside: reasons::set_aside(lang, assessment),
            echoes: Vec::new(),
            games: assessment.games.len(),
            advice: None,
        };
        match &assessment.outcome {
            Outcome::Judged(verdict) => {
                report.add_verdict(lang, verdict, &rubric.unproved(verdict))
            }
            Outcome::Doubted(doubt) => {
                let brief = doubts::reason(lang, &doubt.reason);
                report.faults.push(Note::new(
                    lang,
                    doubt.reason.rule(),
                    &brief,
                    doubt.scene.as_deref(),
                ));
            }
            Outcome::Unusable(error @ SubmissionError::NotCompiled(lines, missing)) => {
                let mut note =
                    Note::new(lang, Rule::Build, &reasons::submission_error(lang, error), None);
                note.screen = screen(lines, COMPILER_COLUMNS);
                let error = note.screen.iter().find(|line| line.to_lowercase().contains("erro"));
                if let Some(error) = error.or(note.screen.first())
                    && missing.is_none()
                {
                    note.brief = error.trim().into();
                }
                report.status = Status::NotCompiled;
                report.faults.push(note);
            }
            Outcome::Unusable(error) => {
                report.advice = reasons::advice(lang, error);
                report.faults.push(Note::new(
                    lang,
                    Rule::Run,
                    &reasons::submission_error(lang, error),
                    None,
                ));
            }
        }
        if let Some(files) = &report.set_aside {
            report.warnings.push(Note::new(lang, Rule::Run, files, None));
        }
        report
    }

    /// Adds the faults and warnings of a `verdict`. `unproved` has the untested rules that leave it
    /// with no mark.
    fn add_verdict(&mut self, lang: Lang, verdict: &Verdict, unproved: &[Rule]) {
        if let Some(&rule) = unproved.first() {
            self.faults.push(Note::new(lang, rule, &doubts::unproved(lang, unproved), None));
        }
        let other_wording =
            |faults| Note::new(lang, Rule::Wording, &reasons::other_wording(lang, faults), None);
        for Charge { rule, examples, .. } in &verdict.charges {
            match rule {
                Rule::Wording => self.faults.push(other_wording(examples)),
                _ => self
                    .faults
                    .extend(examples.iter().map(|example| Note::of(lang, *rule, example))),
            }
        }
        if !verdict.warnings.is_empty() {
            self.warnings.push(other_wording(&verdict.warnings));
        }
        self.untested = verdict.untested();
        for rule in Rule::all(Scope::Tested) {
            if let RuleStatus::Broken(charge) = verdict.status_of(rule)
                && charge.rule != rule
            {
                self.echoes.push((rule, charge.rule));
            }
        }
    }

    /// The submission's path, as it was given.
    pub fn program(&self) -> String {
        self.student.path.to_string_lossy().into_owned()
    }

    /// What a person knows the submission by: the student's name on Moodle, or else the path.
    pub fn title(&self) -> String {
        harmless(&if self.student.is_from_moodle {
            self.student.name.clone()
        } else {
            self.program()
        })
    }

    /// What was taken off for this rule, if anything was.
    pub fn cost(&self, charged: Rule) -> Option<Mark> {
        self.costs.iter().find(|(rule, _)| *rule == charged).map(|&(_, cost)| cost)
    }

    /// The rules that were broken, each once.
    pub fn broken(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = self.faults.iter().map(|note| note.rule).collect();
        rules.dedup();
        rules
    }

    /// The rules that some game put to the test.
    pub fn exercised(&self) -> impl Iterator<Item = Rule> {
        Rule::all(Scope::Tested).filter(|rule| !self.untested.contains(rule))
    }
}

impl Note {
    fn new(lang: Lang, rule: Rule, brief: &str, scene: Option<&Scene>) -> Self {
        let start = scene.map_or(String::new(), |scene| reasons::scene(lang, scene) + " ");
        let brief = harmless(brief);
        Self {
            rule,
            message: start + &brief,
            brief,
            game: scene.map(|scene| scene.game),
            screen: scene.map_or(Vec::new(), |scene| screen(&scene.screen, SCREEN_COLUMNS)),
            setting: Vec::new(),
            comparison: Vec::new(),
        }
    }

    fn of(lang: Lang, rule: Rule, fault: &FaultExample) -> Self {
        let note = Self::new(lang, rule, &reasons::fault(lang, &fault.kind), fault.scene.as_ref());
        let Some(scene) = &fault.scene else { return note };
        let comparison = screen(&example::comparison(lang, &fault.kind, scene), usize::MAX);
        Self { setting: example::setting(lang, &fault.kind, scene), comparison, ..note }
    }
}

/// The `lines` of a screen, made safe to print. One that is over the `width` is cut, never wrapped.
fn screen(lines: &[String], width: usize) -> Vec<String> {
    let lines = lines.iter().map(|line| harmless(line.replace('\t', " ").trim_end()));
    lines.map(|line| line.chars().take(width).collect()).collect()
}
