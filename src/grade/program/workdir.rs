//! The folder that a program runs in, which is a fresh copy of its files for each game.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::grade::sandbox;

/// The modification time that each copied file gets, so that any write to it shows, however soon it
/// comes.
const DATE: Duration = Duration::from_secs(1_700_000_000);

/// Each path in a folder, with its modification time.
type Listing = Vec<(PathBuf, SystemTime)>;

/// Remembers how a program's folder was copied. Most games change nothing in it, and then the copy
/// is used again.
#[derive(Default)]
pub struct Workdir {
    as_copied: Option<Listing>,
}

impl Workdir {
    /// Whether `folder` is still as it was copied.
    pub fn is_fresh(&self, folder: &Path) -> bool {
        self.as_copied.is_some() && listing(folder).ok() == self.as_copied
    }

    /// Fills `folder` with a fresh copy of `files`. The folder itself stays, so a process may go on
    /// waiting in it.
    pub fn set(&mut self, files: &Path, folder: &Path) -> io::Result<()> {
        if folder.exists() {
            sandbox::empty_folder(folder)?;
        }
        for entry in sandbox::walk(files) {
            let entry = entry?;
            let copy = folder.join(entry.path().strip_prefix(files).expect("the walk stays below"));
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy)?;
            } else {
                fs::copy(entry.path(), &copy)?;
                File::open(copy)?.set_modified(UNIX_EPOCH + DATE)?;
            }
        }
        self.as_copied = Some(listing(folder)?);
        Ok(())
    }
}

fn listing(folder: &Path) -> io::Result<Listing> {
    let mut listing = Listing::new();
    for entry in sandbox::walk(folder).sort_by_file_name() {
        let entry = entry?;
        listing.push((entry.path().to_owned(), entry.metadata()?.modified()?));
    }
    Ok(listing)
}
