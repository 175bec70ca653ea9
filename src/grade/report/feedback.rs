//! The files that a run leaves: a text for each student, and a transcript for each game.

use super::output_dir::Batch;
use super::student_report::StudentReport;
use super::text::{self, Reader};
use super::wording;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::rubric::Mark;
use crate::grade::submission::Student;

const NAME: &str = "devolutiva.txt";

pub fn is_feedback(name: &str) -> bool {
    name.ends_with(NAME)
}

/// A student's feedback file, named so that Moodle's upload of feedback files takes it. The
/// `report` must be in `lang`.
pub fn feedback<'a>(lang: Lang, report: &StudentReport<'a>) -> Batch<'a> {
    let student = report.student;
    let text = format!(
        "campo-minado: {}\n{}\n\n{}",
        harmless(&student.name),
        wording::for_the_student(lang, report),
        text::details(lang, report, Reader::Student).join("\n")
    );
    Batch { texts: vec![text], ..earlier_feedback(student, None) }
}

/// No new file for `student`. One from an earlier run stays only if it gives this `mark`.
pub fn earlier_feedback(student: &Student, mark: Option<Mark>) -> Batch<'_> {
    Batch {
        student,
        texts: Vec::new(),
        name: Box::new(|copy, _| file_name(student, copy + 1)),
        keeps: Box::new(move |text| mark.is_some() && mark_in(text) == mark),
    }
}

/// The mark that a feedback file gives on its second line, as in `Nota: 7,5/10`.
fn mark_in(feedback: &str) -> Option<Mark> {
    let (start, _) = feedback.lines().nth(1)?.split_once('/')?;
    Mark::parse(start.rsplit(' ').next()?)
}

/// The kept games of the student at this `place` in the class, each named `PLACE-NAME-GAME.txt`.
/// With a number at each end, no two names clash.
pub fn transcripts<'a>(place: usize, student: &'a Student, games: &[String]) -> Batch<'a> {
    let file = student.path.file_name().unwrap_or_default().to_string_lossy();
    let file = fit_for_a_file(&file, "", '_');
    let name =
        Box::new(move |copy, game| format!("{:02}-{file}-{:02}.txt", place + copy, game + 1));
    Batch { student, texts: games.to_vec(), name, keeps: Box::new(|_| false) }
}

/// The name of a student's feedback file. `copy` counts from 1, and tells apart students of one
/// name.
///
/// Moodle splits a name at `_`, and wants the id second, then the plugin, and the file's name last.
/// It passes over a name that starts with `.` or `~`.
fn file_name(student: &Student, copy: usize) -> String {
    let name = fit_for_a_file(&student.name, " -.'", ' ');
    let name = name.trim_start_matches(['.', '-', ' ']);
    let name = if copy == 1 { name.to_owned() } else { format!("{name} {copy}") };
    match &student.id {
        Some(id) => format!("{name}_{id:.20}_assignsubmission_file_{NAME}"),
        None => format!("{name}-{NAME}"),
    }
}

pub fn is_a_transcript(name: &str) -> bool {
    let is_number = |part: &str| part.len() >= 2 && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = name.strip_suffix(".txt").unwrap_or_default().split('-').collect();
    matches!(parts[..], [place, _, game] if is_number(place) && is_number(game))
}

/// The start of a `name`, with `filler` in place of all but letters, digits and the `signs`.
fn fit_for_a_file(name: &str, signs: &str, filler: char) -> String {
    name.chars()
        .take(50)
        .map(|c| if c.is_alphanumeric() || signs.contains(c) { c } else { filler })
        .collect()
}
