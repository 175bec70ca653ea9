//! The data folder, and writing to it safely.

use std::fs::{self, File};
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::lock::{Lock, clear_abandoned};
use crate::random::fresh_seed;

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

const TEMPORARY_START: &str = ".campo-minado-";
const TEMPORARY_END: &str = ".tmp";

/// Writes beside `path`, syncs, then renames: a crash leaves the old file or the new, never a mix.
/// A symbolic link is written through, and stays a link.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = link_target(path)?;
    let folder = path.parent().unwrap_or(Path::new("/"));
    clear_abandoned(folder, |name, _| is_temporary(name));
    let temporary = folder.join(format!("{TEMPORARY_START}{:016x}{TEMPORARY_END}", fresh_seed()));
    let lock = Lock::wait(&temporary)?;
    let mut out = BufWriter::new(&lock.file);
    write(&mut out)?;
    out.into_inner().map_err(IntoInnerError::into_error)?.sync_all()?;
    if let Ok(old) = fs::metadata(&path) {
        lock.file.set_permissions(old.permissions())?;
    }
    fs::rename(&temporary, &path)?;
    // The new name is safe from a power cut only once its folder is synced. Windows cannot open a
    // folder this way, and some file systems cannot sync one: the file is whole all the same.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_START) && name.ends_with(TEMPORARY_END)
}

/// The absolute path that `path` leads to. Unlike `canonicalize`, it follows a link to a file that
/// does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Opens a file of ours to read. A pipe or a device is never opened: reading it could block.
pub fn open_plain(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::open(path)
}
