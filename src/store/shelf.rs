//! Unfinished games, one file each in the data folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::disk::{is_temporary, open_plain, write_atomically};
use super::lock::{Lock, clear_abandoned};
use super::save;
use crate::formats::FileError;
use crate::game::Game;
use crate::random::fresh_seed;

/// How many unfinished games are kept. Keeping one more deletes the oldest.
const KEPT: usize = 20;

/// The kept games. A file that cannot be read may be from a newer release, or someone else's: it
/// is left alone, and takes no game's place.
pub struct Shelf {
    folder: PathBuf,
    /// The files that were passed over so far, each with the cause.
    pub unreadable: Vec<(PathBuf, FileError)>,
}

impl Shelf {
    /// Opens the shelf in the folder `data`, and clears what killed processes left there.
    pub fn open(data: &Path) -> Self {
        let folder = data.join("games");
        clear_abandoned(data, |name, path| {
            name == "records.lock" || is_temporary(name) || (is_unmarked(name) && is_ours(path))
        });
        clear_abandoned(&folder, |name, path| {
            let is_lock = name.ends_with(".lock") && path.metadata().is_ok_and(|it| it.len() == 0);
            is_lock || is_temporary(name) || is_unmarked(name)
        });
        Self { folder, unreadable: Vec::new() }
    }

    /// The most recently played game that no other process has open.
    pub fn newest(&mut self) -> io::Result<Option<(Slot, Game)>> {
        for path in self.newest_first()? {
            match take(&path) {
                Ok(None) => {}
                Ok(Some((slot, game))) if slot.lock.is_exclusive => return Ok(Some((slot, game))),
                Ok(Some((_, game))) => {
                    // Another process may be playing it. Under a new name, neither game replaces
                    // the other.
                    let slot = self.unused_slot()?;
                    fs::rename(&path, &slot.path)?;
                    return Ok(Some((slot, game)));
                }
                Err(cause) => self.unreadable.push((path, cause)),
            }
        }
        Ok(None)
    }

    /// A slot for one more game.
    pub fn new_slot(&mut self) -> io::Result<Slot> {
        let paths = self.newest_first()?;
        if paths.len() >= KEPT {
            self.make_room(paths);
        }
        self.unused_slot()
    }

    fn unused_slot(&self) -> io::Result<Slot> {
        let path = self.folder.join(format!("{:016x}.save", fresh_seed()));
        Ok(Slot { lock: lock_afresh(&path)?, path })
    }

    fn make_room(&mut self, newest_first: Vec<PathBuf>) {
        let mut games = 0;
        for path in newest_first {
            let removed = take(&path).and_then(|found| {
                games += 1;
                match found {
                    Some((slot, _)) if games >= KEPT => Ok(slot.remove()?),
                    _ => Ok(()),
                }
            });
            if let Err(cause) = removed {
                self.unreadable.push((path, cause));
            }
        }
    }

    fn newest_first(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|ending| ending == "save") {
                games.push((path.metadata().and_then(|file| file.modified()).ok(), path));
            }
        }
        games.sort();
        Ok(games.into_iter().rev().map(|(_, path)| path).collect())
    }
}

/// One game's file. While this lives no other process takes it, and a killed process lets it go.
pub struct Slot {
    path: PathBuf,
    /// The game's file is replaced at each write, so the lock is another, beside it.
    lock: Lock,
}

impl Slot {
    pub fn write(&mut self, game: &Game) -> io::Result<()> {
        if !self.lock.is_in_place() {
            self.lock = lock_afresh(&self.path)?;
        }
        write_atomically(&self.path, |out| save::write(out, game))
    }

    /// Leaves the stored moves as they are, but keeps the game out of the records for good.
    pub fn unrank(&mut self) -> Result<(), FileError> {
        let mut game = save::read(open_plain(&self.path)?)?;
        game.ranked = false;
        Ok(self.write(&game)?)
    }

    pub fn remove(self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

/// The game at `path`, or `None` if another process has it open.
fn take(path: &Path) -> Result<Option<(Slot, Game)>, FileError> {
    let Some(lock) = Lock::take(&path.with_extension("lock"))? else { return Ok(None) };
    let game = save::read(open_plain(path)?)?;
    Ok(Some((Slot { path: path.to_owned(), lock }, game)))
}

/// Locks the game at `path`, making its folder if that is missing.
fn lock_afresh(path: &Path) -> io::Result<Lock> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Lock::take(&path.with_extension("lock"))?.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
}

/// Whether a name is one that the first release gave its temporary files, as other programs do.
fn is_unmarked(name: &str) -> bool {
    name.strip_prefix(".tmp").is_some_and(|random| random.len() == 6)
}

/// Whether a file starts as ours do, as far as it goes.
fn is_ours(path: &Path) -> bool {
    const START: &[u8] = b"campo-minado ";
    let mut start = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(START.len() as u64).read_to_end(&mut start));
    read.is_ok() && START.starts_with(&start)
}
