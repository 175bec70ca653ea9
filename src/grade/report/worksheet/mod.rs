//! Filling in the teacher's own Moodle worksheet.

mod date;
mod matching;
mod read;

use std::collections::BTreeMap;
use std::io;

use matching::Submissions;
use read::Row;
pub use read::Worksheet;

use super::left_over::LeftOver;
use super::sheet::Sheet;
use super::wording;
use crate::console::text::harmless;
use crate::grade::assessment::Assessment;
use crate::grade::rubric::Rubric;
use crate::grade::submission::Student;

pub struct Filled {
    /// As Moodle reads it by default: in UTF-8, with commas.
    pub csv: Vec<u8>,
    pub left: Vec<(LeftOver, String)>,
    /// The place in the class of each submission whose rows were all filled.
    pub marked: Vec<usize>,
}

impl Worksheet {
    /// A student's assessment is `None` if the run stopped before it.
    pub fn fill(
        &self,
        class: &[(&Student, Option<&Assessment>)],
        rubric: &Rubric,
    ) -> io::Result<Filled> {
        let submissions =
            Submissions::new(class.iter().map(|(student, _)| *student).collect(), &self.rows);
        let mut is_filled: BTreeMap<usize, bool> = BTreeMap::new();
        let mut left = Vec::new();
        // The mark at the start is how Excel knows UTF-8.
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        writer.write_record(self.to_send(self.headings.clone()))?;
        for row in &self.rows {
            let found = submissions.of(row);
            let cells = self.fill_row(row, found.map(|index| class[index]), rubric, &mut left);
            if let Some(index) = found {
                *is_filled.entry(index).or_insert(true) &= cells.is_some();
            }
            // The download has lost a comment's links, and the import would put that in its place.
            let is_blank = !self.has_a_grade(row) && !self.has_a_comment(row);
            if let Some(cells) = cells.or_else(|| is_blank.then(|| row.cells.clone())) {
                writer.write_record(self.to_send(cells))?;
            }
        }
        let mut marked = Vec::new();
        for (index, (student, _)) in class.iter().enumerate() {
            let is_theirs = |row: &Row| submissions.of(row) == Some(index);
            let has_anothers_id = || {
                self.rows.iter().any(|row| student.id.as_ref() == Some(&row.id) && !is_theirs(row))
            };
            match is_filled.get(&index) {
                None => left.push((LeftOver::NoRow, who(&student.name, student.id.as_deref()))),
                Some(false) => {}
                Some(true) => {
                    marked.push(index);
                    left.extend(has_anothers_id().then(|| {
                        (LeftOver::SharedNumber, who(&student.name, student.id.as_deref()))
                    }));
                }
            }
        }
        Ok(Filled { csv: writer.into_inner().map_err(|error| error.into_error())?, left, marked })
    }

    /// The row with its mark, if it gets one. What the teacher should know of it goes to `left`.
    fn fill_row(
        &self,
        row: &Row,
        submission: Option<(&Student, Option<&Assessment>)>,
        rubric: &Rubric,
        left: &mut Vec<(LeftOver, String)>,
    ) -> Option<Vec<String>> {
        let who = who(row.name.as_deref().unwrap_or("-"), Some(&row.id));
        let mut note = |kind, detail: &str| left.push((kind, format!("{who}{detail}")));
        match submission {
            _ if self.has_a_grade(row) => note(LeftOver::Graded, ""),
            None => note(LeftOver::NoSubmission, ""),
            Some(_) if row.is_locked => note(LeftOver::Locked, ""),
            Some((_, None)) => {}
            Some((student, Some(assessment))) => {
                let sheet = Sheet::new(self.lang, student, assessment, &rubric.out_of(row.maximum));
                let cells = self.with_the_mark(row, &sheet);
                let remarks = [
                    (LeftOver::Late, row.is_late),
                    (LeftOver::Draft, row.is_a_draft),
                    (LeftOver::Commented, cells.is_some() && self.has_a_comment(row)),
                ];
                remarks
                    .into_iter()
                    .filter(|(_, holds)| *holds)
                    .for_each(|(kind, _)| note(kind, ""));
                if cells.is_none() {
                    note(LeftOver::NoMark, &format!(": {}", wording::causes(self.lang, &sheet)));
                }
                return cells;
            }
        }
        None
    }

    fn has_a_grade(&self, row: &Row) -> bool {
        !row.cells[self.grade_column].trim().is_empty()
    }

    fn has_a_comment(&self, row: &Row) -> bool {
        self.comment_column.is_some_and(|column| !row.cells[column].trim().is_empty())
    }

    /// To PHP a backslash escapes a quote, and one such would void the whole upload. So none is sent,
    /// and nor is the online text, which is a student's own.
    fn to_send(&self, cells: Vec<String>) -> impl Iterator<Item = String> {
        let cells = cells
            .into_iter()
            .enumerate()
            .filter(|&(column, _)| Some(column) != self.online_text_column);
        cells.map(|(column, cell)| match cell.replace('\\', "&#92;") {
            // Moodle reads the comment back, and a teacher's list starts with a dash.
            cell if Some(column) == self.comment_column && cell.starts_with('-') => cell,
            cell => no_formula(&cell),
        })
    }

    /// Our comment goes after any that is there.
    fn with_the_mark(&self, row: &Row, sheet: &Sheet) -> Option<Vec<String>> {
        let mut cells = row.cells.clone();
        cells[self.grade_column] = wording::mark(self.lang, sheet.mark?);
        if let Some(column) = self.comment_column {
            for line in wording::in_short(self.lang, sheet) {
                cells[column] += &format!("<p>{}</p>", html(&line));
            }
        }
        Some(cells)
    }
}

fn who(name: &str, id: Option<&str>) -> String {
    harmless(&id.map_or(name.into(), |id| format!("{name} ({id})")))
}

/// Moodle's reader of CSV drops a backslash. A spreadsheet that splits at `;` could start a cell
/// after any entity, so nothing that starts a formula is left either.
fn html(text: &str) -> String {
    let mut html = String::new();
    for c in text.chars() {
        match c {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            '\\' | '\'' | '=' | '+' | '@' => html += &format!("&#{};", u32::from(c)),
            '-' if html.trim_end().ends_with(';') => html += "&#45;",
            _ => html.push(c),
        }
    }
    html
}

/// A student chooses their own name. Moodle's `-` for no date, and a telephone
/// number, are no formula.
fn no_formula(cell: &str) -> String {
    let is_formula = match cell.trim_start().chars().next() {
        Some('=' | '@') => true,
        Some('+' | '-') => cell.contains(|c: char| !c.is_ascii_digit() && !"+-(),. ".contains(c)),
        _ => false,
    };
    if is_formula { format!("'{cell}") } else { cell.into() }
}
