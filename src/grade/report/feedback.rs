//! The files that a run leaves: a text for each student, and a transcript for each game.

use super::sealed::Batch;
use super::sheet::Sheet;
use super::{text, wording};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::submission::Student;

const NAME: &str = "devolutiva.txt";

pub fn is_feedback(name: &str) -> bool {
    name.ends_with(NAME)
}

/// A student's file, or none. It is named so that Moodle's upload of feedback files takes it. The
/// `sheet` must be in `lang`.
pub fn feedback<'a>(lang: Lang, student: &'a Student, sheet: Option<&Sheet>) -> Batch<'a> {
    let text = |sheet| {
        let heading = format!("campo-minado: {}", harmless(&student.name));
        format!(
            "{heading}\n{}\n\n{}",
            wording::for_the_student(lang, sheet),
            text::details(lang, sheet).join("\n")
        )
    };
    let name = Box::new(|copy, _| file_name(student, copy + 1));
    Batch { student, texts: sheet.into_iter().map(text).collect(), name }
}

/// The games of the student at this `place`, each as `PLACE-NAME-GAME.txt`. With numbers first and
/// last, none clash.
pub fn transcripts<'a>(place: usize, student: &'a Student, games: &[String]) -> Batch<'a> {
    let file = student.path.file_name().unwrap_or_default().to_string_lossy();
    let file = fit_for_a_file(&file, "", '_');
    let name =
        Box::new(move |copy, game| format!("{:02}-{file}-{:02}.txt", place + copy, game + 1));
    Batch { student, texts: games.to_vec(), name }
}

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

/// The start of a name, with `filler` for all but letters, digits and the `signs`.
fn fit_for_a_file(name: &str, signs: &str, filler: char) -> String {
    name.chars()
        .take(50)
        .map(|c| if c.is_alphanumeric() || signs.contains(c) { c } else { filler })
        .collect()
}
