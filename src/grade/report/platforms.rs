//! One student's result, for the platforms that run the grader themselves.

use std::io::{self, Write};

use serde::Serialize;

use super::student_report::{Status, StudentReport};
use super::text::{self, Reader};
use super::wording;
use crate::check::{Rule, Scope};
use crate::console::Lang;
use crate::grade::rubric::Mark;

/// Writes the result for Moodle's VPL. With no grade line, VPL proposes no mark.
///
/// VPL's markers hold `:=>>`, so no other text may. A comment that starts with `>` keeps its
/// spacing.
pub fn vpl(out: &mut dyn Write, lang: Lang, report: &StudentReport) -> io::Result<()> {
    for line in text::student(lang, report) {
        let line = line.replace(":=>>", ":=> >").replace("<|--", "<| --").replace("--|>", "-- |>");
        writeln!(out, "Comment :=>>> {}", line.strip_prefix("  > ").unwrap_or(&line))?;
    }
    report.mark.map_or(Ok(()), |mark| writeln!(out, "Grade :=>> {mark}"))
}

/// Gradescope's `results.json`.
#[derive(Serialize)]
struct Results {
    score: Mark,
    output: String,
    /// Both formats are "text", so that nothing is read as HTML.
    output_format: &'static str,
    test_output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_score: Option<Mark>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<&'static str>,
    output: String,
}

/// Writes the result for Gradescope. The tests add up to the score: each rule takes off its cost,
/// and the last test gives the full mark.
///
/// Gradescope requires a score. With no mark we give 0 and add a hidden test, because a student
/// sees no total while any test is hidden.
pub fn gradescope(out: &mut dyn Write, lang: Lang, report: &StudentReport) -> io::Result<()> {
    let is_marked = report.status == Status::Marked;
    let mut tests = Vec::new();
    if is_marked {
        let rules = Rule::all(Scope::Costed).filter(|&rule| is_listed(report, rule));
        tests.extend(rules.map(|rule| test(lang, report, rule)));
    }
    tests.push(Test {
        name: report.status.name(),
        score: if is_marked { Some(report.out_of) } else { report.mark },
        max_score: report.mark.and(Some(report.out_of)),
        status: if is_marked { "passed" } else { "failed" },
        visibility: None,
        output: if is_marked {
            wording::starts_from(lang, report.out_of)
        } else {
            text::student(lang, report).join("\n")
        },
    });
    if report.mark.is_none() {
        tests.push(Test {
            name: "no-mark",
            score: None,
            max_score: None,
            status: "failed",
            visibility: Some("hidden"),
            output: wording::zero_is_no_mark(lang),
        });
    }
    let mut output = vec![wording::summary(lang, report)];
    output.extend(wording::why_suggested(lang, report));
    output.extend(report.set_aside.clone());
    let results = Results {
        score: report.mark.unwrap_or(Mark(0.0)),
        output: output.join("\n"),
        output_format: "text",
        test_output_format: "text",
        tests,
    };
    writeln!(out, "{}", serde_json::to_string_pretty(&results)?)
}

/// Whether `rule` gets a test. One that we could not check at all must not be shown as passed.
fn is_listed(report: &StudentReport, rule: Rule) -> bool {
    let is_unchecked = match rule {
        Rule::NoGame => true,
        Rule::MinesShown => report.untested.contains(&Rule::MineCount),
        _ => report.untestable.contains(&rule),
    };
    !is_unchecked || report.cost(rule).is_some()
}

/// The test that stands for one `rule`.
fn test(lang: Lang, report: &StudentReport, rule: Rule) -> Test {
    let faults = report.faults.iter().filter(|note| note.rule == rule);
    let mut lines: Vec<String> =
        faults.flat_map(|note| text::fault(lang, report, note, Reader::Teacher)).collect();
    let is_untested = report.untested.contains(&rule);
    let echo = report.echoes.iter().find(|(echo, _)| *echo == rule);
    if is_untested {
        lines.push(wording::not_tested(lang));
    }
    lines.extend(echo.map(|&(_, cause)| wording::charged_under(lang, cause)));
    let warnings = report.warnings.iter().filter(|note| note.rule == rule);
    lines.extend(warnings.map(|note| note.message.clone()));
    let cost = report.cost(rule);
    Test {
        name: rule.name(),
        score: Some(Mark(cost.map_or(0.0, |Mark(cost)| -cost))),
        max_score: Some(Mark(0.0)),
        status: if cost.is_some() || is_untested || echo.is_some() { "failed" } else { "passed" },
        visibility: None,
        output: lines.join("\n"),
    }
}
