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
    /// Saving there again, before any move, replaces it.
    #[error("the file holds another game")]
    AnotherGame,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the name has control characters")]
    BadName,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Saves to a file that the player named. It replaces nothing but a saved game, and another game
/// than this one only when asked twice.
pub fn save_as(name: &str, game: &mut Game) -> Result<(), SaveError> {
    if name.contains(char::is_control) {
        return Err(SaveError::BadName);
    }
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = in_home.unwrap_or_else(|| name.into());
    let is_confirmed = game.refused_file.take().is_some_and(|refused| refused == path);
    if path.symlink_metadata().is_ok() {
        // A pipe or a device is never opened: reading it could block.
        if !path.is_file() {
            return Err(SaveError::WouldOverwrite);
        }
        let old = save::read(File::open(&path)?).map_err(|_| SaveError::WouldOverwrite)?;
        if path.metadata()?.permissions().readonly() {
            return Err(SaveError::ReadOnly);
        }
        if !is_confirmed && !continues(game, &old) {
            game.refused_file = Some(path);
            return Err(SaveError::AnotherGame);
        }
    }
    Ok(write_atomically(&path, |out| save::write(out, game))?)
}

/// Whether `game` is `old` itself, or holds all of it, as when a script is run again.
fn continues(game: &Game, old: &Game) -> bool {
    let has_its_board = game.board().layout() == old.board().layout();
    game.id == old.id || (has_its_board && game.moves().starts_with(old.moves()))
}

pub fn last_path(data: &Path) -> PathBuf {
    data.join("last.save")
}

pub fn save_last(data: &Path, game: &Game) -> io::Result<()> {
    fs::create_dir_all(data)?;
    write_atomically(&last_path(data), |out| save::write(out, game))
}
