//! A line for each student, for a program or a spreadsheet to read.

use std::io::{self, Write};

use serde::Serialize;

use super::student_report::{Note, Status, StudentReport};
use super::wording;
use crate::check::Rule;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::rubric::Mark;

#[derive(Serialize)]
struct Json<'a> {
    program: String,
    ok: bool,
    score: Option<Mark>,
    games: usize,
    exercised: Vec<&'static str>,
    faults: Vec<NoteJson<'a>>,
    warnings: Vec<NoteJson<'a>>,
    status: Status,
    student: &'a str,
    id: Option<&'a str>,
    untested: Vec<&'static str>,
    suggested: Option<Mark>,
}

#[derive(Serialize)]
struct NoteJson<'a> {
    rule: &'static str,
    message: &'a str,
    game: Option<usize>,
    screen: &'a [String],
}

/// Writes one JSON object a line.
pub fn json(out: &mut dyn Write, reports: &[StudentReport]) -> io::Result<()> {
    for report in reports {
        let json = Json {
            program: report.program(),
            ok: report.is_ok,
            score: report.mark,
            suggested: report.suggested,
            games: report.games,
            exercised: report.exercised().map(Rule::name).collect(),
            untested: report.untested.iter().map(|rule| rule.name()).collect(),
            faults: report.faults.iter().map(note).collect(),
            warnings: report.warnings.iter().map(note).collect(),
            status: report.status,
            student: &report.student.name,
            id: report.student.id.as_deref(),
        };
        writeln!(out, "{}", serde_json::to_string(&json)?)?;
    }
    Ok(())
}

fn note(note: &Note) -> NoteJson<'_> {
    NoteJson {
        rule: note.rule.name(),
        message: &note.message,
        game: note.game,
        screen: &note.screen,
    }
}

/// Writes a CSV table for programs to read.
pub fn csv(out: &mut dyn Write, reports: &[StudentReport]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "program",
        "score",
        "ok",
        "faults",
        "untested",
        "warnings",
        "status",
        "suggested",
    ])?;
    for report in reports {
        writer.write_record([
            no_formula(&report.program()),
            report.mark.map_or(String::new(), |mark| mark.to_string()),
            report.is_ok.to_string(),
            wording::names(&report.broken()),
            wording::names(&report.untested),
            report.warnings.len().to_string(),
            report.status.name().into(),
            report.suggested.map_or(String::new(), |mark| mark.to_string()),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// Writes a CSV table for a Brazilian spreadsheet. The `reports` must be in Portuguese. The
/// byte-order mark is how Excel knows UTF-8.
pub fn brazilian_csv(out: &mut dyn Write, reports: &[StudentReport]) -> io::Result<()> {
    let lang = Lang::PT.accented();
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(b';').terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    writer.write_record(["aluno", "id", "nota", "situacao", "erros"])?;
    for report in reports {
        let mut remarks = vec![wording::causes(lang, report)];
        remarks.extend(report.set_aside.clone());
        writer.write_record([
            no_formula(&report.student.name),
            report.student.id.clone().unwrap_or_default(),
            report.mark.map_or(String::new(), |mark| wording::mark(lang, mark)),
            wording::status(lang, report.status),
            no_formula(remarks.join(". ").trim_start_matches(". ")),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// Puts `'` before whatever a spreadsheet would take for a formula, whether it splits cells at `;`
/// or at `,`.
fn no_formula(name: &str) -> String {
    let mut text = String::new();
    for cell in harmless(name).split_inclusive([';', ',']) {
        if cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text += cell;
    }
    text
}
