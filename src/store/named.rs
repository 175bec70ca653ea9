//! Saving to a file that the player names, and to the one that holds the last finished game.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::write_atomically;
use super::save;
use crate::game::Game;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Something is there that is not a whole saved game that this release reads.
    #[error("the file is not a saved game")]
    WouldOverwrite,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the name has control characters")]
    BadName,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Saves to a file that the player named. It replaces nothing but another saved game.
pub fn save_as(name: &str, game: &Game) -> Result<(), SaveError> {
    if name.contains(char::is_control) {
        return Err(SaveError::BadName);
    }
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| name.into());
    if path.symlink_metadata().is_ok() {
        // A pipe or a device is never opened: reading it could block.
        if !path.is_file() || save::read(File::open(&path)?).is_err() {
            return Err(SaveError::WouldOverwrite);
        }
        if path.metadata()?.permissions().readonly() {
            return Err(SaveError::ReadOnly);
        }
    }
    Ok(write_atomically(&path, |out| save::write(out, game))?)
}

pub fn last_path(data: &Path) -> PathBuf {
    data.join("last.save")
}

pub fn save_last(data: &Path, game: &Game) -> io::Result<()> {
    fs::create_dir_all(data)?;
    write_atomically(&last_path(data), |out| save::write(out, game))
}
