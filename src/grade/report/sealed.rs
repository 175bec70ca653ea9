//! Writing a run's files into a folder or a zip, with no fear for anything that is there.
//!
//! Each file ends in a seal: a checksum of its name and its text. So we can tell a file that we
//! wrote, and that nobody has changed, from any other. Only such files are ever removed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::check::NOTE;

/// No file of ours is larger.
const LARGEST: u64 = 16 << 20;

pub struct Destination {
    path: PathBuf,
    /// Whether a name is of the kind that is written here. Other files are left alone.
    is_of_its_kind: fn(&str) -> bool,
}

impl Destination {
    /// It is an error if anything would be lost by writing to `path`.
    pub fn new(path: &Path, is_of_its_kind: fn(&str) -> bool) -> Result<Self> {
        // Without a final `/`, which would follow a link.
        let destination = Self { path: path.components().collect(), is_of_its_kind };
        destination.earlier_files().with_context(|| path.display().to_string())?;
        Ok(destination)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` is this place with nothing but our files in it, and so no student's work.
    pub fn is_only(&self, path: &Path) -> bool {
        let is_all_ours = || {
            fs::read_dir(path).map(Iterator::count).ok()
                == self.earlier_files().map(|it| it.len()).ok()
        };
        same_file::is_same_file(&self.path, path).unwrap_or(false)
            && (self.is_a_zip() || is_all_ours())
    }

    /// Makes sure that it can be written, before the work that would be lost.
    pub fn prepare(&self) -> Result<()> {
        let made =
            fs::create_dir_all(self.folder()).and_then(|()| tempfile::tempfile_in(self.folder()));
        made.map(drop).with_context(|| self.path.display().to_string())
    }

    /// Puts these names and texts in place of all that an earlier run wrote.
    pub fn replace(&self, files: impl Iterator<Item = (String, String)>) -> Result<()> {
        let files = files.map(|(name, text)| (sealed(&name, text.trim_end()), name));
        let written = self.earlier_files().and_then(|earlier| match self.is_a_zip() {
            true => self.write_zip(files),
            false => self.write_folder(&earlier, files),
        });
        written.with_context(|| self.path.display().to_string())
    }

    fn write_folder(
        &self,
        earlier: &[PathBuf],
        files: impl Iterator<Item = (String, String)>,
    ) -> Result<()> {
        earlier.iter().try_for_each(fs::remove_file)?;
        for (text, name) in files {
            let mut file = self.temporary_file()?;
            file.write_all(text.as_bytes())?;
            file.persist_noclobber(self.path.join(name))?;
        }
        Ok(())
    }

    fn write_zip(&self, files: impl Iterator<Item = (String, String)>) -> Result<()> {
        let mut zip = ZipWriter::new(self.temporary_file()?);
        for (text, name) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()?.persist(&self.path)?;
        Ok(())
    }

    fn temporary_file(&self) -> io::Result<tempfile::NamedTempFile> {
        tempfile::Builder::new()
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(self.folder())
    }

    fn is_a_zip(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    }

    fn folder(&self) -> &Path {
        match self.path.parent() {
            _ if !self.is_a_zip() => &self.path,
            Some(parent) if !parent.as_os_str().is_empty() => parent,
            _ => Path::new("."),
        }
    }

    /// The files that an earlier run left in the folder.
    fn earlier_files(&self) -> Result<Vec<PathBuf>> {
        let mut earlier = Vec::new();
        match self.path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
            Ok(file) if file.is_symlink() => {
                bail!("it is a link, and nothing is written through one")
            }
            Ok(file) if self.is_a_zip() => {
                let zip = file.is_file().then(|| File::open(&self.path)).transpose()?;
                let zip = zip.and_then(|file| ZipArchive::new(file).ok());
                let mut zip =
                    zip.context("it exists, and is not a zip of ours: give another name")?;
                for index in 0..zip.len() {
                    let file = zip.by_index(index)?;
                    let name = file.name().to_owned();
                    ensure_intact(&name, (self.is_of_its_kind)(&name).then_some(file))?;
                }
            }
            Ok(_) => {
                for entry in fs::read_dir(&self.path)? {
                    let entry = entry?;
                    let name = entry.file_name().to_string_lossy().into_owned();
                    if (self.is_of_its_kind)(&name) {
                        let file = entry.file_type()?.is_file().then(|| File::open(entry.path()));
                        ensure_intact(&name, file.transpose()?)?;
                        earlier.push(entry.path());
                    }
                }
            }
        }
        Ok(earlier)
    }
}

fn sealed(name: &str, text: &str) -> String {
    let checksum = sha1_smol::Sha1::from(format!("{name}\n{text}")).digest().to_string();
    format!("{text}\n\n{NOTE} {}\n", &checksum[..12])
}

fn ensure_intact(name: &str, file: Option<impl Read>) -> Result<()> {
    let whole =
        file.and_then(|file| io::read_to_string(file.take(LARGEST)).ok()).unwrap_or_default();
    let text = whole.rsplit_once("\n\n").map(|(text, _seal)| text);
    ensure!(
        text.is_some_and(|text| sealed(name, text) == whole),
        "{name} was changed, or is not from an earlier run: move it away, or give another name"
    );
    Ok(())
}
