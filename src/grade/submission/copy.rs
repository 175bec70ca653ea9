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
use super::{moodle, notebook};
use crate::console::text::decoded;
use crate::grade::code::{self, Language, MOST_CODE};
use crate::grade::interrupt;
use crate::grade::obstacle::{Obstacle, Setback};

/// These hold for a submission together with all that it unpacks to.
pub const MOST_FILES: usize = 2000;
pub const MOST_BYTES: u64 = 256 << 20;
/// A student's zip, and a zip in that.
pub const MOST_NESTING: usize = 2;

/// No more folders than this lead to a file.
const MOST_DEPTH: usize = 32;

pub struct Files {
    pub folder: PathBuf,
    /// Each file's place in the folder.
    pub places: BTreeSet<PathBuf>,
    /// The file that was named, if it was handed in alone.
    pub lone: Option<PathBuf>,
    /// The first of the files could be run as a program.
    pub is_executable: bool,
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
            let is_a_source = Language::of(place).is_some() && !code::is_header(place);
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

    /// Adds a file, or all that is in a folder. No link is followed: it could lead to anyone's file.
    pub(super) fn add_path(&mut self, path: &Path) -> Result<(), Setback> {
        let file = path.symlink_metadata().map_err(unreadable)?;
        if file.is_symlink() {
            return Err(Obstacle::Link.into());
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

    pub(super) fn add_file(&mut self, path: &Path, place: &Path) -> Result<(), Setback> {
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
    ) -> Result<(), Setback> {
        if entry.place.iter().any(is_left_out) {
            return Ok(());
        }
        self.count(place, entry.size)?;
        let bytes = archive.read(entry).map_err(|error| match error {
            ZipError::CompressionMethodNotSupported(_) => {
                Obstacle::OtherZip(name.file_name().unwrap_or_default().into()).into()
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

    /// Unpacks zips until there is a source.
    pub(super) fn open_archives(&mut self) -> Result<(), Setback> {
        for depth in 0.. {
            self.mend_names()?;
            let kind = |place: &PathBuf| archive::kind(&self.folder.join(place));
            let zips: Vec<PathBuf> =
                self.places.iter().filter(|it| kind(it) == Some(Kind::Zip)).cloned().collect();
            if self.places.iter().any(|it| Language::of(it).is_some() && !code::is_header(it)) {
                return zips.iter().try_for_each(|zip| self.ensure_a_spare_copy(zip));
            }
            if zips.is_empty() {
                let other = self.places.iter().find_map(|place| match kind(place)? {
                    Kind::Other(name) => Some(Obstacle::OtherArchive(place.clone(), name)),
                    Kind::Zip => None,
                });
                return other.map_or(Ok(()), |other| Err(other.into()));
            }
            if depth == MOST_NESTING {
                return Err(Obstacle::NestedTooDeeply.into());
            }
            for zip in zips {
                self.unpack(&zip)?;
            }
        }
        Ok(())
    }

    /// A zip beside the sources may only repeat them. One with other code may be the later work.
    fn ensure_a_spare_copy(&self, zip: &Path) -> Result<(), Setback> {
        let digest = |file: &mut dyn Read| -> io::Result<_> {
            let mut bytes = Vec::new();
            file.take(MOST_CODE).read_to_end(&mut bytes)?;
            Ok(sha1_smol::Sha1::from(decoded(&bytes).replace(char::is_whitespace, "")).digest())
        };
        let is_code =
            |place: &Path| Language::of(place).is_some() && !place.iter().any(is_left_out);
        let loose: Vec<&PathBuf> = self.places.iter().filter(|place| is_code(place)).collect();
        let mut texts = BTreeSet::new();
        for place in &loose {
            texts.insert(digest(&mut File::open(self.folder.join(place))?)?);
        }
        // One that cannot be opened shows no other program.
        let Ok(mut archive) = Archive::open(&self.folder.join(zip)) else { return Ok(()) };
        let entries = archive.entries().unwrap_or_default();
        for entry in entries.iter().filter(|entry| is_code(&entry.place)).take(code::MOST_SOURCES) {
            let text = archive.read(entry).ok().and_then(|mut file| digest(&mut file).ok());
            if text.is_some_and(|text| !texts.contains(&text)) {
                return Err(Obstacle::SeveralPrograms(vec![
                    loose[0].clone(),
                    zip.join(&entry.place),
                ])
                .into());
            }
        }
        Ok(())
    }

    /// Puts a folder of the same name in place of a zip.
    fn unpack(&mut self, zip: &Path) -> Result<(), Setback> {
        let path = self.folder.join(zip);
        let mut archive = Archive::open(&path).map_err(|error| bad_zip(zip, error.into()))?;
        // A student who zips a project zips its history and its tools too, which we leave out.
        if archive.len() > 50 * MOST_FILES {
            return Err(Obstacle::TooLarge.into());
        }
        let mut entries = archive.entries().map_err(|error| bad_zip(zip, error.into()))?;
        entries.retain(|entry| !entry.place.iter().any(is_left_out));
        let size = entries.iter().map(|entry| entry.size).fold(0, u64::saturating_add);
        if size > MOST_BYTES || entries.len() > MOST_FILES {
            return Err(Obstacle::TooLarge.into());
        }
        fs::remove_file(path)?;
        self.places.remove(zip);
        for entry in entries {
            self.add_entry(&mut archive, &entry, &zip.join(&entry.place), zip)?;
        }
        Ok(())
    }

    fn count(&mut self, place: &Path, size: u64) -> Result<(), Setback> {
        interrupt::go_on()?;
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(size);
        if self.entries > MOST_FILES || self.bytes > MOST_BYTES || place.iter().count() > MOST_DEPTH
        {
            return Err(Obstacle::TooLarge.into());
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

    /// Takes the `.txt` off a name such as `ep3.c.txt`, which is Notepad's doing. Puts its code in
    /// place of a notebook, unless its export came too.
    pub(super) fn mend_names(&mut self) -> Result<(), Setback> {
        for place in self.places.clone() {
            let export = place.with_extension("py");
            if notebook::is_one(&place) && !self.places.contains(&export) {
                let code = notebook::code(&fs::read(self.folder.join(&place))?);
                let code =
                    code.map_err(|error| Obstacle::BadNotebook(place.clone(), error.to_string()))?;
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

/// Hidden files, and what tools make.
fn is_left_out(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || ["__MACOSX", "__pycache__", "venv", "CMakeFiles"].iter().any(|tool| name == *tool)
}

fn unreadable(error: io::Error) -> Setback {
    Setback::in_copying(error, Obstacle::Unreadable)
}

fn bad_zip(name: &Path, error: io::Error) -> Setback {
    let name = name.file_name().unwrap_or_default();
    Setback::in_copying(error, |why| Obstacle::BadZip(name.into(), why))
}
