//! The files that a run leaves: a text for each student, and a transcript for each game.

use std::collections::BTreeSet;

use super::sheet::Sheet;
use super::{text, wording};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::submission::Student;

const NAME: &str = "devolutiva.txt";

pub fn is_feedback(name: &str) -> bool {
    name.ends_with(NAME)
}

/// Each student's file, named so that Moodle's upload of feedback files takes it. The `sheets` must
/// be in `lang`.
pub fn feedback(lang: Lang, sheets: &[Sheet]) -> impl Iterator<Item = (String, String)> {
    let mut names = BTreeSet::new();
    sheets.iter().map(move |sheet| {
        // File systems that ignore letter case would take two such names for one.
        let mut copies = (1..).map(|copy| file_name(sheet.student, copy));
        let name =
            copies.find(|name| names.insert(name.to_lowercase())).expect("the numbers do not end");
        let heading = format!(
            "campo-minado: {}\n{}",
            harmless(&sheet.student.name),
            wording::summary(lang, sheet)
        );
        (name, format!("{heading}\n\n{}", text::details(lang, sheet).join("\n")))
    })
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

/// `PLACE-NAME-GAME.txt`, with numbers first and last, so that none clash.
pub fn transcript_name(place: usize, student: &Student, game: usize) -> String {
    let name = student.path.file_name().unwrap_or_default().to_string_lossy();
    format!("{place:02}-{}-{game:02}.txt", fit_for_a_file(&name, "", '_'))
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
