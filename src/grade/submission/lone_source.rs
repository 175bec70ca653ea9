//! Copying the files that a lone source needs. Its folder may hold anything, such as the class's
//! marks, so only the code that it names is copied.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::copy::Files;
use super::source_file::{self, Language, MAX_SOURCE_BYTES, SourceFile};
use crate::grade::error::GradeError;

/// Adds the headers, modules or classes that `source` needs, and those that they need. None comes
/// from the other students' work, which is among the `given` paths.
pub fn add_what_is_needed(
    files: &mut Files,
    source: &Path,
    given: &BTreeSet<PathBuf>,
) -> Result<(), GradeError> {
    let source = source.canonicalize()?;
    let folder = source.parent().expect("a file is in a folder");
    let mut waiting = Vec::from_iter(files.lone.clone());
    while let Some(place) = waiting.pop() {
        for need in needs(&place, &text_of(&files.folder.join(&place))) {
            let Some(need) = inside(&place.with_file_name(need)) else { continue };
            let path = folder.join(&need);
            // Only a plain path with no link on the way is its own canonical form.
            let is_plain = path.is_file() && path.canonicalize().is_ok_and(|real| real == path);
            if is_plain
                && !files.places.contains(&need)
                && !is_another_program(&path, folder, given)
            {
                files.add_file(&path, &need)?;
                waiting.push(need);
            }
        }
    }
    Ok(())
}

/// The files that the source at `place` may need, as paths from its own folder. All are code in its
/// own language.
fn needs(place: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    let Some(code) = SourceFile::new(place, bytes) else {
        // Any other language is taken to name its modules as Node does: "./board" or "./board.js".
        let text = String::from_utf8_lossy(bytes);
        let names = text.split(['"', '\'']).filter(|text| text.starts_with("./"));
        let ending = place.extension();
        return names.filter_map(|name| Some(Path::new(name).with_extension(ending?))).collect();
    };
    let mut needs = Vec::from_iter(code.needs);
    if source_file::is_header(place) {
        let name = Path::new(place.file_name().unwrap_or_default());
        needs.extend(["c", "cpp", "cc"].map(|ending| name.with_extension(ending)));
    }
    needs.retain(|need| {
        Language::of(need).is_some_and(|language| language.links_with(code.language))
    });
    needs
}

/// Whether the file at `path` is someone else's work: it was `given` itself, or is C with its own
/// `main`.
fn is_another_program(path: &Path, folder: &Path, given: &BTreeSet<PathBuf>) -> bool {
    // `turma/*` names a shared header too, and that is no one's program.
    let named = path.ancestors().skip(source_file::is_header(path).into());
    let is_given = named.take_while(|part| *part != folder).any(|part| given.contains(part));
    let is_c = Language::of(path).is_some_and(|language| language <= Language::Cpp);
    is_given || (is_c && SourceFile::new(path, &text_of(path)).is_some_and(|code| code.has_main()))
}

/// A relative path without its `.` and `..`, or `None` if it leaves the folder.
fn inside(place: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in place.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

/// The bytes of a file, or none if it is too large to be a source.
fn text_of(path: &Path) -> Vec<u8> {
    let is_small = path.metadata().is_ok_and(|file| file.len() <= MAX_SOURCE_BYTES);
    if is_small { fs::read(path).unwrap_or_default() } else { Vec::new() }
}
