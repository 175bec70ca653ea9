//! From the paths on a command line to students, and to a copy of the files that each handed in.

mod archive;
mod copy;
mod lone_source;
mod moodle;
mod notebook;
mod other_platforms;
pub mod source_file;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use archive::{Archive, Entry};
pub use copy::{Files, MAX_BYTES, MAX_FILES, MAX_NESTING};
use moodle::Author;
use walkdir::WalkDir;

use super::error::GradeError;

/// One student or group, and where their submission is.
pub struct Student {
    pub name: String,
    /// Moodle's number for the student, or for the group.
    pub id: Option<String>,
    pub is_from_moodle: bool,
    /// The path that was given. For a class's zip, the student's place in it follows.
    pub path: PathBuf,
    /// The pieces of the submission. Moodle may give each file of one student an entry of its own.
    parts: Vec<Part>,
}

impl Student {
    /// The files and folders on disk that hold only this student's work.
    pub fn own_paths(&self) -> Vec<&Path> {
        let mut paths = Vec::new();
        for part in &self.parts {
            if let Part::OnDisk(path) = part {
                paths.push(&**path);
            }
        }
        paths
    }
}

enum Part {
    OnDisk(PathBuf),
    /// A file in the class's zip, with its place below the student's folder.
    Zipped(Arc<Mutex<Archive>>, Entry),
}

/// A command line that would give the class wrong marks.
#[derive(Debug, thiserror::Error)]
pub enum Misuse {
    #[error("{0} holds a whole class, and each argument is one student: grade {0}/* instead")]
    WholeClass(String),
    #[error(
        "{path} is a whole class from {platform}, and only Moodle's class zip is read: unpack it, \
         and name each student's latest work as an argument of its own"
    )]
    OtherPlatform { path: String, platform: &'static str },
    #[error("no student's work is among the arguments")]
    Nobody,
}

/// The students of a run. Each path is one student, unless Moodle's names show that it is many, or
/// that several paths are one.
#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    /// Each author's index among the students.
    places: BTreeMap<Author, usize>,
    /// Every path that was given, so that no student is lent another's file.
    given: BTreeSet<PathBuf>,
}

impl Class {
    /// Finds the students among the `paths` of a command line.
    pub fn of(paths: &[PathBuf]) -> Result<Self, Misuse> {
        let mut class = Self::default();
        for path in paths.iter().filter(|path| !path.file_name().is_some_and(is_litter)) {
            class.given.extend(path.canonicalize());
            let author = path.iter().rev().find_map(moodle::author);
            if author.is_none() {
                ensure_no_unread_class(path)?;
                if let Some((archive, entries)) = class_zip(path) {
                    class.add_zip(path, archive, entries);
                    continue;
                }
            }
            class.add(author, path.clone(), Part::OnDisk(path.clone()));
        }
        class.tell_apart();
        if class.students.is_empty() { Err(Misuse::Nobody) } else { Ok(class) }
    }

    /// Every path that was given as someone's work.
    pub fn paths(&self) -> Vec<&Path> {
        self.given.iter().map(PathBuf::as_path).collect()
    }

    /// Copies a student's files into `folder`, which must not exist.
    pub fn copy(&self, student: &Student, folder: &Path) -> Result<Files, GradeError> {
        let mut files = Files::new(folder)?;
        for part in &student.parts {
            match part {
                Part::OnDisk(path) => files.add_path(path)?,
                Part::Zipped(archive, entry) => {
                    let mut archive = archive.lock().expect("no reader panics");
                    files.add_entry(&mut archive, entry, &entry.place, &student.path)?;
                }
            }
        }
        if let [Part::OnDisk(path)] = &student.parts[..]
            && path.is_file()
            && !archive::is_zip(path)
            && moodle::author(path.file_name().unwrap_or_default()).is_none()
        {
            files.mend_names()?;
            files.lone = files.places.first().cloned();
            lone_source::add_what_is_needed(&mut files, path, &self.given)?;
        }
        files.open_archives()?;
        Ok(files)
    }

    fn add(&mut self, author: Option<Author>, path: PathBuf, part: Part) {
        let next = self.students.len();
        let place =
            author.clone().map_or(next, |author| *self.places.entry(author).or_insert(next));
        if place == next {
            let is_from_moodle = author.is_some();
            let Author { name, id } =
                author.unwrap_or_else(|| Author { name: own_name(&path), id: None });
            self.students.push(Student { name, id, is_from_moodle, path, parts: Vec::new() });
        }
        self.students[place].parts.push(part);
    }

    /// Adds the students in Moodle's zip of a class. Files that have no author, such as a teacher's
    /// note, are no one's work.
    fn add_zip(&mut self, path: &Path, archive: Archive, mut entries: Vec<Entry>) {
        let archive = Arc::new(Mutex::new(archive));
        entries.sort_by(|a, b| a.place.cmp(&b.place));
        for entry in entries.into_iter().filter(|entry| !entry.place.iter().any(is_litter)) {
            let mut names = entry.place.iter();
            let Some(own) = names.find(|name| moodle::author(name).is_some()) else { continue };
            let below = names.as_path();
            let place = if below.as_os_str().is_empty() {
                moodle::without_prefix(&entry.place)
            } else {
                below.into()
            };
            let part = Part::Zipped(Arc::clone(&archive), Entry { place, ..entry.clone() });
            self.add(moodle::author(own), path.join(own), part);
        }
    }

    /// Gives students who have the same name their whole paths instead, as those of `turma/*/ep3.c`
    /// need.
    fn tell_apart(&mut self) {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for student in &self.students {
            *counts.entry(student.name.clone()).or_default() += 1;
        }
        for student in self
            .students
            .iter_mut()
            .filter(|student| !student.is_from_moodle && counts[&student.name] > 1)
        {
            student.name = student.path.to_string_lossy().into_owned();
        }
    }
}

/// The number of the participant or group that a file of this name belongs to on Moodle.
pub fn moodle_id(file_name: &str) -> Option<String> {
    moodle::author(file_name.as_ref())?.id
}

/// Fails if `path` is a whole class that would be taken for one student.
fn ensure_no_unread_class(path: &Path) -> Result<(), Misuse> {
    let name = path.components().as_path().display().to_string();
    if holds_a_class(path) {
        return Err(Misuse::WholeClass(name));
    }
    match other_platforms::of_a_class(&places_in(path)) {
        Some(platform) => Err(Misuse::OtherPlatform { path: name, platform }),
        None => Ok(()),
    }
}

/// Opens the zip at `path` if it has Moodle's names. Any other zip is one student's.
fn class_zip(path: &Path) -> Option<(Archive, Vec<Entry>)> {
    if !archive::is_zip(path) {
        return None;
    }
    let mut archive = Archive::open(path).ok()?;
    let entries = archive.entries().ok()?;
    let mut names = entries.iter().flat_map(|entry| &entry.place);
    names.any(|name| moodle::author(name).is_some()).then_some((archive, entries))
}

/// The first files in a zip or a folder. A zip that has Moodle's names gives none.
fn places_in(path: &Path) -> Vec<PathBuf> {
    if !archive::is_zip(path) {
        let entries = WalkDir::new(path).max_depth(4).into_iter().flatten();
        return entries.take(MAX_FILES).map(walkdir::DirEntry::into_path).collect();
    }
    let entries = Archive::open(path).and_then(|mut archive| archive.entries()).unwrap_or_default();
    let places = entries.into_iter().map(|entry| entry.place);
    places
        .filter(|place| !place.iter().any(|name| is_litter(name) || moodle::author(name).is_some()))
        .collect()
}

/// The name of a student who is known only by a `path`.
fn own_name(path: &Path) -> String {
    // A path such as `.` has a name only once it is resolved.
    let whole = if path.file_name().is_none() { fs::canonicalize(path).ok() } else { None };
    let name = whole.as_deref().unwrap_or(path).file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Whether Moodle's names for several students are in the folder, or in one just below it.
fn holds_a_class(folder: &Path) -> bool {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(2).into_iter().flatten();
    let names = entries.take(MAX_FILES).filter(|entry| !is_litter(entry.file_name()));
    names.filter_map(|entry| moodle::author(entry.file_name())).collect::<BTreeSet<_>>().len() > 1
}

/// Whether a file is one that macOS adds to archives.
fn is_litter(name: &OsStr) -> bool {
    name == "__MACOSX" || name == ".DS_Store" || name.as_encoded_bytes().starts_with(b"._")
}

#[test]
fn moodles_names_give_the_student_as_a_folder_or_as_a_prefix() {
    let paths = [
        "t/Ana Ju\u{301}lia_12_assignsubmission_file_",
        "t/João_D'Ávila_345_assignsubmission_file/ep3/ep3.c",
        "t/Bia_6_assignsubmission_file_campo_minado.c",
        "t/Bia_6_assignsubmission_file_ep3.zip",
        "t/Grupo padrão_assignsubmission_file",
        "t/__MACOSX",
        "t/._caio.c",
        "t/caio.c",
        "t/dora/ep3.c",
        "t/eva/ep3.c",
    ];
    let students = Class::of(&paths.map(PathBuf::from)).unwrap().students;
    let found: Vec<_> = students
        .iter()
        .map(|student| (&*student.name, student.id.as_deref(), student.parts.len()))
        .collect();
    let expected = [
        ("Ana Júlia", Some("12"), 1),
        ("João_D'Ávila", Some("345"), 1),
        ("Bia", Some("6"), 2),
        ("Grupo padrão", None, 1),
        ("caio.c", None, 1),
        ("t/dora/ep3.c", None, 1),
        ("t/eva/ep3.c", None, 1),
    ];
    assert_eq!(found, expected);
    assert_eq!(moodle::without_prefix(Path::new(paths[2])), Path::new("campo_minado.c"));
}
