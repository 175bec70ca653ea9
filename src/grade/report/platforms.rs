//! One student's result, for the platforms that run the grader themselves.

use std::io::{self, Write};

use serde::Serialize;

use super::sheet::{Sheet, Status};
use super::{text, wording};
use crate::check::{Reach, Rule};
use crate::console::Lang;
use crate::grade::rubric::Mark;

/// VPL's marks hold `:=>>`, so no other text may. A comment that starts with `>` keeps its spacing.
/// With no grade line, VPL proposes no mark.
pub fn vpl(out: &mut dyn Write, lang: Lang, sheet: &Sheet) -> io::Result<()> {
    for line in text::student(lang, sheet) {
        let line = line.replace(":=>>", ":=> >").replace("<|--", "<| --").replace("--|>", "-- |>");
        writeln!(out, "Comment :=>>> {}", line.strip_prefix("  > ").unwrap_or(&line))?;
    }
    sheet.mark.map_or(Ok(()), |mark| writeln!(out, "Grade :=>> {mark}"))
}

#[derive(Serialize)]
struct Results {
    score: Mark,
    output: String,
    /// Both are "text", so that nothing is read as HTML.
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

/// The tests add up to the score: each rule takes off its cost, and the last test gives the rest.
///
/// Gradescope requires a score. With no mark we give 0 and add a hidden test, because a student
/// sees no total while any test is hidden.
pub fn gradescope(out: &mut dyn Write, lang: Lang, sheet: &Sheet) -> io::Result<()> {
    let is_marked = sheet.status == Status::Marked;
    let mut tests = Vec::new();
    if is_marked {
        let rules = Rule::all(Reach::Costed).filter(|&rule| is_listed(sheet, rule));
        tests.extend(rules.map(|rule| test(lang, sheet, rule)));
    }
    tests.push(Test {
        name: sheet.status.name(),
        score: if is_marked { Some(sheet.out_of) } else { sheet.mark },
        max_score: sheet.mark.and(Some(sheet.out_of)),
        status: if is_marked { "passed" } else { "failed" },
        visibility: None,
        output: if is_marked {
            wording::starts_from(lang, sheet.out_of)
        } else {
            text::student(lang, sheet).join("\n")
        },
    });
    if sheet.mark.is_none() {
        tests.push(Test {
            name: "no-mark",
            score: None,
            max_score: None,
            status: "failed",
            visibility: Some("hidden"),
            output: wording::zero_is_no_mark(lang),
        });
    }
    let mut output = vec![wording::summary(lang, sheet)];
    output.extend(sheet.set_aside.clone());
    let results = Results {
        score: sheet.mark.unwrap_or(Mark(0.0)),
        output: output.join("\n"),
        output_format: "text",
        test_output_format: "text",
        tests,
    };
    writeln!(out, "{}", serde_json::to_string_pretty(&results)?)
}

/// Whether `rule` gets a test. One that we could not check at all must not be shown as passed.
fn is_listed(sheet: &Sheet, rule: Rule) -> bool {
    let is_unchecked = match rule {
        Rule::NoGame => true,
        Rule::MinesShown => sheet.untested.contains(&Rule::MineCount),
        _ => sheet.untestable.contains(&rule),
    };
    !is_unchecked || sheet.cost(rule).is_some()
}

fn test(lang: Lang, sheet: &Sheet, rule: Rule) -> Test {
    let faults = sheet.faults.iter().filter(|note| note.rule == rule);
    let mut lines: Vec<String> = faults.flat_map(|note| text::fault(lang, sheet, note)).collect();
    let is_untested = sheet.untested.contains(&rule);
    let echo = sheet.echoes.iter().find(|(echo, _)| *echo == rule);
    lines.extend(is_untested.then(|| wording::not_tested(lang)));
    lines.extend(echo.map(|&(_, cause)| wording::charged_under(lang, cause)));
    let warnings = sheet.warnings.iter().filter(|note| note.rule == rule);
    lines.extend(warnings.map(|note| note.message.clone()));
    let cost = sheet.cost(rule);
    Test {
        name: rule.name(),
        score: Some(Mark(cost.map_or(0.0, |Mark(cost)| -cost))),
        max_score: Some(Mark(0.0)),
        status: if cost.is_some() || is_untested || echo.is_some() { "failed" } else { "passed" },
        visibility: None,
        output: lines.join("\n"),
    }
}
