//! What is kept on disk: saved games and records.

mod envelope;
mod records;
mod save;
mod shelf;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::game::Game;

pub use records::{Category, Records};
pub use save::read as read_save;
pub use shelf::Slot;

/// Where unfinished games and records go: `CAMPO_MINADO_DATA`, or else the user's data folder.
pub fn data_folder() -> io::Result<PathBuf> {
    match std::env::var_os("CAMPO_MINADO_DATA").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(folder.into()),
        None => Ok(etcetera::choose_base_strategy()
            .map_err(io::Error::other)?
            .data_dir()
            .join("campo-minado")),
    }
}

#[derive(Debug)]
pub enum SaveError {
    /// Something is there that is not a whole saved game of this version.
    WouldOverwrite,
    ReadOnly,
    BadName,
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Saves to a file that the player named. It replaces nothing but another saved game.
pub fn save_as(name: &str, game: &Game) -> Result<(), SaveError> {
    if name.contains(char::is_control) {
        return Err(SaveError::BadName);
    }
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let mut path = in_home.unwrap_or_else(|| name.into());
    if path.symlink_metadata().is_ok() {
        // A pipe or a device is never opened: reading it could block.
        if !path.is_file() || save::read(File::open(&path)?).is_err() {
            return Err(SaveError::WouldOverwrite);
        }
        if path.metadata()?.permissions().readonly() {
            return Err(SaveError::ReadOnly);
        }
        path = path.canonicalize()?;
    }
    Ok(write_atomically(&path, |out| save::write(out, game))?)
}

/// Writes beside `path`, syncs, then renames: a crash leaves the old file or the new, never a mix.
fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(file.as_file_mut());
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    if let Ok(old) = fs::metadata(path) {
        fs::set_permissions(file.path(), old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

/// The lock beside `path`. The file itself is replaced at each write, so it cannot be one.
fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(lock_path(path))
}

#[cfg(test)]
mod tests;
