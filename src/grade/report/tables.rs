//! A line for each student, for a program or a spreadsheet to read.

use std::io::{self, Write};

use serde::Serialize;

use super::sheet::{Note, Sheet, Status};
use super::wording;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::rubric::Mark;

#[derive(Serialize)]
struct Json<'a> {
    program: String,
    ok: bool,
    score: Mark,
    games: usize,
    exercised: Vec<&'static str>,
    faults: Vec<NoteJson<'a>>,
    warnings: Vec<NoteJson<'a>>,
    status: Status,
    student: &'a str,
    id: Option<&'a str>,
}

#[derive(Serialize)]
struct NoteJson<'a> {
    rule: &'static str,
    message: &'a str,
    screen: &'a [String],
}

pub fn json(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    for sheet in sheets {
        let json = Json {
            program: sheet.program(),
            ok: sheet.is_ok,
            score: sheet.mark,
            games: sheet.games,
            exercised: sheet.exercised.iter().map(|rule| rule.name()).collect(),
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
    NoteJson { rule: note.rule.name(), message: &note.message, screen: &note.screen }
}

pub fn csv(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["program", "score", "ok", "faults", "untested", "warnings", "status"])?;
    for sheet in sheets {
        writer.write_record([
            no_formula(&sheet.program()),
            sheet.mark.to_string(),
            sheet.is_ok.to_string(),
            wording::names(&sheet.broken()),
            wording::names(&sheet.untested()),
            sheet.warnings.len().to_string(),
            sheet.status.name().into(),
        ])?;
    }
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// The mark at the start is how Excel knows UTF-8. The `sheets` must be in Portuguese.
pub fn brazilian_csv(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    let lang = Lang::PtAccented;
    // Text is always quoted, so that a spreadsheet that also splits at commas keeps it whole.
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    write!(out, "\u{feff}aluno;id;nota;situacao;erros\r\n")?;
    for sheet in sheets {
        let name = quoted(&no_formula(&sheet.student.name));
        let id = sheet.student.id.as_deref().unwrap_or_default();
        let mark = if sheet.status == Status::ByHand {
            String::new()
        } else {
            wording::mark(lang, sheet.mark)
        };
        let status = wording::status(lang, sheet.status);
        let faults = quoted(&no_formula(&wording::faults_in_portuguese(sheet)));
        write!(out, "{name};{id};{mark};{status};{faults}\r\n")?;
    }
    Ok(())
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
