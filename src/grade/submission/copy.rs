//! Our copy of one submission, made within its limits. All later stages see only this copy.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::result::ZipError;

use super::archive::{self, Archive, Entry, Kind};
use super::source_file::{self, Language, MAX_SOURCE_BYTES};
use super::{moodle, notebook};
use crate::console::text::decoded;
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::interrupt;

/// The most files in a submission, together with all that it unpacks to.
pub const MAX_FILES: usize = 2000;
/// The most bytes in those files.
pub const MAX_BYTES: u64 = 256 << 20;
/// How deep zips may nest: a student's zip, and a zip in that.
pub const MAX_NESTING: usize = 2;

/// The most folders that may lead to a file.
const MAX_DEPTH: usize = 32;

/// The most entries of a student's zip. It is far above [`MAX_FILES`], because a student who zips a
/// project zips its history and its tools too, which we leave out.
const MAX_ZIP_ENTRIES: usize = 50 * MAX_FILES;

/// Our copy of a submission's files.
pub struct Files {
    pub folder: PathBuf,
    /// Each file's path inside the folder.
    pub places: BTreeSet<PathBuf>,
    /// The file that was named, if it was handed in alone.
    pub lone: Option<PathBuf>,
    /// Whether the submission was one file that could be run as a program.
    pub is_executable: bool,
    /// How many files and folders have been counted against the limit.
    entries: usize,
    bytes: u64,
}

impl Files {
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        fs::create_dir(folder)?;
        let places = BTreeSet::new();
        Ok(Self {
            folder: folder.into(),
            places,
            lone: None,
            is_executable: false,
            entries: 0,
            bytes: 0,
        })
    }

    /// The sources, notebooks and unopened archives of the submission that are not among the
    /// `graded` files.
    pub fn code_other_than(&self, graded: &[PathBuf]) -> Vec<PathBuf> {
        if self.lone.is_some() {
            return Vec::new();
        }
        let is_code = |place: &Path| {
            let is_a_source = Language::of(place).is_some() && !source_file::is_header(place);
            is_a_source
                || notebook::is_one(place)
                || archive::kind(&self.folder.join(place)).is_some()
        };
        self.places
            .iter()
            .filter(|place| is_code(place) && !graded.contains(place))
            .cloned()
            .collect()
    }

    /// Adds a file, or all that is in a folder. No link is followed: it could lead to anyone's
    /// file.
    pub(super) fn add_path(&mut self, path: &Path) -> Result<(), GradeError> {
        let file = path.symlink_metadata().map_err(unreadable)?;
        if file.is_symlink() {
            return Err(SubmissionError::Link.into());
        }
        if file.is_file() {
            self.is_executable = file.permissions().mode() & 0o111 != 0;
            return self.add_file(path, &moodle::without_prefix(path));
        }
        let walk = WalkDir::new(path).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| !is_left_out(entry.file_name())) {
            let entry = entry.map_err(|error| unreadable(error.into()))?;
            let place = entry.path().strip_prefix(path).expect("the walk stays below");
            if entry.file_type().is_file() {
                self.add_file(entry.path(), &place.with_file_name(moodle::without_prefix(place)))?;
            } else {
                self.count(place, 0)?;
            }
        }
        Ok(())
    }

    pub(super) fn add_file(&mut self, path: &Path, place: &Path) -> Result<(), GradeError> {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        self.count(place, size)?;
        self.write(place, file.take(size)).map_err(unreadable)
    }

    /// Unpacks one file of the zip called `name`.
    pub(super) fn add_entry(
        &mut self,
        archive: &mut Archive,
        entry: &Entry,
        place: &Path,
        name: &Path,
    ) -> Result<(), GradeError> {
        if entry.place.iter().any(is_left_out) {
            return Ok(());
        }
        self.count(place, entry.size)?;
        let bytes = archive.read(entry).map_err(|error| match error {
            ZipError::CompressionMethodNotSupported(_) => {
                SubmissionError::OtherZip(name.file_name().unwrap_or_default().into()).into()
            }
            _ => bad_zip(name, error.into()),
        })?;
        // The checksum is tested at the end, so we ask for a byte more than there should be.
        let mut bytes = bytes.take(entry.size + 1);
        self.write(place, &mut bytes).map_err(|error| bad_zip(name, error))?;
        if bytes.limit() == 0 {
            return Err(bad_zip(name, io::Error::other("a file is larger than the zip says")));
        }
        Ok(())
    }

    /// Unpacks the zips among the files, level by level, until there is a source.
    pub(super) fn open_archives(&mut self) -> Result<(), GradeError> {
        for depth in 0.. {
            self.mend_names()?;
            let kind = |place: &PathBuf| archive::kind(&self.folder.join(place));
            let zips: Vec<PathBuf> = self
                .places
                .iter()
                .filter(|place| kind(place) == Some(Kind::Zip))
                .cloned()
                .collect();
            if self
                .places
                .iter()
                .any(|place| Language::of(place).is_some() && !source_file::is_header(place))
            {
                return zips.iter().try_for_each(|zip| self.ensure_same_code(zip));
            }
            if zips.is_empty() {
                let other = self.places.iter().find_map(|place| match kind(place)? {
                    Kind::Other(name) => Some(SubmissionError::OtherArchive(place.clone(), name)),
                    Kind::Zip => None,
                });
                return other.map_or(Ok(()), |other| Err(other.into()));
            }
            if depth == MAX_NESTING {
                return Err(SubmissionError::NestedTooDeeply.into());
            }
            for zip in zips {
                self.unpack(&zip)?;
            }
        }
        Ok(())
    }

    /// Fails unless a `zip` beside the sources only repeats them. One with other code may be the
    /// later work.
    fn ensure_same_code(&self, zip: &Path) -> Result<(), GradeError> {
        let digest = |file: &mut dyn Read| -> io::Result<_> {
            let mut bytes = Vec::new();
            file.take(MAX_SOURCE_BYTES).read_to_end(&mut bytes)?;
            Ok(sha1_smol::Sha1::from(decoded(&bytes).replace(char::is_whitespace, "")).digest())
        };
        let is_code =
            |place: &Path| Language::of(place).is_some() && !place.iter().any(is_left_out);
        let loose: Vec<&PathBuf> = self.places.iter().filter(|place| is_code(place)).collect();
        let mut texts = BTreeSet::new();
        for place in &loose {
            texts.insert(digest(&mut File::open(self.folder.join(place))?)?);
        }
        // A zip that cannot be opened shows no other program.
        let Ok(mut archive) = Archive::open(&self.folder.join(zip)) else { return Ok(()) };
        let entries = archive.entries().unwrap_or_default();
        for entry in
            entries.iter().filter(|entry| is_code(&entry.place)).take(source_file::MAX_SOURCES)
        {
            let text = archive.read(entry).ok().and_then(|mut file| digest(&mut file).ok());
            if text.is_some_and(|text| !texts.contains(&text)) {
                return Err(SubmissionError::SeveralPrograms(vec![
                    loose[0].clone(),
                    zip.join(&entry.place),
                ])
                .into());
            }
        }
        Ok(())
    }

    /// Puts a folder of the same name in place of a zip.
    fn unpack(&mut self, zip: &Path) -> Result<(), GradeError> {
        let path = self.folder.join(zip);
        let mut archive = Archive::open(&path).map_err(|error| bad_zip(zip, error.into()))?;
        if archive.len() > MAX_ZIP_ENTRIES {
            return Err(SubmissionError::TooLarge.into());
        }
        let mut entries = archive.entries().map_err(|error| bad_zip(zip, error.into()))?;
        entries.retain(|entry| !entry.place.iter().any(is_left_out));
        let size = entries.iter().map(|entry| entry.size).fold(0, u64::saturating_add);
        if size > MAX_BYTES || entries.len() > MAX_FILES {
            return Err(SubmissionError::TooLarge.into());
        }
        fs::remove_file(path)?;
        self.places.remove(zip);
        for entry in entries {
            self.add_entry(&mut archive, &entry, &zip.join(&entry.place), zip)?;
        }
        Ok(())
    }

    /// Counts a file against the limits, and fails once one is exceeded.
    fn count(&mut self, place: &Path, size: u64) -> Result<(), GradeError> {
        interrupt::check()?;
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(size);
        if self.entries > MAX_FILES || self.bytes > MAX_BYTES || place.iter().count() > MAX_DEPTH {
            return Err(SubmissionError::TooLarge.into());
        }
        Ok(())
    }

    fn write(&mut self, place: &Path, mut bytes: impl Read) -> io::Result<()> {
        let path = self.folder.join(place);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        io::copy(&mut bytes, &mut File::create(&path)?)?;
        self.places.insert(place.into());
        Ok(())
    }

    /// Takes the `.txt` off a name such as `ep3.c.txt`, which is Notepad's doing. Also replaces
    /// each notebook with its code, unless its export was handed in too.
    pub(super) fn mend_names(&mut self) -> Result<(), GradeError> {
        for place in self.places.clone() {
            let export = place.with_extension("py");
            if notebook::is_one(&place) && !self.places.contains(&export) {
                let code = notebook::code(&fs::read(self.folder.join(&place))?);
                let code = code.map_err(|error| {
                    SubmissionError::BadNotebook(place.clone(), error.to_string())
                })?;
                self.write(&export, code.as_bytes()).map_err(unreadable)?;
                self.places.remove(&place);
            }
            let meant = place.with_extension("");
            if place.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
                && Language::of(&meant).is_some()
                && !self.folder.join(&meant).exists()
            {
                fs::rename(self.folder.join(&place), self.folder.join(&meant))?;
                self.places.remove(&place);
                self.places.insert(meant);
            }
        }
        Ok(())
    }
}

/// Whether a file or folder is hidden, or is one that tools make.
fn is_left_out(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || ["__MACOSX", "__pycache__", "venv", "CMakeFiles"].iter().any(|tool| name == *tool)
}

fn unreadable(error: io::Error) -> GradeError {
    GradeError::in_copying(error, SubmissionError::Unreadable)
}

fn bad_zip(name: &Path, error: io::Error) -> GradeError {
    let name = name.file_name().unwrap_or_default();
    GradeError::in_copying(error, |why| SubmissionError::BadZip(name.into(), why))
}
