//! Filling in the teacher's own Moodle worksheet.

mod read;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use read::Row;
pub use read::Worksheet;

use super::sheet::Sheet;
use super::wording::{self, LeftOver};
use crate::console::text::{folded, harmless};
use crate::grade::assessment::Assessment;
use crate::grade::rubric::Rubric;
use crate::grade::submission::Student;

/// The same for any order, case or accents. Moodle drops some signs from the name of a file.
type Name = Vec<String>;

fn name(text: &str) -> Name {
    let text =
        folded(text).replace(|c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '_', "");
    let mut words: Name = text.replace('_', " ").split_whitespace().map(String::from).collect();
    words.sort();
    words
}

/// A group's name keeps all that Moodle keeps of it: "Turma 1 Grupo 2" is not "Turma 2 Grupo 1".
fn group_name(text: &str) -> Name {
    let kept = folded(text).replace(|c| "&<>\"`|':\\/".contains(c), "");
    kept.replace(['_', '*', '?'], " ").split_whitespace().map(String::from).collect()
}

/// Finds the submission of a row.
struct Submissions<'a> {
    students: Vec<&'a Student>,
    by_id: BTreeMap<&'a str, Vec<usize>>,
    by_group: BTreeMap<Name, Vec<usize>>,
}

impl<'a> Submissions<'a> {
    fn new(students: Vec<&'a Student>, rows: &[Row]) -> Self {
        let mut all = Self { students, by_id: BTreeMap::new(), by_group: BTreeMap::new() };
        for (index, student) in all.students.iter().enumerate().filter(|(_, it)| it.is_from_moodle)
        {
            all.by_id.entry(student.id.as_deref().unwrap_or_default()).or_default().push(index);
            all.by_group.entry(group_name(&student.name)).or_default().push(index);
        }
        // A download cannot tell "Grupo 1/2" from "Grupo 12".
        let mut seen = BTreeSet::new();
        for group in rows.iter().flat_map(|row| &row.group).collect::<BTreeSet<_>>() {
            if !seen.insert(group_name(group)) {
                all.by_group.remove(&group_name(group));
            }
        }
        all
    }

    /// A group's number may be some participant's too, so a number alone is never enough.
    fn of(&self, row: &Row) -> Option<usize> {
        let groups = row.group.as_deref().and_then(|group| self.by_group.get(&group_name(group)));
        if let Some(&[group]) = groups.map(Vec::as_slice) {
            return Some(group);
        }
        let is_the_participant = |&index: &usize| {
            let found = name(&self.students[index].name);
            let is_hidden = found == ["participante"] || found == ["participant"];
            is_hidden || row.name.as_deref().is_some_and(|wanted| name(wanted) == found)
        };
        self.by_id.get(&*row.id)?.iter().copied().find(is_the_participant)
    }
}

impl Worksheet {
    /// Writes it with the marks filled in, as Moodle reads it by default: in UTF-8, with commas.
    /// A student's assessment is `None` if the run stopped before it. Gives what is left to do.
    pub fn fill(
        &self,
        out: &mut dyn Write,
        class: &[(&Student, Option<&Assessment>)],
        rubric: &Rubric,
    ) -> io::Result<Vec<(LeftOver, String)>> {
        let submissions =
            Submissions::new(class.iter().map(|(student, _)| *student).collect(), &self.rows);
        let mut unused: BTreeSet<usize> = (0..class.len()).collect();
        let mut left = Vec::new();
        // The mark at the start is how Excel knows UTF-8.
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        writer.write_record(&self.headings)?;
        for row in &self.rows {
            let mut cells: Vec<String> = row.cells.iter().map(|cell| no_formula(cell)).collect();
            // Moodle reads the comment back, and a teacher's list starts with a dash.
            if let Some(column) = self.comment_column.filter(|&it| row.cells[it].starts_with('-')) {
                cells[column].clone_from(&row.cells[column]);
            }
            let found = submissions.of(row).inspect(|index| _ = unused.remove(index));
            let who = harmless(&format!("{} ({})", row.name.as_deref().unwrap_or("-"), row.id));
            match found.map(|index| class[index]) {
                _ if !cells[self.grade_column].trim().is_empty() => {
                    left.push((LeftOver::Graded, who))
                }
                None => left.push((LeftOver::NoSubmission, who)),
                Some(_) if row.is_locked => left.push((LeftOver::Locked, who)),
                Some((_, None)) => {}
                Some((student, Some(assessment))) => {
                    let sheet =
                        Sheet::new(self.lang, student, assessment, &rubric.out_of(row.maximum));
                    if !self.enter(&mut cells, &sheet) {
                        left.push((LeftOver::NoMark, format!("{who}: {}", sheet.faults[0].brief)));
                    }
                }
            }
            writer.write_record(cells)?;
        }
        for (student, _) in unused.into_iter().map(|index| class[index]) {
            let id = student.id.as_ref().map_or(String::new(), |id| format!(" ({id})"));
            left.push((LeftOver::NoRow, harmless(&format!("{}{id}", student.name))));
        }
        out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)?;
        Ok(left)
    }

    /// Says whether there was a mark to enter. Our comment goes after any that is there.
    fn enter(&self, cells: &mut [String], sheet: &Sheet) -> bool {
        let Some(mark) = sheet.mark else { return false };
        cells[self.grade_column] = wording::mark(self.lang, mark);
        if let Some(column) = self.comment_column {
            for line in wording::in_short(self.lang, sheet) {
                cells[column] += &format!("<p>{}</p>", html(&line));
            }
        }
        true
    }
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

/// A student chooses their own name and online text. Moodle's `-` for no date, and a telephone
/// number, are no formula.
fn no_formula(cell: &str) -> String {
    let is_formula = match cell.trim_start().chars().next() {
        Some('=' | '@') => true,
        Some('+' | '-') => cell.contains(|c: char| !c.is_ascii_digit() && !"+-(),. ".contains(c)),
        _ => false,
    };
    if is_formula { format!("'{cell}") } else { cell.into() }
}
