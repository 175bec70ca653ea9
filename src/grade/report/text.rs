//! The reports that a person reads: one student's faults, or a line for each of a class.

use std::collections::BTreeMap;

use super::student_report::{Note, Status, StudentReport};
use super::wording;
use crate::check::Rule;
use crate::console::Lang;
use crate::console::text::wrapped;

/// Who a report is written for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Whoever ran the grader. Rules go by the names that `--cost` takes.
    Teacher,
    /// A student, in a feedback file. Rules go by their titles, and a mark that is only suggested
    /// is not shown.
    Student,
}

impl Reader {
    fn name_of(self, lang: Lang, rule: Rule) -> String {
        match self {
            Self::Teacher => format!("[{}]", rule.name()),
            Self::Student => format!("[{}]", rule.title(lang)),
        }
    }
}

/// One student's report: the details, and then a summary line.
pub fn student(lang: Lang, report: &StudentReport) -> Vec<String> {
    let mut lines = details(lang, report, Reader::Teacher);
    lines.extend(paragraph(&format!("{}: {}", report.title(), wording::summary(lang, report))));
    lines
}

/// One student's report for whoever ran the grader, who also gets any advice.
pub fn one_program(lang: Lang, report: &StudentReport) -> Vec<String> {
    let mut lines = student(lang, report);
    lines.extend(report.advice.iter().flat_map(|advice| paragraph(advice)));
    lines
}

/// A student's faults and warnings, and what could not be tested.
pub fn details(lang: Lang, report: &StudentReport, reader: Reader) -> Vec<String> {
    let mut lines = Vec::new();
    for note in &report.faults {
        lines.extend(fault(lang, report, note, reader));
        lines.push(String::new());
    }
    for note in &report.warnings {
        let rule = reader.name_of(lang, note.rule);
        lines.extend(paragraph(&format!("{} {rule}: {}", wording::warning(lang), note.message)));
    }
    for remark in [wording::untested(lang, report), wording::why_suggested(lang, report)] {
        lines.extend(remark.iter().flat_map(|text| paragraph(text)));
    }
    lines
}

/// One fault, with its screen and its cost.
pub fn fault(lang: Lang, report: &StudentReport, note: &Note, reader: Reader) -> Vec<String> {
    let heading = wording::heading(lang, note.is_a_reason && report.mark.is_none());
    let rule = reader.name_of(lang, note.rule);
    let mut lines = paragraph(&format!("{heading} {rule}: {}", note.message));
    lines.extend(note.setting.iter().flat_map(|line| paragraph(&format!("  {line}"))));
    // A frame is shown beside the one that was expected.
    if note.rule != Rule::Frame || note.comparison.is_empty() {
        lines.extend(note.screen.iter().map(|line| format!("  > {line}")));
    }
    lines.extend(note.comparison.iter().map(|line| format!("  {line}")));
    let shows_costs = report.mark.is_some() || reader == Reader::Teacher;
    if shows_costs && let Some(cost) = report.cost(note.rule) {
        let first = report.faults.iter().find(|other| other.rule == note.rule);
        let is_first = first.is_some_and(|first| std::ptr::eq(first, note));
        lines.push(if is_first {
            wording::costs(lang, cost, &rule)
        } else {
            wording::same_cause(lang)
        });
    }
    lines
}

fn paragraph(text: &str) -> Vec<String> {
    wrapped(text).lines().map(String::from).collect()
}

/// A class's report: a line for each student, the totals, and the commonest faults.
pub fn class(lang: Lang, reports: &[StudentReport]) -> Vec<String> {
    /// Longer names than this push their own mark to the right, and no one else's.
    const MAX_NAME_COLUMNS: usize = 40;
    let widths = reports.iter().map(|report| report.title().chars().count());
    let width = widths.max().unwrap_or(0).min(MAX_NAME_COLUMNS);
    let mut lines: Vec<String> = reports.iter().map(|report| row(lang, report, width)).collect();
    let marked: Vec<&StudentReport> =
        reports.iter().filter(|report| report.mark.is_some()).collect();
    lines.push(String::new());
    lines.push(wording::class_totals(lang, &marked, reports.len()));

    let mut counts: BTreeMap<Rule, usize> = BTreeMap::new();
    for rule in marked.iter().flat_map(|report| report.broken()) {
        *counts.entry(rule).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if !counts.is_empty() {
        lines.push(wrapped(&wording::commonest(lang, &counts)));
    }
    if reports.iter().any(|report| !report.is_ok) {
        lines.push(wording::for_details(lang));
    }
    lines
}

fn row(lang: Lang, report: &StudentReport, width: usize) -> String {
    let status = wording::status(lang, report.status);
    let mark = report.mark.map_or("-".into(), |mark| wording::mark(lang, mark));
    let detail = match report.status {
        Status::Marked if report.is_ok => {
            "OK".to_owned() + &wording::untested_in_short(lang, report)
        }
        Status::Marked if report.suggested.is_some() => wording::causes(lang, report),
        Status::Marked => {
            wording::names(&report.broken()) + &wording::untested_in_short(lang, report)
        }
        _ => format!("{status}: {}", wording::causes(lang, report)),
    };
    let mut row = format!("{:width$}  {mark:>3}  {detail}", report.title());
    if let Some(files) = &report.set_aside {
        row += &format!("\n{}", wrapped(&format!("  {files}")));
    }
    row
}
