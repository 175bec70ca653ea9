//! Unfinished games, one file each in the data folder.
//!
//! Two processes never write one file. Each gives the game that it has open a new name, with its
//! own process number in it, and only one of two can rename a file. So nothing needs a lock.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io, process};

use super::disk::{files_in, open_plain, write_atomically};
use super::save;
use crate::formats::FileError;
use crate::game::Game;
use crate::random::fresh_seed;

/// What comes before the process number in the name of a game that is open.
const OPEN_IN: &str = ".open-in-";

/// How long a player stays away before their next game is a new sitting.
const BREAK_BETWEEN_SITTINGS: Duration = Duration::from_secs(2 * 60 * 60);

/// A game in the list of unfinished ones.
pub struct Unfinished {
    pub game: Game,
    pub last_played: SystemTime,
}

/// The folder of unfinished games. A file that cannot be read may be from a newer release, or
/// someone else's. It is left alone, and gets no number in the list.
pub struct Saves {
    folder: PathBuf,
    /// The files that were passed over so far, each with the cause.
    pub unreadable: Vec<(PathBuf, FileError)>,
}

impl Saves {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("games"), unreadable: Vec::new() }
    }

    /// The games that no other process has open, the most recently played first.
    pub fn games(&self) -> io::Result<impl Iterator<Item = Unfinished> + use<>> {
        let unfinished = |path: PathBuf| {
            Some(Unfinished { game: read(&path).ok()?, last_played: modified(&path)? })
        };
        Ok(self.waiting()?.into_iter().filter_map(unfinished))
    }

    /// Whether the player should be told of the unfinished games with these `ids`. They are told
    /// once in a sitting, and again if the games are others. A file keeps a digest of the ids and
    /// the time of the last call. If it cannot be written, the player is merely told again.
    pub fn is_news(&self, ids: &[u64]) -> bool {
        let path = self.folder.with_file_name("notice-seen");
        let age = modified(&path).and_then(|time| time.elapsed().ok());
        let seen = open_plain(&path).ok().and_then(|file| io::read_to_string(file).ok());
        let digest = ids.iter().copied().fold(0, u64::wrapping_add).to_string();
        _ = write_atomically(&path, |out| out.write_all(digest.as_bytes()));
        seen != Some(digest) || age.is_none_or(|age| age > BREAK_BETWEEN_SITTINGS)
    }

    /// Opens the game that has this `index` in [`Saves::games`], so that no other process can.
    pub fn take_nth(&mut self, mut index: usize) -> io::Result<Option<(Slot, Game)>> {
        for path in self.waiting()? {
            let taken = match index {
                0 => self.take(&path).map(Some),
                _ => read(&path).map(|_| None),
            };
            match taken {
                Ok(Some(taken)) => return Ok(Some(taken)),
                Ok(None) => index -= 1,
                // Another process took it first.
                Err(_) if path.symlink_metadata().is_err() => {}
                Err(cause) => self.unreadable.push((path, cause)),
            }
        }
        Ok(None)
    }

    /// A slot for one more game.
    pub fn new_slot(&self) -> Slot {
        let name = format!("{:016x}", fresh_seed());
        Slot {
            path: self.folder.join(format!("{name}{OPEN_IN}{}.save", process::id())),
            path_when_left: self.folder.join(format!("{name}.save")),
        }
    }

    /// Opens the game in `path`. It is read once to leave an unreadable file alone, and again after
    /// the rename, when no other process can change it.
    fn take(&self, path: &Path) -> Result<(Slot, Game), FileError> {
        read(path)?;
        let slot = self.new_slot();
        fs::rename(path, &slot.path)?;
        let game = read(&slot.path)?;
        Ok((slot, game))
    }

    /// The files that no other process has open, newest first.
    fn waiting(&self) -> io::Result<Vec<PathBuf>> {
        let mut paths = files_in(&self.folder, "save")?;
        paths.retain(|path| !owner(path).is_some_and(is_playing));
        paths.sort_by_cached_key(|path| modified(path));
        paths.reverse();
        Ok(paths)
    }
}

/// One game's file, while this process has it open.
pub struct Slot {
    path: PathBuf,
    path_when_left: PathBuf,
}

impl Slot {
    pub fn write(&mut self, game: &Game) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        write_atomically(&self.path, |out| save::write(out, game))
    }

    /// Leaves the stored moves as they are, but keeps the game out of the records for good.
    pub fn unrank(&mut self) -> Result<(), FileError> {
        let mut game = read(&self.path)?;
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

/// Gives the file a name that shows it is no longer open. A killed process never gets here, but its
/// game is listed all the same, since its owner is gone.
impl Drop for Slot {
    fn drop(&mut self) {
        _ = fs::rename(&self.path, &self.path_when_left);
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn read(path: &Path) -> Result<Game, FileError> {
    save::read(open_plain(path)?)
}

/// The number of the process that has this file open, going by its name.
fn owner(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.split_once(OPEN_IN)?.1.parse().ok()
}

/// Whether another process with this number runs this program. Without `/proc` the answer is no. A
/// second terminal may then take a copy of an open game, which still counts once.
fn is_playing(number: u32) -> bool {
    let program = |number: u32| {
        let path = fs::read_link(format!("/proc/{number}/exe")).ok()?;
        // A program that was upgraded while it ran has this after its name.
        Some(path.file_name()?.to_str()?.trim_end_matches(" (deleted)").to_owned())
    };
    number != process::id()
        && program(number).is_some_and(|name| Some(name) == program(process::id()))
}
