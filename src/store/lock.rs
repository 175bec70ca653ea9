//! A file that exists only while a process holds it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Dropping it deletes the file. A killed process leaves the file behind but lets go of it.
///
/// Some network folders cannot lock at all. The file is then made all the same, and keeps no one out.
pub struct Lock {
    path: PathBuf,
    pub file: File,
    pub is_exclusive: bool,
}

impl Lock {
    /// Waits until no other process holds `path`.
    pub fn wait(path: &Path) -> io::Result<Self> {
        let lock = Self::take_with(path, |file| file.lock().map_err(TryLockError::Error))?;
        lock.ok_or_else(|| ErrorKind::WouldBlock.into())
    }

    /// `None` if another process holds `path`.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        Self::take_with(path, File::try_lock)
    }

    fn take_with(
        path: &Path,
        lock: fn(&File) -> Result<(), TryLockError>,
    ) -> io::Result<Option<Self>> {
        loop {
            // Windows locks only a file that is open to read or to write: appending is not enough.
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            let is_exclusive = match lock(&file) {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(_)) => false,
            };
            // The holder before may have deleted the file between our opening and our locking it.
            if is_at(&file, path)? {
                return Ok(Some(Self { path: path.to_owned(), file, is_exclusive }));
            }
        }
    }

    /// Whether the file is still there, which it is not if its folder was deleted.
    pub fn is_in_place(&self) -> bool {
        is_at(&self.file, &self.path).unwrap_or(false)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_in_place() {
            _ = fs::remove_file(&self.path);
        }
    }
}

fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    match Handle::from_path(path) {
        Ok(named) => Ok(named == Handle::from_file(file.try_clone()?)?),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// Deletes the plain files in `folder` that are `ours` and that no process holds. It is only
/// tidying, so a file that resists is passed over.
pub fn clear_abandoned(folder: &Path, ours: impl Fn(&str, &Path) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_plain = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_plain && ours(&entry.file_name().to_string_lossy(), &entry.path()) {
            _ = clear_if_abandoned(&entry.path());
        }
    }
}

/// Where nothing can be locked, nothing is known to be abandoned.
fn clear_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::options().read(true).write(true).open(path)?;
    if file.try_lock().is_ok() && is_at(&file, path)? {
        fs::remove_file(path)?;
    }
    Ok(())
}
