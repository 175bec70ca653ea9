//! Unfinished games, one file each in the data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::{lock_file, lock_path, write_atomically};
use super::save;
use crate::game::Game;
use crate::random::fresh_seed;

/// How many unfinished games are kept. Starting one more deletes the oldest.
const KEPT: usize = 20;

/// One game's file. While this lives no other process takes it, and a killed process lets it go.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// A slot for a new game.
    pub fn new(data: &Path) -> io::Result<Self> {
        fs::create_dir_all(data.join("games"))?;
        for path in newest_first(data)?.into_iter().skip(KEPT - 1) {
            // A file that cannot be read may be from a newer release, and is not ours to delete.
            if let Some(old) = Self::take(path)?
                && File::open(&old.path).is_ok_and(|file| save::read(file).is_ok())
            {
                old.remove()?;
            }
        }
        let path = data.join(format!("games/{:016x}.save", fresh_seed()));
        Self::take(path)?.ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }

    /// The most recently played game that no other process has open.
    pub fn newest(data: &Path) -> io::Result<Option<Self>> {
        newest_first(data)?.into_iter().find_map(|path| Self::take(path).transpose()).transpose()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, game: &Game) -> io::Result<()> {
        write_atomically(&self.path, |out| save::write(out, game))
    }

    pub fn remove(self) -> io::Result<()> {
        for path in [&self.path, &lock_path(&self.path)] {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    fn take(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = lock_file(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

fn newest_first(data: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(data.join("games")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let paths = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "save"));
    let mut games: Vec<_> =
        paths.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    games.sort();
    Ok(games.into_iter().rev().map(|(_, path)| path).collect())
}
