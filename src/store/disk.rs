//! The data folder, and writing to it safely.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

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

/// Writes beside `path`, syncs, then renames: a crash leaves the old file or the new, never a mix.
pub fn write_atomically(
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
pub fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

pub fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(lock_path(path))
}
