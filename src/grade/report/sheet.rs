//! One student's result in words and figures, from which every form of report is written.
//!
//! Whatever comes from a program or from a file's name is made harmless here.

use serde::Serialize;

use super::{doubts, example, reasons};
use crate::check::{Reach, Rule};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::assessment::{Assessment, Outcome};
use crate::grade::obstacle::Obstacle;
use crate::grade::rubric::{Mark, Rubric};
use crate::grade::submission::Student;
use crate::grade::verdict::{Charge, Fault, Scene, Standing, Verdict};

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
    pub message: String,
    /// The same in one line that needs no screen.
    pub brief: String,
    pub game: Option<usize>,
    pub screen: Vec<String>,
    /// The lines that go before and after the screen, to teach from.
    pub setting: Vec<String>,
    pub comparison: Vec<String>,
}

pub struct Sheet<'a> {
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
    /// Each rule that was broken by a bug which is charged under another.
    pub echoes: Vec<(Rule, Rule)>,
    pub games: usize,
    /// What the teacher can do about it. No student is shown this.
    pub advice: Option<String>,
}

impl<'a> Sheet<'a> {
    pub fn new(lang: Lang, student: &'a Student, assessment: &Assessment, rubric: &Rubric) -> Self {
        let deductions = rubric.deductions(&assessment.outcome);
        let points =
            deductions.as_ref().map(|it| 100 - it.iter().map(|(_, cost)| cost).sum::<u32>());
        let costs =
            deductions.into_iter().flatten().map(|(rule, cost)| (rule, rubric.scaled(cost.into())));
        let mut sheet = Self {
            student,
            status: if points.is_some() { Status::Marked } else { Status::ByHand },
            is_ok: assessment.is_ok(),
            mark: points.map(|points| rubric.scaled(points.into())),
            out_of: rubric.scaled(100.0),
            costs: costs.collect(),
            faults: Vec::new(),
            warnings: Vec::new(),
            untested: Rule::all(Reach::Tested).collect(),
            untestable: assessment.untestable.clone(),
            set_aside: reasons::set_aside(lang, assessment),
            echoes: Vec::new(),
            games: assessment.games.len(),
            advice: None,
        };
        match &assessment.outcome {
            Outcome::Judged(verdict) => sheet.add_verdict(lang, verdict, &rubric.unproved(verdict)),
            Outcome::Doubted(doubt) => {
                let brief = doubts::reason(lang, &doubt.reason);
                sheet.faults.push(Note::new(
                    lang,
                    doubt.reason.rule(),
                    &brief,
                    doubt.scene.as_deref(),
                ));
            }
            Outcome::Unusable(obstacle @ Obstacle::NotCompiled(lines, lack)) => {
                let mut note =
                    Note::new(lang, Rule::Build, &reasons::obstacle(lang, obstacle), None);
                note.screen = screen(lines, 200);
                let error = note.screen.iter().find(|line| line.to_lowercase().contains("erro"));
                if let Some(error) = error.or(note.screen.first()).filter(|_| lack.is_none()) {
                    note.brief = error.trim().into();
                }
                sheet.status = Status::NotCompiled;
                sheet.faults.push(note);
            }
            Outcome::Unusable(obstacle) => {
                sheet.advice = reasons::advice(lang, obstacle);
                sheet.faults.push(Note::new(
                    lang,
                    Rule::Run,
                    &reasons::obstacle(lang, obstacle),
                    None,
                ));
            }
        }
        if let Some(files) = &sheet.set_aside {
            sheet.warnings.push(Note::new(lang, Rule::Run, files, None));
        }
        sheet
    }

    /// `unproved`: the untested rules that leave it with no mark.
    fn add_verdict(&mut self, lang: Lang, verdict: &Verdict, unproved: &[Rule]) {
        if let Some(&rule) = unproved.first() {
            self.faults.push(Note::new(lang, rule, &doubts::unproved(lang, unproved), None));
        }
        let other_wording =
            |faults| Note::new(lang, Rule::Wording, &reasons::other_wording(lang, faults), None);
        for Charge { rule, faults, .. } in &verdict.charges {
            match rule {
                Rule::Wording => self.faults.push(other_wording(faults)),
                _ => self.faults.extend(faults.iter().map(|fault| Note::of(lang, *rule, fault))),
            }
        }
        self.warnings
            .extend((!verdict.warnings.is_empty()).then(|| other_wording(&verdict.warnings)));
        self.untested = verdict.untested();
        for rule in Rule::all(Reach::Tested) {
            if let Standing::Broken(charge) = verdict.standing(rule) {
                self.echoes.extend((charge.rule != rule).then_some((rule, charge.rule)));
            }
        }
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
        Rule::all(Reach::Tested).filter(|rule| !self.untested.contains(rule))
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
            screen: scene.map_or(Vec::new(), |scene| screen(&scene.screen, 74)),
            setting: Vec::new(),
            comparison: Vec::new(),
        }
    }

    fn of(lang: Lang, rule: Rule, fault: &Fault) -> Self {
        let note =
            Self::new(lang, rule, &reasons::evidence(lang, &fault.evidence), fault.scene.as_ref());
        let Some(scene) = &fault.scene else { return note };
        let comparison = screen(&example::comparison(lang, &fault.evidence, scene), usize::MAX);
        Self { setting: example::setting(lang, &fault.evidence, scene), comparison, ..note }
    }
}

/// A long line is cut, never wrapped.
fn screen(lines: &[String], width: usize) -> Vec<String> {
    let lines = lines.iter().map(|line| harmless(line.replace('\t', " ").trim_end()));
    lines.map(|line| line.chars().take(width).collect()).collect()
}
