//! A text file for each student, named so that Moodle's upload of feedback files takes it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::sheet::Sheet;
use super::{text, wording};
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::submission::Student;
use crate::store;

/// How each of our files starts. No other file is ever replaced.
const START: &str = "campo-minado: ";
const NAME: &str = "devolutiva.txt";

/// The file for each student. It is an error if one would be among a student's files, or replace a
/// file that is not earlier feedback.
pub fn paths(folder: &Path, students: &[Student]) -> Result<Vec<PathBuf>> {
    let absolute = std::path::absolute(folder)?;
    let nearest =
        absolute.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
    for path in students.iter().flat_map(|student| &student.paths) {
        if path.canonicalize().is_ok_and(|path| nearest.starts_with(path)) {
            bail!(
                "{} is inside the submission {}: name another folder",
                folder.display(),
                path.display()
            );
        }
    }
    let mut names = BTreeSet::new();
    let mut paths = Vec::new();
    for student in students {
        // File systems that ignore letter case would take two such names for one.
        let name = (1..)
            .map(|copy| file_name(student, copy))
            .find(|name| names.insert(name.to_lowercase()));
        let path = folder.join(name.expect("the numbers do not end"));
        if path.symlink_metadata().is_ok() && !is_ours(&path) {
            bail!("{} exists, and is not earlier feedback: name another folder", path.display());
        }
        paths.push(path);
    }
    Ok(paths)
}

/// Whether a folder holds feedback and nothing else, so that `turma/*` does not make it a student.
pub fn is_all_feedback(folder: &Path) -> bool {
    fs::read_dir(folder)
        .is_ok_and(|mut entries| entries.all(|it| it.is_ok_and(|it| is_ours(&it.path()))))
}

/// Moodle splits a name at `_`, and wants the id second, then the plugin, and the file's name last.
/// It passes over a name that starts with `.` or `~`.
fn file_name(student: &Student, copy: usize) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || " -.'".contains(c) || ('\u{300}'..='\u{36f}').contains(&c);
    let name: String =
        student.name.chars().map(|c| if is_safe(c) { c } else { ' ' }).take(50).collect();
    let name = name.trim_start_matches(['.', '-', ' ']);
    let name = if copy == 1 { name.to_owned() } else { format!("{name} {copy}") };
    match &student.id {
        Some(id) => format!("{name}_{id}_assignsubmission_file_{NAME}"),
        None => format!("{name}-{NAME}"),
    }
}

fn is_ours(path: &Path) -> bool {
    let mut start = [0; START.len()];
    path.symlink_metadata().is_ok_and(|file| file.is_file())
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == START.as_bytes()
}

/// The `sheet` must be in `lang`.
pub fn write(path: &Path, lang: Lang, sheet: &Sheet) -> Result<()> {
    let mut lines = text::student(lang, sheet);
    lines.pop();
    let heading =
        format!("{START}{}\n{}", harmless(&sheet.student.name), wording::summary(lang, sheet));
    let whole = format!("{heading}\n\n{}", lines.join("\n"));
    let write = |out: &mut dyn io::Write| writeln!(out, "{}", whole.trim_end());
    store::write_atomically(path, write).with_context(|| path.display().to_string())
}
