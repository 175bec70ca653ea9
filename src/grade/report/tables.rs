//! A line for each student, for a program or a spreadsheet to read.

use std::io::{self, Write};

use serde::Serialize;

use super::sheet::{Note, Sheet, Status};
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
}

#[derive(Serialize)]
struct NoteJson<'a> {
    rule: &'static str,
    message: &'a str,
    game: Option<usize>,
    screen: &'a [String],
}

pub fn json(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    for sheet in sheets {
        let json = Json {
            program: sheet.program(),
            ok: sheet.is_ok,
            score: sheet.mark,
            games: sheet.games,
            exercised: sheet.exercised().map(Rule::name).collect(),
            untested: sheet.untested.iter().map(|rule| rule.name()).collect(),
            faults: sheet.faults.iter().map(note).collect(),
            warnings: sheet.warnings.iter().map(note).collect(),
            status: sheet.status,
            student: &sheet.student.name,
            id: sheet.student.id.as_deref(),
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

pub fn csv(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["program", "score", "ok", "faults", "untested", "warnings", "status"])?;
    for sheet in sheets {
        writer.write_record([
            no_formula(&sheet.program()),
            sheet.mark.map_or(String::new(), |mark| mark.to_string()),
            sheet.is_ok.to_string(),
            wording::names(&sheet.broken()),
            wording::names(&sheet.untested),
            sheet.warnings.len().to_string(),
            sheet.status.name().into(),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// The mark at the start is how Excel knows UTF-8. The `sheets` must be in Portuguese.
pub fn brazilian_csv(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    let lang = Lang::PT.accented();
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(b';').terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    writer.write_record(["aluno", "id", "nota", "situacao", "erros"])?;
    for sheet in sheets {
        let mut remarks = vec![wording::causes(lang, sheet)];
        remarks.extend(sheet.set_aside.clone());
        writer.write_record([
            no_formula(&sheet.student.name),
            sheet.student.id.clone().unwrap_or_default(),
            sheet.mark.map_or(String::new(), |mark| wording::mark(lang, mark)),
            wording::status(lang, sheet.status),
            no_formula(remarks.join(". ").trim_start_matches(". ")),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// Puts `'` before whatever a spreadsheet would take for a formula. It may split at `;` or at `,`.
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
