//! The data folder, and writing to it safely.

use std::fs::{self, File};
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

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

/// Writes a file so that a crash leaves the old one or the new, never a mix. It writes beside
/// `path`, syncs, and then renames. A symbolic link is written through, and stays a link.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = link_target(path)?;
    let temporary = written_beside(&path, write)?;
    if let Ok(old) = fs::metadata(&path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.persist(&path)?;
    sync_folder_of(&path);
    Ok(())
}

/// Like [`write_atomically`], but never replaces a file. If one exists, the error is
/// `AlreadyExists`.
pub fn write_once(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    written_beside(path, write)?.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

fn written_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // The library's own way of creating a file would make it private, whatever the umask.
    let temporary = tempfile::Builder::new()
        .prefix(".campo-minado-")
        .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))?;
    let mut out = BufWriter::new(temporary.as_file());
    write(&mut out)?;
    out.into_inner().map_err(IntoInnerError::into_error)?.sync_all()?;
    Ok(temporary)
}

/// Syncs the folder of `path`, which makes a new name safe from a power cut. Errors are ignored:
/// Windows and some file systems cannot do this, and the file is whole all the same.
fn sync_folder_of(path: &Path) {
    _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
}

/// The files in `folder` whose names end in `.extension`. A missing folder has none.
pub fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == extension));
    Ok(paths)
}

/// The absolute path that `path` leads to. Unlike `canonicalize`, it follows a link to a file that
/// does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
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
