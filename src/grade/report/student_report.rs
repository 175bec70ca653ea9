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
use crate::grade::judge::doubt::Doubt;
use crate::grade::judge::verdict::{Charge, FaultExample, RuleStatus, Scene, Verdict};
use crate::grade::rubric::{Decision, Mark, Rubric};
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
    /// Whether this is why the games give no mark, and not a fault that they proved.
    pub is_a_reason: bool,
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
    /// The mark that a teacher should confirm. If `mark` is set too, that is provisional.
    pub suggested: Option<Mark>,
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
        let decision = rubric.decide(&assessment.outcome);
        let deductions = match &decision {
            Decision::Mark(deductions) | Decision::Suggestion(deductions) => &deductions[..],
            Decision::NoMark => &[],
        };
        let points = 100 - deductions.iter().map(|(_, cost)| cost).sum::<u32>();
        let score = Some(rubric.scaled(points.into()));
        let (mark, suggested) = match decision {
            Decision::Mark(_) => (score, None),
            Decision::Suggestion(_) if rubric.takes_suggestions => (score, score),
            Decision::Suggestion(_) => (None, score),
            Decision::NoMark => (None, None),
        };
        let costs = deductions.iter().map(|&(rule, cost)| (rule, rubric.scaled(cost.into())));
        let mut report = Self {
            student,
            status: if mark.is_some() { Status::Marked } else { Status::ByHand },
            is_ok: assessment.is_ok(),
            mark,
            suggested,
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
                if let Decision::NoMark = decision {
                    let unproved = rubric.unproved(verdict);
                    report.faults.push(Note::reason(
                        lang,
                        unproved[0],
                        &doubts::unproved(lang, &unproved),
                    ));
                }
                report.add_verdict(lang, verdict);
            }
            Outcome::Doubted(doubt) => report.faults.push(Note::of_doubt(lang, doubt)),
            Outcome::Unusable(error @ SubmissionError::NotCompiled(lines, missing)) => {
                let mut note =
                    Note::reason(lang, Rule::Build, &reasons::submission_error(lang, error));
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
                report.faults.push(Note::reason(
                    lang,
                    Rule::Run,
                    &reasons::submission_error(lang, error),
                ));
            }
        }
        if let Some(files) = &report.set_aside {
            report.warnings.push(Note::new(lang, Rule::Run, files, None));
        }
        report
    }

    /// Adds the faults and warnings of a `verdict`.
    fn add_verdict(&mut self, lang: Lang, verdict: &Verdict) {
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
        if !verdict.untested_levels.is_empty() {
            self.untested.push(Rule::Sizes);
            let levels = reasons::untested_levels(lang, &verdict.untested_levels);
            self.warnings.push(Note::new(lang, Rule::Sizes, &levels, None));
        } else if !verdict.tested.contains(&Rule::Sizes) {
            self.untestable.push(Rule::Sizes);
        }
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
            is_a_reason: false,
            message: start + &brief,
            brief,
            game: scene.map(|scene| scene.game),
            screen: scene.map_or(Vec::new(), |scene| screen(&scene.screen, SCREEN_COLUMNS)),
            setting: Vec::new(),
            comparison: Vec::new(),
        }
    }

    /// A reason for no mark that needs no game to show it.
    fn reason(lang: Lang, rule: Rule, brief: &str) -> Self {
        Self { is_a_reason: true, ..Self::new(lang, rule, brief, None) }
    }

    fn of_doubt(lang: Lang, doubt: &Doubt) -> Self {
        let scene = doubt.scene.as_deref();
        let mut note = Self::new(lang, doubt.reason.rule(), &doubts::doubt(lang, doubt), scene);
        // With no guess made, the program may never have been asked for a board of that size.
        if scene.is_some_and(|scene| scene.guesses.is_empty()) {
            note.message.clone_from(&note.brief);
        }
        Self { is_a_reason: true, ..note }
    }

    fn of(lang: Lang, rule: Rule, fault: &FaultExample) -> Self {
        let mut brief = reasons::fault(lang, &fault.kind);
        if rule == Rule::Sizes
            && let Some(scene) = &fault.scene
        {
            brief += &reasons::only_on(lang, scene.level);
        }
        let note = Self::new(lang, rule, &brief, fault.scene.as_ref());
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
