//! Filling in the teacher's own Moodle worksheet.

mod comment;
mod date;
mod matching;
mod read;

use std::collections::BTreeMap;
use std::io;

use matching::Submissions;
use read::Row;
pub use read::Worksheet;

use super::notices::Notice;
use super::student_report::StudentReport;
use super::wording;
use crate::console::lang::decimal;
use crate::console::text::harmless;
use crate::grade::assessment::Assessment;
use crate::grade::rubric::{Mark, Rubric};
use crate::grade::submission::Student;

/// Moodle's import skips a mark of 0. It takes this one, and shows it as 0.
const ALMOST_ZERO: &str = "0.00001";

/// A worksheet with our marks in it.
pub struct Filled {
    /// The file to upload, as Moodle reads it by default: in UTF-8, with commas.
    pub csv: Vec<u8>,
    /// What the teacher should know, each with the student that it is about.
    pub notices: Vec<(Notice, String)>,
    /// How many rows got a mark from us.
    pub new_marks: usize,
    /// For each submission that has rows, by its place in the class: the mark that all those rows
    /// will have after the upload, if they agree.
    pub marks: BTreeMap<usize, Option<Mark>>,
}

impl Worksheet {
    /// Fills in the marks of a `class`. A student's assessment is `None` if the run stopped before
    /// them.
    pub fn fill(
        &self,
        class: &[(&Student, Option<&Assessment>)],
        rubric: &Rubric,
    ) -> io::Result<Filled> {
        let submissions =
            Submissions::new(class.iter().map(|(student, _)| *student).collect(), &self.rows);
        let mut marks = BTreeMap::new();
        // The submission of each row that we fill.
        let mut filled = Vec::new();
        let mut notices = Vec::new();
        // The byte-order mark is how Excel knows UTF-8.
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        writer.write_record(self.to_send(self.headings.clone()))?;
        for row in &self.rows {
            let found = submissions.of(row);
            let cells = self.fill_row(row, found.map(|index| class[index]), rubric, &mut notices);
            if let Some(index) = found {
                let mark = Mark::parse(&cells.as_ref().unwrap_or(&row.cells)[self.grade_column]);
                if *marks.entry(index).or_insert(mark) != mark {
                    marks.insert(index, None);
                }
                if cells.is_some() {
                    filled.push(index);
                }
            }
            // The download has lost a comment's links, and the import would put that in its place.
            let is_blank = !self.has_a_grade(row) && !self.has_a_comment(row);
            if let Some(cells) = cells.or_else(|| is_blank.then(|| row.cells.clone())) {
                writer.write_record(self.to_send(cells))?;
            }
        }
        for (index, (student, _)) in class.iter().enumerate() {
            let has_anothers_id = self.rows.iter().any(|row| {
                student.id.as_ref() == Some(&row.id) && submissions.of(row) != Some(index)
            });
            let kind = match marks.get(&index) {
                None => Notice::NoRow,
                Some(None) if filled.contains(&index) => Notice::HeldBack,
                Some(Some(_)) if has_anothers_id => Notice::SharedNumber,
                Some(_) => continue,
            };
            notices.push((kind, who(&student.name, student.id.as_deref())));
        }
        let csv = writer.into_inner().map_err(|error| error.into_error())?;
        Ok(Filled { csv, notices, new_marks: filled.len(), marks })
    }

    /// The cells of `row` with its mark, if it gets one. What the teacher should know of it is
    /// added to `notices`.
    fn fill_row(
        &self,
        row: &Row,
        submission: Option<(&Student, Option<&Assessment>)>,
        rubric: &Rubric,
        notices: &mut Vec<(Notice, String)>,
    ) -> Option<Vec<String>> {
        let who = who(row.name.as_deref().unwrap_or("-"), Some(&row.id));
        let mut note = |kind, detail: &str| notices.push((kind, format!("{who}{detail}")));
        match submission {
            _ if self.has_a_grade(row) && row.is_a_follow_up => note(Notice::FollowUp, ""),
            _ if self.has_a_grade(row) => note(Notice::Graded, ""),
            None => note(Notice::NoSubmission, ""),
            Some(_) if row.is_locked => note(Notice::Locked, ""),
            Some((_, None)) => {}
            Some((student, Some(assessment))) => {
                let report =
                    StudentReport::new(self.lang, student, assessment, &rubric.out_of(row.maximum));
                let cells = self.with_the_mark(row, &report);
                if row.is_late {
                    note(Notice::Late, "");
                }
                if row.is_a_draft {
                    note(Notice::Draft, "");
                }
                if cells.is_some()
                    && self
                        .comment_column
                        .is_some_and(|column| comment::is_the_teachers(&row.cells[column]))
                {
                    note(Notice::Commented, "");
                }
                if let Some(files) = &report.set_aside {
                    note(Notice::SetAside, &format!(": {files}"));
                }
                let causes = format!(": {}", wording::causes(self.lang, &report));
                match (report.mark, report.suggested) {
                    (None, None) => note(Notice::NoMark, &causes),
                    (None, Some(_)) => note(Notice::Suggested, &causes),
                    (Some(_), Some(_)) => note(Notice::Provisional, &causes),
                    (Some(_), None) => {}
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

    /// The `cells` as they are safe to upload. To PHP a backslash escapes a quote, and one of those
    /// would void the whole upload. So none is sent, and nor is the online text, which is a
    /// student's own.
    fn to_send(&self, cells: Vec<String>) -> impl Iterator<Item = String> {
        let cells = cells
            .into_iter()
            .enumerate()
            .filter(|&(column, _)| Some(column) != self.online_text_column);
        cells.map(|(_, cell)| no_formula(&cell.replace('\\', "&#92;")))
    }

    /// The cells of `row` with our mark and comment, or `None` if there is no mark.
    fn with_the_mark(&self, row: &Row, report: &StudentReport) -> Option<Vec<String>> {
        let mut cells = row.cells.clone();
        cells[self.grade_column] = match report.mark? {
            Mark(0.0) => decimal(self.lang, ALMOST_ZERO.into()),
            mark => wording::mark(self.lang, mark),
        };
        if let Some(column) = self.comment_column {
            cells[column] = comment::updated(&cells[column], &wording::in_short(self.lang, report));
        }
        Some(cells)
    }
}

/// A student's name and number, for a notice.
fn who(name: &str, id: Option<&str>) -> String {
    harmless(&id.map_or(name.into(), |id| format!("{name} ({id})")))
}

/// Puts `'` before a `cell` that a spreadsheet would take for a formula, since students choose
/// their own names. Moodle's `-` for no date, and a telephone number, are left alone.
fn no_formula(cell: &str) -> String {
    let is_formula = match cell.trim_start().chars().next() {
        Some('=' | '@') => true,
        Some('+' | '-') => cell.contains(|c: char| !c.is_ascii_digit() && !"+-(),. ".contains(c)),
        _ => false,
    };
    if is_formula { format!("'{cell}") } else { cell.into() }
}
