//! From the paths on a command line to students, and the files that each handed in.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A submission is refused past either of these, since it is copied before it is built.
pub const MOST_FILES: usize = 2000;
pub const MOST_BYTES: u64 = 256 << 20;

const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Debug)]
pub struct Student {
    /// Moodle may give each file of one student an entry of its own. There is at least one.
    pub paths: Vec<PathBuf>,
    pub name: String,
    /// Moodle's number for the student in this assignment.
    pub id: Option<String>,
}

/// Why what a student handed in is not one program.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    NoSource,
    OnlyAnArchive(PathBuf),
    /// It holds the file that each starts in.
    SeveralPrograms(Vec<PathBuf>),
    TooLarge,
    /// It holds the system's reason.
    Unreadable(String),
    SlowBuild,
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// A command line that would give the class wrong marks.
#[derive(Debug, thiserror::Error)]
pub enum Misuse {
    #[error("{} is an archive: extract it into a folder, such as turma, and then grade turma/*", .0.display())]
    Archive(PathBuf),
    #[error("{0} holds a whole class, and each argument is one student: grade {0}/* instead")]
    WholeClass(String),
    #[error("no student's work is among the arguments")]
    Nobody,
}

/// A file of a submission.
#[derive(Clone, Debug)]
pub struct Handed {
    pub path: PathBuf,
    /// Its place in the submission, without any prefix of Moodle's.
    pub place: PathBuf,
}

/// The parts of `NAME_ID_assignsubmission_file_REST`.
struct MoodleName {
    name: String,
    id: String,
    rest: String,
}

impl MoodleName {
    fn of(file_name: &OsStr) -> Option<Self> {
        let text = file_name.to_string_lossy();
        let (student, after) = text.split_once("_assignsubmission_")?;
        let (name, id) = student.rsplit_once('_')?;
        let rest = after.split_once('_').map_or("", |(_plugin, rest)| rest);
        let is_number = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| Self { name: name.into(), id: id.into(), rest: rest.into() })
    }
}

/// One student for each path, in order, but for those that Moodle's names show to be one.
pub fn students(paths: &[PathBuf]) -> Result<Vec<Student>, Misuse> {
    let mut students: Vec<Student> = Vec::new();
    let mut places = BTreeMap::new();
    for path in paths.iter().filter(|path| !path.file_name().is_some_and(is_litter)) {
        let moodle = path.iter().rev().find_map(MoodleName::of);
        if moodle.is_none() && is_archive(path) && !path.is_dir() {
            return Err(Misuse::Archive(path.clone()));
        }
        if moodle.is_none() && holds_a_class(path) {
            return Err(Misuse::WholeClass(path.components().as_path().display().to_string()));
        }
        let Some(MoodleName { name, id, .. }) = moodle else {
            students.push(Student { paths: vec![path.clone()], name: own_name(path), id: None });
            continue;
        };
        let place = *places.entry((name.clone(), id.clone())).or_insert(students.len());
        match students.get_mut(place) {
            Some(student) => student.paths.push(path.clone()),
            None => students.push(Student { paths: vec![path.clone()], name, id: Some(id) }),
        }
    }
    tell_apart(&mut students);
    if students.is_empty() { Err(Misuse::Nobody) } else { Ok(students) }
}

fn own_name(path: &Path) -> String {
    let whole = fs::canonicalize(path).ok().filter(|_| path.file_name().is_none());
    let name = whole.as_deref().unwrap_or(path).file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// In `turma/*/ep3.c` every file has one name, so the whole path is each student's.
fn tell_apart(students: &mut [Student]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    students.iter().for_each(|student| *counts.entry(student.name.clone()).or_default() += 1);
    for student in students.iter_mut().filter(|it| it.id.is_none() && counts[&it.name] > 1) {
        student.name = student.paths[0].to_string_lossy().into_owned();
    }
}

/// Whether Moodle's names for several students are in the folder, or in one just below it.
fn holds_a_class(folder: &Path) -> bool {
    let entries =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_FILES);
    let is_a_class = |folder: &Path| {
        let names = entries(folder).filter_map(|entry| MoodleName::of(&entry.file_name()));
        names.map(|moodle| moodle.id).collect::<BTreeSet<_>>().len() > 1
    };
    is_a_class(folder) || entries(folder).any(|entry| is_a_class(&entry.path()))
}

/// What macOS adds to an archive.
fn is_litter(name: &OsStr) -> bool {
    name == "__MACOSX" || name == ".DS_Store" || name.as_encoded_bytes().starts_with(b"._")
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ARCHIVES.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

/// Every file at or below the `paths`, in order.
pub fn files(paths: &[PathBuf]) -> Result<Vec<Handed>, Obstacle> {
    let mut walk = Walk::default();
    for path in paths {
        let place = if path.is_dir() { PathBuf::new() } else { place_of(path) };
        walk.add(path, place)?;
    }
    Ok(walk.files)
}

/// The files and folders in the folder of `source`, but for hidden ones and other students'.
pub fn beside(source: &Path, class: &BTreeSet<&Path>) -> io::Result<Vec<Handed>> {
    let folder = source.parent().unwrap_or(Path::new(""));
    let id = |name: &OsStr| MoodleName::of(name).map(|moodle| moodle.id);
    let own = source.file_name().and_then(id);
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let name = entry?.file_name();
        let path = folder.join(&name);
        if !is_hidden(&name)
            && !class.contains(&*path)
            && id(&name).is_none_or(|id| Some(id) == own)
        {
            files.push(Handed { place: place_of(&path), path });
        }
    }
    files.sort_by(|a, b| a.place.cmp(&b.place));
    Ok(files)
}

fn place_of(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default();
    let rest = MoodleName::of(name).map(|moodle| moodle.rest);
    rest.filter(|rest| !["", ".", ".."].contains(&&**rest)).map_or(name.into(), PathBuf::from)
}

fn is_hidden(name: &OsStr) -> bool {
    is_litter(name) || name.as_encoded_bytes().starts_with(b".")
}

#[derive(Default)]
struct Walk {
    files: Vec<Handed>,
    entries: usize,
    bytes: u64,
}

impl Walk {
    /// A link inside a submission is not followed, since it could lead to another student's work.
    fn add(&mut self, path: &Path, place: PathBuf) -> Result<(), Obstacle> {
        let file = path.metadata()?;
        self.entries += 1;
        self.bytes += file.len();
        if self.entries > MOST_FILES || self.bytes > MOST_BYTES {
            return Err(Obstacle::TooLarge);
        }
        if file.is_file() {
            self.files.push(Handed { path: path.to_owned(), place });
        } else if file.is_dir() {
            let mut entries =
                fs::read_dir(path)?.take(MOST_FILES).collect::<io::Result<Vec<_>>>()?;
            entries.sort_by_key(fs::DirEntry::file_name);
            for entry in entries {
                let name = entry.file_name();
                let is_a_tool = name == "__pycache__" || name == "venv" || name == "CMakeFiles";
                if !is_hidden(&name) && !is_a_tool && !entry.file_type()?.is_symlink() {
                    self.add(&entry.path(), place.join(place_of(&entry.path())))?;
                }
            }
        }
        Ok(())
    }
}

#[test]
fn moodles_names_give_the_student_as_a_folder_or_as_a_prefix() {
    let paths = [
        "t/Ana Júlia_12_assignsubmission_file_",
        "t/João_D'Ávila_345_assignsubmission_file/ep3/ep3.c",
        "t/Bia_6_assignsubmission_file_campo_minado.c",
        "t/Bia_6_assignsubmission_file_ep3.zip",
        "t/__MACOSX",
        "t/._caio.c",
        "t/caio.c",
        "t/dora/ep3.c",
        "t/eva/ep3.c",
    ];
    let students = students(&paths.map(PathBuf::from)).unwrap();
    let found: Vec<_> =
        students.iter().map(|it| (&*it.name, it.id.as_deref(), it.paths.len())).collect();
    let expected = [
        ("Ana Júlia", Some("12"), 1),
        ("João_D'Ávila", Some("345"), 1),
        ("Bia", Some("6"), 2),
        ("caio.c", None, 1),
        ("t/dora/ep3.c", None, 1),
        ("t/eva/ep3.c", None, 1),
    ];
    assert_eq!(found, expected);
    assert_eq!(place_of(Path::new(paths[2])), Path::new("campo_minado.c"));
}
