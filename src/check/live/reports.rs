//! The forms in which `grade` writes its results.

use std::io::{self, Write};

use serde::Serialize;

use super::record::Fault;
use super::verdict::{POINTS, Verdict};
use super::wording;
use crate::check::problem::Rule;
use crate::console::Lang;
use crate::console::text::harmless;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Form {
    /// Each fault of one program, or a line for each of several
    Text,
    /// One object a line
    Json,
    /// A header, and a row for each program
    Csv,
    /// For Moodle's Virtual Programming Lab
    Vpl,
    /// Gradescope's results.json
    Gradescope,
}

impl Form {
    pub fn is_for_one_program(self) -> bool {
        matches!(self, Self::Vpl | Self::Gradescope)
    }

    /// Writes the verdicts, each of which comes after its program's name.
    pub fn write(
        self,
        out: &mut dyn Write,
        lang: Lang,
        graded: &[(String, Verdict)],
    ) -> io::Result<()> {
        match self {
            Self::Csv => return csv(out, graded),
            Self::Text if graded.len() > 1 => {
                return writeln!(out, "{}", wording::class(lang, graded).join("\n"));
            }
            _ => {}
        }
        for (name, verdict) in graded {
            let text = match self {
                Self::Json => serde_json::to_string(&Json::of(lang, name, verdict))?,
                Self::Gradescope => serde_json::to_string_pretty(&Results::of(lang, verdict))?,
                Self::Vpl => vpl(lang, name, verdict),
                Self::Text | Self::Csv => wording::student(lang, name, verdict).join("\n"),
            };
            writeln!(out, "{text}")?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Json {
    program: String,
    ok: bool,
    score: u32,
    games: usize,
    exercised: Vec<&'static str>,
    faults: Vec<FaultJson>,
    warnings: Vec<FaultJson>,
}

#[derive(Serialize)]
struct FaultJson {
    rule: &'static str,
    message: String,
    screen: Vec<String>,
}

impl Json {
    fn of(lang: Lang, name: &str, verdict: &Verdict) -> Self {
        Self {
            program: name.into(),
            ok: verdict.is_ok(),
            score: verdict.score(),
            games: verdict.games.len(),
            exercised: verdict.exercised.iter().map(|rule| rule.name()).collect(),
            faults: listed(lang, &verdict.faults),
            warnings: listed(lang, &verdict.warnings),
        }
    }
}

fn listed(lang: Lang, faults: &[Fault]) -> Vec<FaultJson> {
    let listed = faults.iter().map(|fault| FaultJson {
        rule: fault.problem.rule().name(),
        message: wording::message(lang, fault),
        screen: wording::screen(fault),
    });
    listed.collect()
}

fn csv(out: &mut dyn Write, graded: &[(String, Verdict)]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["program", "score", "ok", "faults", "untested", "warnings"])?;
    for (name, verdict) in graded {
        writer.write_record([
            no_formula(name),
            verdict.score().to_string(),
            verdict.is_ok().to_string(),
            wording::names(wording::broken(verdict).into_iter()),
            wording::names(verdict.untested()),
            verdict.warnings.len().to_string(),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// Puts `'` before whatever a spreadsheet would take for a formula. In Brazil, `;` ends a cell too.
fn no_formula(name: &str) -> String {
    let mut text = String::new();
    for cell in harmless(name).split_inclusive(';') {
        if cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text += cell;
    }
    text
}

/// VPL's marks hold `:=>>`, so no other text may. A comment that starts with `>` keeps its spacing.
fn vpl(lang: Lang, name: &str, verdict: &Verdict) -> String {
    let mut text = String::new();
    for line in wording::student(lang, name, verdict) {
        let line = line.replace(":=>>", ":=> >").replace("<|--", "<| --").replace("--|>", "-- |>");
        text += &format!("Comment :=>>> {}\n", line.strip_prefix("  > ").unwrap_or(&line));
    }
    text + &format!("Grade :=>> {}", verdict.score())
}

#[derive(Serialize)]
struct Results {
    score: u32,
    output: String,
    /// Both are "text", so that nothing is read as HTML.
    output_format: &'static str,
    test_output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    score: u32,
    max_score: u32,
    status: &'static str,
    output: String,
}

impl Results {
    fn of(lang: Lang, verdict: &Verdict) -> Self {
        Self {
            score: verdict.score(),
            output: wording::summary(lang, verdict),
            output_format: "text",
            test_output_format: "text",
            tests: POINTS.map(|(rule, points)| Test::of(lang, verdict, rule, points)).into(),
        }
    }
}

impl Test {
    fn of(lang: Lang, verdict: &Verdict, rule: Rule, points: u32) -> Self {
        let passed = verdict.earns(rule);
        let mut lines: Vec<String> =
            verdict.charged_to(rule).flat_map(|fault| wording::fault(lang, fault)).collect();
        if !passed && lines.is_empty() {
            lines.push(wording::untested(lang));
        }
        let warnings = verdict.warnings.iter().filter(|warning| warning.problem.rule() == rule);
        lines.extend(warnings.map(|warning| wording::message(lang, warning)));
        Self {
            name: rule.name(),
            score: if passed { points } else { 0 },
            max_score: points,
            status: if passed { "passed" } else { "failed" },
            output: lines.join("\n"),
        }
    }
}
