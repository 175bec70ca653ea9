//! Recognising a whole class as VPL or Canvas downloads it. We do not read those, and must not
//! take one for a single student's work.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The name of the platform whose download has these files, if they are of several students.
pub fn of_a_class(places: &[PathBuf]) -> Option<&'static str> {
    let has_several = |student_of: fn(&Path) -> Option<String>| {
        places.iter().filter_map(|place| student_of(place)).collect::<BTreeSet<_>>().len() > 1
    };
    if has_several(vpl_student) {
        Some("VPL")
    } else if has_several(canvas_student) {
        Some("Canvas")
    } else {
        None
    }
}

/// VPL gives each student a folder, with one such as `2026-12-30-05-02-11` for each version.
fn vpl_student(place: &Path) -> Option<String> {
    let is_dated = |folder: &&Path| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.split('-').count() == 6 && name.split('-').all(is_a_number)
    };
    let student = place.ancestors().find(is_dated)?.parent()?;
    Some(student.to_string_lossy().into())
}

/// Canvas renames each file to `STUDENT_USERID_FILEID_NAME`, with `LATE` after a late student.
fn canvas_student(place: &Path) -> Option<String> {
    let name = place.file_name()?.to_string_lossy();
    let parts: Vec<&str> = name.split('_').filter(|part| *part != "LATE").collect();
    match parts[..] {
        [student, user, file, _, ..] if is_a_number(user) && is_a_number(file) => {
            Some(student.into())
        }
        _ => None,
    }
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
