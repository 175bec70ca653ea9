//! Writing a run's files into a folder or a zip, without harming anything that is there.
//!
//! Each file ends in a seal: a checksum of its name and its text, and a key for its student. So we
//! can tell a file that we wrote, and that nobody has changed, from any other. Only such files are
//! ever removed, and only when their student is graded again.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::check::NOTE;
use crate::grade::submission::{self, Student};

/// The most bytes that are read of a file. No file of ours is larger.
const LARGEST: u64 = 16 << 20;

/// All the files of one student.
pub struct Batch<'a> {
    pub student: &'a Student,
    pub texts: Vec<String>,
    /// Names a text, given how many of its names were found taken, and its index.
    pub name: Box<dyn Fn(usize, usize) -> String + 'a>,
    /// Whether the text of one of this student's earlier files may stay.
    pub keeps: Box<dyn Fn(&str) -> bool>,
}

/// A file that an earlier run left.
struct EarlierFile {
    /// Its student's key, which may be empty.
    key: String,
    /// The start of its text.
    start: String,
}

/// The files that earlier runs left, by name.
type Earlier = BTreeMap<String, EarlierFile>;

/// How many characters of an earlier file are remembered. Its mark is among them.
const START_LENGTH: usize = 1000;

/// The folder or zip that `--feedback` or `--keep` names.
pub struct OutputDir {
    path: PathBuf,
    /// Whether a name is of the kind that is written here. Other files are left alone.
    is_of_its_kind: fn(&str) -> bool,
}

impl OutputDir {
    /// Checks `path`, and fails if anything there would be lost by writing to it.
    pub fn new(path: &Path, is_of_its_kind: fn(&str) -> bool) -> Result<Self> {
        // Without a final `/`, which would follow a link.
        let destination = Self { path: path.components().collect(), is_of_its_kind };
        destination.earlier_files().with_context(|| path.display().to_string())?;
        Ok(destination)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` is this folder or zip with nothing but our files in it, and so is no
    /// student's work.
    pub fn is_only(&self, path: &Path) -> bool {
        let is_all_ours = || {
            fs::read_dir(path).map(Iterator::count).ok()
                == self.earlier_files().map(|earlier| earlier.len()).ok()
        };
        same_file::is_same_file(&self.path, path).unwrap_or(false)
            && (self.is_a_zip() || is_all_ours())
    }

    /// Makes sure that files can be written here, before any work is done that would be lost.
    pub fn prepare(&self) -> Result<()> {
        let made =
            fs::create_dir_all(self.folder()).and_then(|()| tempfile::tempfile_in(self.folder()));
        made.map(drop).with_context(|| self.path.display().to_string())
    }

    /// Puts each batch in place of its student's earlier files. Those of other students stay.
    pub fn replace(&self, batches: Vec<Batch>) -> Result<()> {
        self.write(batches).with_context(|| self.path.display().to_string())
    }

    fn write(&self, batches: Vec<Batch>) -> Result<()> {
        let keys: Vec<String> = batches.iter().map(|batch| self.key(batch.student)).collect();
        let is_stale = |(name, file): &(String, EarlierFile)| {
            // Moodle delivers a file by the number in its name, whatever the student is called.
            let id = submission::moodle_id(name);
            batches.iter().zip(&keys).any(|(batch, key)| {
                let is_theirs = *key == file.key || (id.is_some() && id == batch.student.id);
                is_theirs && !(batch.keeps)(&file.start)
            })
        };
        let (stale, mut kept): (Earlier, Earlier) =
            self.earlier_files()?.into_iter().partition(is_stale);
        // File systems that ignore letter case would take two such names for one.
        let owned = kept.iter().filter(|(_, file)| !file.key.is_empty());
        let mut taken: BTreeSet<String> = owned.map(|(name, _)| name.to_lowercase()).collect();
        let mut files = BTreeMap::new();
        for (Batch { texts, name, .. }, key) in batches.into_iter().zip(keys) {
            let is_free = |&copy: &usize| {
                (0..texts.len()).all(|index| !taken.contains(&name(copy, index).to_lowercase()))
            };
            let copy = (0..).find(is_free).expect("the numbers do not end");
            for (index, text) in texts.into_iter().enumerate() {
                let name = name(copy, index);
                taken.insert(name.to_lowercase());
                kept.remove(&name);
                files.insert(name.clone(), sealed(&name, text.trim_end(), &key));
            }
        }
        if self.is_a_zip() {
            self.write_zip(&kept, files)
        } else {
            self.write_folder(&stale, files)
        }
    }

    /// The key that tells a student from all others, whatever the current folder. It comes from
    /// Moodle's number, from Moodle's name if there is no number, or else from the path that leads
    /// from here to the submission.
    fn key(&self, student: &Student) -> String {
        let [work, here] =
            [&student.path, self.folder()].map(|path| path.canonicalize().unwrap_or_default());
        let shared = work.iter().zip(&here).take_while(|(a, b)| a == b).count();
        let way: PathBuf = here
            .iter()
            .skip(shared)
            .map(|_| "..".as_ref())
            .chain(work.iter().skip(shared))
            .collect();
        match &student.id {
            Some(id) => checksum(id),
            None if student.is_from_moodle => checksum(&format!("{}\nNone", student.name)),
            None => checksum(&way.to_string_lossy()),
        }
    }

    fn write_folder(&self, stale: &Earlier, files: BTreeMap<String, String>) -> Result<()> {
        for (name, text) in &files {
            let mut file = self.temporary_file()?;
            file.as_file_mut().write_all(text.as_bytes())?;
            file.persist(self.path.join(name))?;
        }
        let mut unreplaced = stale.keys().filter(|name| !files.contains_key(*name));
        Ok(unreplaced.try_for_each(|name| fs::remove_file(self.path.join(name)))?)
    }

    fn write_zip(&self, kept: &Earlier, files: BTreeMap<String, String>) -> Result<()> {
        // The zip is made in memory, since its writer prints to stderr when a disk is full.
        let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
        if !kept.is_empty() {
            let mut earlier = ZipArchive::new(File::open(&self.path)?)?;
            for name in kept.keys() {
                zip.raw_copy_file(earlier.by_name(name)?)?;
            }
        }
        for (name, text) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        let mut file = self.temporary_file()?;
        file.as_file_mut().write_all(zip.finish()?.get_ref())?;
        file.persist(&self.path)?;
        Ok(())
    }

    fn temporary_file(&self) -> io::Result<tempfile::NamedTempFile> {
        tempfile::Builder::new()
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(self.folder())
    }

    pub fn is_a_zip(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    }

    /// The folder in which files are created: this one, or the one that holds the zip.
    fn folder(&self) -> &Path {
        match self.path.parent() {
            _ if !self.is_a_zip() => &self.path,
            Some(parent) if !parent.as_os_str().is_empty() => parent,
            _ => Path::new("."),
        }
    }

    /// Reads the files that are here already. Fails if one of them was changed, or is not ours.
    fn earlier_files(&self) -> Result<Earlier> {
        let mut earlier = Earlier::new();
        match self.path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
            Ok(file) if file.is_symlink() => {
                bail!("it is a link, and nothing is written through one")
            }
            Ok(file) if self.is_a_zip() => {
                const NOT_OURS: &str = "it exists, and is not a zip of ours: give another name";
                ensure!(file.is_file(), NOT_OURS);
                let mut zip = ZipArchive::new(File::open(&self.path)?).ok().context(NOT_OURS)?;
                for index in 0..zip.len() {
                    let file = zip.by_index(index)?;
                    let name = file.name().to_owned();
                    let file = unsealed(&name, (self.is_of_its_kind)(&name).then_some(file))?;
                    earlier.insert(name, file);
                }
            }
            Ok(_) => {
                for entry in fs::read_dir(&self.path)? {
                    let entry = entry?;
                    let name = entry.file_name().to_string_lossy().into_owned();
                    if (self.is_of_its_kind)(&name) {
                        let file = entry.file_type()?.is_file().then(|| File::open(entry.path()));
                        let file = unsealed(&name, file.transpose()?)?;
                        earlier.insert(name, file);
                    }
                }
            }
        }
        Ok(earlier)
    }
}

fn checksum(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()[..12].into()
}

/// The `text` of the file called `name`, with its seal.
fn sealed(name: &str, text: &str, key: &str) -> String {
    format!("{text}\n\n{NOTE} {}{key}\n", checksum(&format!("{name}\n{text}")))
}

/// Reads a file of an earlier run. Fails if its seal is not intact.
fn unsealed(name: &str, file: Option<impl Read>) -> Result<EarlierFile> {
    let whole =
        file.and_then(|file| io::read_to_string(file.take(LARGEST)).ok()).unwrap_or_default();
    let key = whole.rsplit_once("\n\n").and_then(|(text, _seal)| {
        let key = whole.strip_prefix(sealed(name, text, "").trim_end())?.strip_suffix('\n')?;
        key.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| key.into())
    });
    let key = key.with_context(|| {
        format!(
            "{name} was changed, or is not from an earlier run: move it away, or give another name"
        )
    })?;
    Ok(EarlierFile { key, start: whole.chars().take(START_LENGTH).collect() })
}
