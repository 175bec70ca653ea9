//! The reports that a person reads: one student's faults, or a line for each of a class.

use std::collections::BTreeMap;

use super::sheet::{Note, Sheet, Status};
use super::wording;
use crate::check::Rule;
use crate::console::Lang;
use crate::console::text::wrapped;

pub fn student(lang: Lang, sheet: &Sheet) -> Vec<String> {
    let mut lines = details(lang, sheet);
    lines.push(format!("{}: {}", sheet.title(), wording::summary(lang, sheet)));
    lines
}

/// The same for whoever ran the grader.
pub fn one_program(lang: Lang, sheet: &Sheet) -> Vec<String> {
    let mut lines = student(lang, sheet);
    lines.extend(sheet.advice.iter().flat_map(|advice| paragraph(advice)));
    lines
}

/// Its faults, its warnings, and what could not be tested.
pub fn details(lang: Lang, sheet: &Sheet) -> Vec<String> {
    let mut lines = Vec::new();
    for note in &sheet.faults {
        lines.extend(fault(lang, sheet, note));
        lines.push(String::new());
    }
    for note in &sheet.warnings {
        lines.extend(paragraph(&format!(
            "{} [{}]: {}",
            wording::warning(lang),
            note.rule.name(),
            note.message
        )));
    }
    lines.extend(wording::untested(lang, sheet).iter().flat_map(|text| paragraph(text)));
    lines
}

/// A fault with its screen and its cost.
pub fn fault(lang: Lang, sheet: &Sheet, note: &Note) -> Vec<String> {
    let heading =
        wording::heading(lang, sheet.mark.is_none() && std::ptr::eq(note, &sheet.faults[0]));
    let mut lines = paragraph(&format!("{heading} [{}]: {}", note.rule.name(), note.message));
    lines.extend(note.setting.iter().flat_map(|line| paragraph(&format!("  {line}"))));
    // A frame is shown beside the one that was expected.
    let screen =
        note.screen.iter().filter(|_| note.rule != Rule::Frame || note.comparison.is_empty());
    lines.extend(screen.map(|line| format!("  > {line}")));
    lines.extend(note.comparison.iter().map(|line| format!("  {line}")));
    let first = sheet.faults.iter().find(|other| other.rule == note.rule);
    lines.extend(sheet.cost(note.rule).map(|cost| match first {
        Some(first) if !std::ptr::eq(first, note) => wording::same_cause(lang),
        _ => wording::costs(lang, cost, note.rule),
    }));
    lines
}

fn paragraph(text: &str) -> Vec<String> {
    wrapped(text).lines().map(String::from).collect()
}

/// A line for each student, and then the faults from the commonest down.
pub fn class(lang: Lang, sheets: &[Sheet]) -> Vec<String> {
    let width = sheets.iter().map(|sheet| sheet.title().chars().count()).max().unwrap_or(0).min(40);
    let mut lines: Vec<String> = sheets.iter().map(|sheet| row(lang, sheet, width)).collect();
    let marked: Vec<&Sheet> = sheets.iter().filter(|sheet| sheet.mark.is_some()).collect();
    lines.push(String::new());
    lines.push(wording::class_totals(lang, &marked, sheets.len()));

    let mut counts: BTreeMap<Rule, usize> = BTreeMap::new();
    marked
        .iter()
        .flat_map(|sheet| sheet.broken())
        .for_each(|rule| *counts.entry(rule).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if !counts.is_empty() {
        lines.push(wrapped(&wording::commonest(lang, &counts)));
    }
    if sheets.iter().any(|sheet| !sheet.is_ok) {
        lines.push(wording::for_details(lang));
    }
    lines
}

fn row(lang: Lang, sheet: &Sheet, width: usize) -> String {
    let status = wording::status(lang, sheet.status);
    let mark = sheet.mark.map_or("-".into(), |mark| wording::mark(lang, mark));
    let detail = match sheet.status {
        Status::Marked if sheet.is_ok => "OK".into(),
        Status::Marked => {
            wording::names(&sheet.broken()) + &wording::untested_in_short(lang, sheet)
        }
        _ => format!("{status}: {}", wording::causes(lang, sheet)),
    };
    let mut row = format!("{:width$}  {mark:>3}  {detail}", sheet.title());
    if let Some(files) = &sheet.set_aside {
        row += &format!("\n{}", wrapped(&format!("  {files}")));
    }
    row
}
